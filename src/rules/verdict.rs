//! The verdict on a finished shot.

use serde::{Deserialize, Serialize};

use super::{Foul, Group, Situation};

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
