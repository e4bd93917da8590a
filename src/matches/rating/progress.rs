//! A player's ratings and statistics, and which racks count toward them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::rivalries::Rivalries;
use super::{AttemptReader, RatingEstimate, Statistics, slot_and_checksum};
use crate::files::store::{Document, Migration, Salvage, only_gained_fields};
use crate::matches::{Aids, Delivery, MATCHES_FOLDER, Match, PlayedShot, Seat};
use crate::skill::Rating;

/// The latest racks whose ratings are kept for the plot.
const MOST_POINTS: usize = 500;

/// Each has a rating and statistics of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PlayKind {
    Real,
    Casual,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Standing {
    pub estimate: RatingEstimate,
    /// The rating and its standard deviation after each rack.
    pub history: Vec<[i16; 2]>,
    pub statistics: Statistics,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// How well the player said that they play. Each rating starts from it.
    #[serde(skip_serializing_if = "Option::is_none")]
    declared: Option<Rating>,
    standings: BTreeMap<PlayKind, Standing>,
    /// For each slot, a checksum of the last rack that was counted and the rating's change. A rack
    /// is offered again on resuming, in case the game was killed before it counted.
    counted: BTreeMap<String, (u32, PlayKind, i16)>,
    pub rivalries: Rivalries,
}

impl PlayKind {
    /// The least error that is real.
    pub const REAL_STROKE: Rating = Rating(700);

    pub fn of(aids: Aids, delivery: Option<Delivery>) -> Self {
        match delivery {
            _ if aids > Aids::GhostBall => Self::Casual,
            Some(Delivery::ByHand) => Self::Real,
            Some(Delivery::Erring(rating)) if rating <= Self::REAL_STROKE => Self::Real,
            _ => Self::Casual,
        }
    }
}

/// If the match is rated: one of clearing whole racks, between a person and the computer.
pub fn rated_opponent(current: &Match) -> Option<Rating> {
    let situation = current.situation();
    match (current.terms().seats, situation.objective().is_clearance()) {
        _ if current.terms().position.is_some() => None,
        ([Seat::Local, Seat::Computer(level)], true) => Some(level.rating()),
        _ => None,
    }
}

impl Progress {
    pub fn standing(&self, play: PlayKind) -> Standing {
        let first = |rating: Rating| RatingEstimate::first(rating.points());
        self.standings
            .get(&play)
            .cloned()
            .unwrap_or_else(|| Standing {
                estimate: self.declared.map(first).unwrap_or_default(),
                ..Standing::default()
            })
    }

    pub fn declared(&self) -> Option<Rating> {
        self.declared
    }

    /// Whether the player has neither played a rated rack nor said how well they play.
    pub fn is_unknown(&self) -> bool {
        self.declared.is_none() && self.standings.values().all(|it| it.history.is_empty())
    }

    /// For this kind of play, or else for the other if only that has been rated.
    pub fn rating(&self, play: PlayKind) -> Option<Rating> {
        let mut played = self
            .standings
            .get(&play)
            .into_iter()
            .chain(self.standings.values());
        let rated = played.find(|it| !it.history.is_empty());
        rated.map(|it| it.estimate.rating()).or(self.declared)
    }

    /// Only a player who is unknown can.
    pub fn declare(&mut self, rating: Rating) {
        if self.is_unknown() {
            (self.declared, self.standings) = (Some(rating), BTreeMap::new());
        }
    }

    /// The kind of play that this rack was, and the points that it gained, if it has been counted.
    pub fn change_by(&self, current: &Match) -> Option<(PlayKind, i16)> {
        let (slot, checksum) = slot_and_checksum(current);
        self.counted
            .get(&slot)
            .filter(|it| it.0 == checksum)
            .map(|it| (it.1, it.2))
    }

    /// Counts the rack on the table, once. If it is not over, it is being abandoned, which is a loss.
    /// It is of the `usual` kind of play if the player has had no shot in it.
    pub fn count(&mut self, current: &Match, usual: PlayKind) {
        let winner = current.situation().winner();
        let is_new = self.change_by(current).is_none() && current.shot_count() > 0;
        let Some(rival) = rated_opponent(current).filter(|_| is_new) else {
            return;
        };
        let own = Vec::from_iter(current.shots().filter(|shot| shot.before.player == 0));
        let play_of = |shot: &PlayedShot| {
            let aids = shot.action.help.unwrap_or_default().aids;
            PlayKind::of(aids, shot.action.delivery)
        };
        let play = own.iter().map(play_of).max().unwrap_or(usual);
        let (won, hinted) = (winner == Some(0), own.iter().any(|shot| shot.action.hinted));
        let so_far = self.standing(play);
        let standing = self.standings.entry(play).or_insert(so_far);
        let before = standing.estimate;
        if !(won && hinted) {
            let reader = AttemptReader::new(current.field());
            let unaided = own.iter().filter(|shot| !shot.action.hinted);
            let attempts = Vec::from_iter(unaided.flat_map(|it| {
                reader.attempts(&it.before, it.action.own_stroke(), it.action.call)
            }));
            let after = before.after_rack(&attempts, rival, won);
            // Hints for the hard shots, or leaving before them, would keep only the easy ones.
            let is_partial = hinted || winner.is_none() || current.was_conceded();
            standing.estimate = match is_partial && !won && after.points() > before.points() {
                true => before.after_rack(&[], rival, won),
                false => after,
            };
            for attempt in &attempts {
                standing
                    .statistics
                    .count(attempt, standing.estimate.points());
            }
            standing.note_rack(won, won && current.is_run_out());
        }
        let (slot, checksum) = slot_and_checksum(current);
        let gain = standing.estimate.points().round() - before.points().round();
        self.counted.insert(slot, (checksum, play, gain as i16));
    }
}

impl Standing {
    fn note_rack(&mut self, won: bool, ran_out: bool) {
        self.statistics.racks.count(won, 0.0);
        self.statistics.run_outs.count(ran_out, 0.0);
        self.history
            .drain(..self.history.len().saturating_sub(MOST_POINTS - 1));
        self.history
            .push([self.estimate.points(), self.estimate.std_dev()].map(|it| it.round() as i16));
    }
}

impl Document for Progress {
    const FILE: &'static str = "progress.json";
    const VERSION: u64 = 2;
    const MIGRATIONS: &'static [Migration] = &[only_gained_fields];
    const SALVAGE: Salvage = Salvage::ItemsOf("standings");
    const SAVED_AFTER: &'static [&'static str] = &[MATCHES_FOLDER];

    fn check(&self) -> Result<(), String> {
        if (self.declared).is_some_and(|it| !(Rating::LOWEST..=Rating::HIGHEST).contains(&it)) {
            return Err("`declared` is not a possible rating".into());
        }
        let is_sound = self.standings.values().all(|it| it.estimate.is_sound());
        (is_sound.then_some(())).ok_or("an `estimate` is not a possible rating".into())
    }
}
