//! Practice at a real table: layouts that can be set by eye, the scores made there, what they say
//! of the player, and a plan for the week. `docs/real-table.md` describes it.
//!
//! An [`Exercise`] becomes a [`Course`] of drills on the player's table. Each level is set out as a
//! [`Card`], which a [`Figure`] draws and a [`Brief`] puts into words, on the screen and on paper
//! alike. Tries go into the [`RealRecord`], from which an [`Assessment`] and a [`Week`] are made.

mod assessment;
mod brief;
mod card;
mod course;
mod difficulty;
pub mod figure;
mod grid;
#[cfg(feature = "game")]
pub mod print;
mod record;
#[cfg(test)]
mod tests;
pub mod trial;
mod week;
pub mod words;

pub(crate) use assessment::{Assessment, Skill};
pub(crate) use brief::Brief;
pub(crate) use card::{Card, CardOrder};
pub(crate) use course::{Course, Exercise, RealTables, SetOutCourse, Standing, Station};
pub(crate) use figure::Figure;
pub(crate) use record::{Entry, NotedMatch, Outcome, Paper, RealRecord, RealRound};
pub(crate) use week::{PlanSources, Week};
