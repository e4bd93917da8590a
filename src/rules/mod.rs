//! Racks, and the verdict on a finished shot.
//!
//! A shot's events are reduced to a [`Record`], and [`judge`] turns that and the [`Situation`]
//! before it into the next one. Nothing here has any other state.

// The command line plays only part of this; the game uses all of it.
#![cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]

mod balls;
mod call;
mod check;
mod choice;
pub mod classic;
mod classic_duel;
mod eight_ball;
mod nine_ball;
pub mod placement;
mod playfield;
mod race;
pub mod rack;
mod record;
mod situation;
#[cfg(test)]
pub mod tests;
mod verdict;

pub use balls::{BALLS, BallSet, CUE, EIGHT, Group, Layout, NINE, Number};
pub use call::Call;
pub use choice::{Choice, Pick};
pub use classic_duel::WINNING_BALLS;
pub use nine_ball::LOSING_FOULS;
pub use playfield::{Lineup, Playfield};
pub use race::Race;
pub use record::Record;
pub use situation::{Game, Player, Situation, Stage, other};
pub use verdict::{Foul, Reason, Verdict, judge};
