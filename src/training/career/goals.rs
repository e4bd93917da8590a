//! What there is to do in a room besides winning.

use crate::matches::rating::{AttemptKind, AttemptReader};
use crate::matches::{Match, PlayedShot};
use crate::opponent::PRO;
use crate::physics::Simulator;
use crate::rules::{CUE, Call, Lineup, ShotFacts, Stage};
use crate::search::{ShotPath, ShotType, SightLines};
use crate::text::{Text, tr};
use crate::text_key::{TextKey, key};

/// For the two balls together, in metres.
const LONG_POT: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// So many shots in a row that pot.
    Run(usize),
    PotOnBreak,
    /// Won without a foul.
    CleanRack,
    Bank,
    Kick,
    LongPot,
    Snooker,
    BreakAndRun,
    /// A match of several racks, without losing one.
    Whitewash,
    /// A match, in its last possible rack.
    Decider,
}

impl Goal {
    pub(crate) fn in_words(self, text: &Text) -> String {
        let count = if let Self::Run(shots) = self {
            shots
        } else {
            0
        };
        tr!(
            text,
            self.words(),
            count = count,
            length = text.long_length(LONG_POT)
        )
    }

    fn words(self) -> TextKey {
        match self {
            Self::Run(_) => key!("goal-run"),
            Self::PotOnBreak => key!("goal-pot-on-break"),
            Self::CleanRack => key!("goal-clean-rack"),
            Self::Bank => key!("goal-bank"),
            Self::Kick => key!("goal-kick"),
            Self::LongPot => key!("goal-long-pot"),
            Self::Snooker => key!("goal-snooker"),
            Self::BreakAndRun => key!("goal-break-and-run"),
            Self::Whitewash => key!("goal-whitewash"),
            Self::Decider => key!("goal-decider"),
        }
    }

    /// By player 0, in the rack that has just ended.
    pub(super) fn is_met_in(self, current: &Match) -> bool {
        let field = current.field();
        let played = |shot: PlayedShot| {
            Lineup::new(field, &shot.before.layout)
                .play(&mut Simulator::default(), shot.action.played.into())
        };
        let all = Vec::from_iter(
            current
                .shots_of_rack()
                .map(|shot| (shot, played(shot).unwrap_or_default())),
        );
        let own = || all.iter().filter(|it| it.0.before.player == 0);
        let pots = |(shot, facts): &&(PlayedShot, ShotFacts)| {
            let next = &shot.entry.after;
            let goes_on = shot.before.player == 0 && next.is_held_by(0);
            goes_on && shot.entry.foul.is_none() && !facts.potted().without(CUE).is_empty()
        };
        let pots_by = |path| {
            own()
                .filter(pots)
                .filter(|it| it.0.before.stage != Stage::Break)
                .any(|(shot, facts)| {
                    facts.pots().any(|(ball, pocket)| {
                        let (call, stroke) =
                            (Call::Pot { ball, pocket }, shot.action.played.into());
                        ShotType::of(field, &shot.before.layout, &stroke, call, facts).path == path
                    })
                })
        };
        let won = current.situation().winner() == Some(0);
        let race = current.terms().race;
        let won_match = current.winner() == Some(0) && race > 1;
        match self {
            Self::Run(shots) => all.split(|it| !pots(&it)).any(|run| run.len() >= shots),
            Self::PotOnBreak => own()
                .filter(pots)
                .any(|it| it.0.before.stage == Stage::Break),
            Self::CleanRack => {
                won && own().next().is_some() && own().all(|it| it.0.entry.foul.is_none())
            }
            Self::Bank => pots_by(ShotPath::Bank),
            Self::Kick => pots_by(ShotPath::Kick),
            Self::LongPot => {
                let reader = AttemptReader::new(field);
                let attempts = |(it, _): &(PlayedShot, _)| {
                    reader.attempts(&it.before, it.action.played.into(), it.action.call)
                };
                own()
                    .filter(pots)
                    .flat_map(attempts)
                    .any(|it| it.kind == AttemptKind::Pot && it.made && it.distance >= LONG_POT)
            }
            Self::Snooker => own().any(|(PlayedShot { before, entry, .. }, _)| {
                let is_left = entry.after.player == 1 && entry.after.stage == Stage::Shot;
                let is_fair = before.stage != Stage::Break && entry.foul.is_none();
                is_left && is_fair && SightLines::new(field, &PRO).snooker(&entry.after).is_some()
            }),
            Self::BreakAndRun => won && current.is_run_out() && all.iter().all(|it| pots(&it)),
            Self::Whitewash => won_match && current.won()[1] == 0,
            Self::Decider => won_match && current.won()[1] + 1 == race,
        }
    }
}
