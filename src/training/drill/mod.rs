//! Drills: layouts of rising difficulty, each with a goal and a stroke that reaches it.

mod ball_ids;
mod demonstration;
mod format;
mod goal;
mod judge;
pub(crate) mod library;
mod position;
mod recorded;
mod runner;
mod sequence;
mod solve;
#[cfg(test)]
mod tests;
mod transfer;
mod variation;
pub(crate) mod words;

pub(crate) use ball_ids::BallKind;
pub(crate) use format::{MAX_BYTES, with_strokes};
pub(crate) use goal::{Clear, Goal, Zone, ZoneMiss};
pub(crate) use judge::Miss;
pub(crate) use recorded::{NoDrill, numbered, recorded};
pub(crate) use runner::LevelRunner;
pub(crate) use sequence::DrillShot;
use variation::Variation;

use serde::{Deserialize, Serialize};

use crate::physics::{Ball, DVec2, Stroke};
use crate::rules::snooker_balls::{COLOURS, first_on};
use crate::rules::{BallSet, Layout, Playfield};

/// In a round.
pub(crate) const TRIES: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Drill {
    /// Like `task`, plain words or the key of a translated message.
    pub name: String,
    /// What to do, and how.
    pub task: String,
    pub field: Playfield,
    /// From the easiest; never empty.
    pub levels: Vec<DrillLevel>,
    /// The level that a round starts at, from 0.
    pub start: usize,
    /// A lesson has no score: each level is demonstrated, and then tried until it is made.
    pub lesson: Option<DiagramKind>,
}

/// What a lesson draws on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum DiagramKind {
    Plain,
    GhostBall,
    Tangent,
    NaturalAngle,
    LineOfCentres,
    CueLine,
    Diamonds,
}

/// A level as it stands before one of its shots.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DrillLevel {
    /// In place of the drill's.
    pub task: Option<String>,
    /// The cue ball first.
    pub balls: Vec<Ball>,
    /// Of each ball; the cue ball's is 0.
    pub numbers: Vec<u8>,
    pub kind: BallKind,
    /// The last shot potted a red, and a colour is on the table.
    is_after_red: bool,
    pub goal: Goal,
    /// The goals of the shots after this one.
    pub then: Vec<Goal>,
    /// The cue ball may be played from anywhere.
    pub in_hand: bool,
    /// This shot only has to hit a ball. The goal is for the next, which has ball in hand.
    pub is_break: bool,
    /// How far each ball may be moved, by its number.
    variations: Vec<(u8, Variation)>,
    pub solution: Option<Stroke>,
}

impl Drill {
    /// The next level and the score, after these tries from the level `start`. A success is worth
    /// its level's number and goes up one, and a miss goes down.
    pub(crate) fn climb(&self, start: usize, made: impl Iterator<Item = bool>) -> (usize, u32) {
        made.fold((start, 0), |(level, score), made| match made {
            true => (
                (level + 1).min(self.levels.len() - 1),
                score + level as u32 + 1,
            ),
            false => (level.saturating_sub(1), score),
        })
    }
}

impl DrillLevel {
    pub(crate) fn index_of(&self, number: u8) -> Option<usize> {
        self.numbers.iter().position(|&it| it == number)
    }

    pub(crate) fn with_solution(&self, solution: Option<Stroke>) -> Self {
        Self {
            solution,
            ..self.clone()
        }
    }

    pub(crate) fn place_of(&self, number: u8) -> Option<DVec2> {
        Some(self.balls[self.index_of(number)?].position.truncate())
    }

    pub(crate) fn ball_to_hit(&self) -> Option<u8> {
        let on = self.balls_on().filter(|on| on.len() == 1 && !self.is_break);
        self.goal
            .hit
            .or(on.and_then(BallSet::lowest).map(|it| it as u8))
    }

    /// Where the table is to be cleared in order, the balls that may be hit first.
    fn balls_on(&self) -> Option<BallSet> {
        let layout = (self.goal.clear == Some(Clear::InOrder)).then(|| self.layout())?;
        Some(match self.kind {
            BallKind::Snooker if self.is_after_red => layout.object_balls() & COLOURS,
            BallKind::Snooker => first_on(&layout),
            _ => layout.object_balls().lowest().into_iter().collect(),
        })
    }

    pub(crate) fn layout(&self) -> Layout {
        self.numbers
            .iter()
            .map(|&it| it.into())
            .zip(self.places())
            .collect()
    }
}
