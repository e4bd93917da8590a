//! Starting on the canvas of a page.

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::window::WindowResizeConstraints;
use wasm_bindgen::prelude::wasm_bindgen;

use super::whole_game;
use crate::game::platform::{SharedStore, browser};

/// `web/main.js` calls it once the saves have been read. It returns at once, and the game goes on
/// in the page's event loop.
#[wasm_bindgen]
pub fn start() {
    browser::tell_of_panics();
    App::new()
        .add_plugins(engine())
        .insert_resource(SharedStore(browser::store()))
        .insert_resource(browser::launch())
        .add_plugins(whole_game)
        .run();
}

fn engine() -> impl PluginGroup {
    let window = Window {
        title: "Runout".into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        resize_constraints: WindowResizeConstraints {
            min_width: 1.0,
            min_height: 1.0,
            ..default()
        },
        // That would also stop pasting and reloading. `web/input.js` chooses what is stopped.
        prevent_default_event_handling: false,
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            // At every tap it misses a field of its own, in whose place `web/input.js` has one.
            filter: "bevy_egui::text_agent=off".into(),
            ..default()
        })
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .disable::<bevy::app::PanicHandlerPlugin>()
}
