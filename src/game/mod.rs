//! The game: a Bevy world of balls, cushions and pockets, and the modes that play on it.
//!
//! Each folder imports only from those before it: `platform`, `table`, `ui`, `controls`, `view`,
//! `coaching`, `shot_cycle`, `modes`. No mode imports another.

mod coaching;
mod controls;
#[cfg(not(target_arch = "wasm32"))]
mod failure;
mod mode;
mod mode_scope;
mod modes;
mod platform;
mod shot_cycle;
#[cfg(not(target_arch = "wasm32"))]
mod start;
#[cfg(target_arch = "wasm32")]
mod start_on_page;
mod state_log;
mod step;
mod table;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod ui;
mod view;

pub(crate) use mode::Mode;
pub(crate) use platform::{Language, Launch};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use start::run;

/// All that follows Bevy's own plugins.
fn whole_game(app: &mut bevy::app::App) {
    // It has one texture, and a software renderer is slow to pick that from an array.
    let interface = bevy_egui::EguiPlugin {
        bindless_mode_array_size: None,
    };
    app.add_plugins((interface, gameplay, view::scene, platform::window));
}

/// Everything that works without a window, a graphics adapter or a sound device.
fn gameplay(app: &mut bevy::app::App) {
    app.add_plugins((
        step::plugin,
        platform::plugin,
        table::plugin,
        ui::plugin,
        controls::plugin,
        view::plugin,
        coaching::plugin,
        shot_cycle::plugin,
        modes::plugin,
        state_log::plugin,
    ));
}
