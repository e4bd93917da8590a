//! Racks, and the verdict on a finished shot.
//!
//! A shot's events are reduced to a [`Record`], and [`judge`] turns that and the [`Situation`]
//! before it into the next one. Nothing here has any other state.

mod balls;
mod call;
#[cfg(any(feature = "game", test))]
mod check;
mod choice;
#[cfg(any(feature = "game", test))]
pub mod classic;
mod classic_duel;
mod eight_ball;
mod foul;
#[cfg(any(feature = "game", test))]
mod inference;
mod nine_ball;
pub mod placement;
mod playfield;
mod race;
pub mod rack;
mod record;
mod referee;
mod situation;
#[cfg(test)]
pub mod tests;
mod verdict;

pub use balls::{BALLS, BallSet, CUE, EIGHT, Group, Layout, NINE, Number};
pub use call::Call;
pub use choice::{Choice, Pick};
#[cfg(any(feature = "game", test))]
pub use classic_duel::WINNING_BALLS;
pub use foul::Foul;
#[cfg(any(feature = "game", test))]
pub use nine_ball::LOSING_FOULS;
pub use playfield::{Lineup, Playfield};
pub use race::Race;
pub use record::Record;
pub use referee::judge;
pub use situation::{Game, Player, Situation, Stage, other};
pub use verdict::{Reason, Verdict};
