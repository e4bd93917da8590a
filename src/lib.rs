//! Runout: a desktop pool game and the billiards engine under it.
//!
//! [`physics`] is the engine; [`physics::simulate`] has an example. Depend on the crate with
//! `default-features = false` to leave the game and Bevy out.

#![warn(missing_docs)]
// Much of what needs no window is used only by one, and a page has no command line. The full build
// finds what is truly unused.
#![cfg_attr(
    any(
        not(all(feature = "game", feature = "online", feature = "photo")),
        target_arch = "wasm32"
    ),
    allow(dead_code, unused_imports)
)]

mod attachment;
mod calendar;
#[cfg(not(target_arch = "wasm32"))]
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

#[cfg(not(target_arch = "wasm32"))]
pub use cli::run;
