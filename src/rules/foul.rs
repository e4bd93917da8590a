//! The fouls that the games share.

use serde::{Deserialize, Serialize};

use super::{BallSet, CUE, Number, Record, Situation, Stage};

/// Object balls that must reach a cushion on a break that pots nothing.
const BREAK_CUSHIONS: usize = 4;

/// Most serious first. A shot has at most one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum Foul {
    #[error("a ball left the table")]
    OffTable,
    #[error("the cue ball dropped")]
    Scratch,
    #[error("the cue ball hit nothing")]
    NoHit,
    #[error("the {0} was hit first")]
    WrongBall(Number),
    #[error("a ball behind the head string was hit before the cue ball crossed it")]
    BehindLine,
    #[error("nothing dropped on the break, and fewer than four balls reached a cushion")]
    WeakBreak,
    #[error("nothing dropped, and no ball reached a cushion after the hit")]
    NoCushion,
}

/// The fouls that even a push-out can commit.
pub(super) fn lost_ball(shot: &Record) -> Option<Foul> {
    if !shot.off_table.is_empty() {
        Some(Foul::OffTable)
    } else {
        shot.pocket(CUE).map(|_| Foul::Scratch)
    }
}

pub(super) fn is_weak_break(shot: &Record) -> bool {
    shot.potted.without(CUE).is_empty() && shot.reached_cushion.without(CUE).len() < BREAK_CUSHIONS
}

/// The most serious foul of a shot that had to hit one of `targets` first.
pub(super) fn worst_foul(before: &Situation, targets: BallSet, shot: &Record) -> Option<Foul> {
    if let Some(foul) = lost_ball(shot) {
        return Some(foul);
    }
    let Some(first) = shot.first_hit.lowest() else {
        return Some(Foul::NoHit);
    };
    if !shot.first_hit.meets(targets) {
        Some(Foul::WrongBall(first))
    } else if shot.stayed_behind_line {
        Some(Foul::BehindLine)
    } else if before.stage == Stage::Break {
        is_weak_break(shot).then_some(Foul::WeakBreak)
    } else {
        (shot.potted.is_empty() && shot.reached_cushion.is_empty()).then_some(Foul::NoCushion)
    }
}
