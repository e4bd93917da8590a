//! Work that is too long for a frame, as plain values.
//!
//! A job owns all that it needs and knows nothing of the window, so it can be run on any thread,
//! or sent to a worker that shares no memory with the game.

mod coaching;
mod margin;
#[cfg(feature = "photo")]
mod photo;
mod sent_table;
#[cfg(test)]
mod tests;
#[cfg(any(test, all(target_arch = "wasm32", not(feature = "game"))))]
mod worker;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(crate) use coaching::{CoachSetup, CommentJob, DiagnosisJob, HintJob, HintQuestion, ReviewJob};
pub(crate) use margin::{MarginEstimate, MarginJob};
#[cfg(feature = "photo")]
pub(crate) use photo::{PhotoJob, PhotoSource, ReadPhoto};

use crate::matches::{Action, Match};
use crate::opponent::Level;
use crate::rules::{Player, Playfield};
use crate::skill::Rating;
use crate::training::drill::{DrillLevel, DrillShot};
use crate::training::puzzle::{self, Puzzle};
use crate::training::real_table::{Card, CardOrder};

/// Gives the macro every kind of job, which is how a worker knows them.
macro_rules! with_every_job {
    ($macro:ident) => {
        $macro! {
            CardJob,
            CommentJob,
            ComputerJob,
            DiagnosisJob,
            DrillJob,
            HintJob,
            MarginJob,
            MistakesJob,
            #[cfg(feature = "photo")]
            PhotoJob,
            ReviewJob,
        }
    };
}
#[cfg(any(test, all(target_arch = "wasm32", not(feature = "game"))))]
use with_every_job;

#[diagnostic::on_unimplemented(message = "add `{Self}` to `with_every_job` in src/jobs/mod.rs")]
pub(crate) trait Listed {}

macro_rules! mark_as_listed {
    ($($(#[$condition:meta])* $job:ty,)+) => { $($(#[$condition])* impl Listed for $job {})+ };
}
with_every_job!(mark_as_listed);

pub(crate) trait Job: Listed + Serialize + DeserializeOwned + Send + 'static {
    type Output: Serialize + DeserializeOwned + Send + 'static;

    /// The same job always gives the same output.
    fn run(self) -> Self::Output;
}

/// What a computer does for the player who is due to act.
#[derive(Serialize, Deserialize)]
pub(crate) struct ComputerJob(pub Match, pub Player, pub Level);

impl Job for ComputerJob {
    type Output = (Player, Action);

    fn run(self) -> Self::Output {
        let Self(current, player, level) = self;
        (player, current.action_at(level, player))
    }
}

/// A stroke that makes a level of a drill.
#[derive(Serialize, Deserialize)]
pub(crate) struct DrillJob(#[serde(with = "sent_table")] pub Playfield, pub DrillLevel);

impl Job for DrillJob {
    type Output = Option<DrillShot>;

    fn run(self) -> Self::Output {
        self.1.demonstration(&self.0)
    }
}

/// A level as it is set out on a real table.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct CardJob(#[serde(with = "sent_table")] pub Playfield, pub CardOrder);

impl Job for CardJob {
    type Output = Card;

    fn run(self) -> Self::Output {
        self.1.set_out(&self.0)
    }
}

/// The mistakes of a finished rack, as puzzles for a player of this rating.
#[derive(Serialize, Deserialize)]
pub(crate) struct MistakesJob(pub Match, pub Rating);

impl Job for MistakesJob {
    type Output = Vec<Puzzle>;

    fn run(self) -> Self::Output {
        puzzle::mistakes(&self.0, self.1)
    }
}
