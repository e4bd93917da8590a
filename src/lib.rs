//! Runout: a desktop pool game and the billiards engine under it.
//!
//! [`physics`] is the engine; [`physics::simulate`] has an example. Depend on the crate with
//! `default-features = false` to leave the game and Bevy out.

#![warn(missing_docs)]
// Much of what needs no window is used only by one. The full build finds what is truly unused.
#![cfg_attr(
    not(all(feature = "game", feature = "online", feature = "photo")),
    allow(dead_code, unused_imports)
)]

mod calendar;
mod cli;
mod coach;
mod files;
#[cfg(feature = "game")]
mod game;
mod jobs;
mod learning;
mod matches;
mod math;
#[cfg(feature = "online")]
mod online;
mod opponent;
#[cfg(feature = "photo")]
mod photo;
pub mod physics;
mod rules;
mod search;
mod skill;
mod soak;
mod text;
mod text_key;
mod training;

pub use cli::run;
