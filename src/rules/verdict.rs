//! The verdict on a finished shot: the fouls that every game shares, and what the shot came to.

use serde::{Deserialize, Serialize};

use super::{
    BallSet, CUE, Call, Game, Group, Number, Playfield, Record, Situation, Stage, classic_duel,
    eight_ball, nine_ball,
};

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

/// What a shot came to. Each is explained to the players in one sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    // The shooter goes on.
    Potted,
    PottedOnBreak,
    /// The called ball dropped, and so did a ball of the other group.
    PottedBothGroups,
    TookGroup(Group),
    EightOnBreak,
    // The turn passes.
    Missed,
    /// Something dropped, but not the called ball in the called pocket.
    NotAsCalled,
    Safety,
    PushOut,
    Foul,
    // The shooter wins.
    EightPotted,
    NinePotted,
    NineByCombination,
    NineOnBreak,
    MostBalls,
    // The shooter loses.
    EightEarly,
    EightOnFoul,
    EightNotAsCalled,
    EightOffTable,
    ThreeFouls,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub foul: Option<Foul>,
    pub reason: Reason,
    /// The rack as the shot leaves it.
    pub next: Situation,
}

/// Judges the shot that was played from `before`.
pub fn judge(field: &Playfield, before: &Situation, call: Call, shot: &Record) -> Verdict {
    let mut next = Situation {
        stage: Stage::Shot,
        layout: shot.layout,
        in_hand: None,
        ..*before
    };
    let (foul, reason) = match before.game {
        Game::Classic => classic_duel::judge(field, shot, &mut next),
        Game::EightBall => eight_ball::judge(field, before, call, shot, &mut next),
        Game::NineBall => nine_ball::judge(field, before, call, shot, &mut next),
    };
    if next.layout.object_balls() != before.layout.object_balls() {
        next.idle_turns = 0;
    } else if next.player != before.player {
        next.idle_turns = next.idle_turns.saturating_add(1);
    }
    Verdict { foul, reason, next }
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
