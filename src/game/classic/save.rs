//! What Classic keeps: the rack in progress, and records.

use serde::{Deserialize, Serialize};

use crate::files::store::{Document, Kind};
use crate::game::prelude::*;
use crate::rules::classic::Score;
use crate::rules::placement::first_misplaced;

const FULL_RACK: usize = 15;

/// The places are what is resumed, so a save still opens after the physics has changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Rack {
    pub(super) seed: u64,
    pub(super) cue_ball: [f64; 2],
    /// The yellow balls that are left. With none, there is nothing to resume.
    pub(super) balls: Vec<[f64; 2]>,
    pub(super) score: Score,
    pub(super) shots: Vec<Played>,
}

/// A stroke, and where the cue ball stood for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Played {
    from: [f64; 2],
    aim: f64,
    speed: f64,
    tip: [f64; 2],
    elevation: f64,
}

impl From<&ShotFinished> for Played {
    fn from(shot: &ShotFinished) -> Self {
        Self {
            from: shot.start[shot.cue].position.truncate().into(),
            aim: shot.stroke.aim,
            speed: shot.stroke.speed,
            tip: shot.stroke.tip.into(),
            elevation: shot.stroke.elevation,
        }
    }
}

impl Rack {
    pub(super) fn on_table(&self) -> Vec<(Face, Ball)> {
        let yellows = self.balls.iter().map(|&place| (Face::Plain, place));
        ([(Face::Cue, self.cue_ball)].into_iter().chain(yellows))
            .map(|(face, place)| (face, Ball::at(place.into(), &Equipment::POOL)))
            .collect()
    }
}

impl Document for Rack {
    const FILE: &'static str = "classic.json";
    const KIND: Kind = Kind::Data;
    const VERSION: u64 = 1;

    fn check(&self) -> Result<(), String> {
        if self.balls.len() > FULL_RACK {
            return Err(format!("`balls` has more than {FULL_RACK} balls"));
        }
        let Venue { table, equipment } = Venue::default();
        let places = [&[self.cue_ball], &self.balls[..]].concat();
        let places: Vec<_> = places.into_iter().map(DVec2::from).collect();
        match first_misplaced(&table, &equipment, &places) {
            Some(_) => Err("a ball is off the table or inside another".into()),
            None => Ok(()),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Records {
    pub(super) racks_cleared: u32,
    pub(super) fewest_shots: Option<u32>,
    pub(super) best_combo: u32,
}

impl Records {
    pub(super) fn note(&mut self, score: Score, cleared: bool) {
        self.best_combo = self.best_combo.max(score.best_combo);
        if cleared {
            self.racks_cleared = self.racks_cleared.saturating_add(1);
            self.fewest_shots = Some(self.fewest_shots.unwrap_or(u32::MAX).min(score.shots));
        }
    }
}

impl Document for Records {
    const FILE: &'static str = "records.json";
    const KIND: Kind = Kind::Data;
    const VERSION: u64 = 1;
}
