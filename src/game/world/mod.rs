//! The table as entities, and the systems that play a shot on them.

mod components;
mod face;
mod playback;
mod record;
mod set_up;
mod shot;
mod step;
#[cfg(test)]
mod tests;

pub(super) use components::{
    Anchor, Balls, Body, Cushion, Down, Orientation, Pocket, Position, Slot, Spin, Velocity,
};
pub(super) use face::Face;
pub(super) use playback::Playback;
pub(super) use record::{Impact, ShotFinished};
pub(super) use set_up::{SetUp, Venue};
pub(super) use shot::{SetInMotion, Strike};
pub(super) use step::Clock;

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Venue>()
        .add_plugins((shot::plugin, step::plugin));
}
