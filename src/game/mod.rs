//! The game: a Bevy world of balls, cushions and pockets, and the modes that play on it.
//!
//! Data runs one way: input, cue, physics, turn, then view and sound.

mod classic;
mod cue;
mod drills;
mod icon;
mod input;
mod lab;
mod mode;
mod practice;
mod prelude;
mod replay;
mod saves;
mod settings;
mod sound;
mod start;
#[cfg(test)]
mod testing;
mod text;
mod trace;
mod tracks;
mod ui;
mod versus;
mod view;
mod wake;
mod world;

pub(crate) use mode::Mode;
pub(crate) use start::{Launch, run};
pub(crate) use text::Language;

use bevy::prelude::*;

/// The stages of a frame, in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// Devices become gestures.
    Input,
    /// A mode takes the gestures that are meant for it.
    Intercept,
    /// Gestures move the cue, and may strike.
    Cue,
    Physics,
    /// A mode judges a finished shot and sets up the next.
    Turn,
    View,
}

/// Everything that works without a window, a graphics adapter or a sound device.
fn gameplay(app: &mut App) {
    let steps = (
        Step::Input,
        Step::Intercept,
        Step::Cue,
        Step::Physics,
        Step::Turn,
        Step::View,
    );
    app.configure_sets(Update, steps.chain());
    app.add_plugins((
        saves::plugin,
        settings::plugin,
        text::plugin,
        mode::plugin,
        wake::plugin,
        world::plugin,
        input::plugin,
        cue::plugin,
        ui::plugin,
        trace::plugin,
    ));
    app.add_plugins((
        classic::plugin,
        versus::plugin,
        practice::plugin,
        drills::plugin,
        replay::plugin,
        lab::plugin,
    ));
}
