//! Opening the window.

use std::num::NonZero;
use std::process::ExitCode;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::window::WindowResizeConstraints;
use bevy::winit::WinitPlugin;

use super::failure::{self, Failures, StartupStage};
use super::whole_game;
use crate::files::store::Store;
use crate::game::platform::desktop::back_end;
use crate::game::platform::{Language, Launch, SharedStore};
use crate::game::ui::Text;

const WINDOW_SIZE: (u32, u32) = (1280, 720);
const SMALLEST_WINDOW: Vec2 = Vec2::new(960.0, 540.0);

/// Plays until the window is closed.
pub(crate) fn run(launch: Launch) -> ExitCode {
    let text = Text::new(
        launch.language.unwrap_or_else(Language::of_system),
        &default(),
    );
    let store = Store::open(launch.data_dir.as_deref());
    let failures = Failures::new(text, &store);
    let mut app = App::new();
    app.insert_resource(failures)
        .add_plugins(engine())
        .insert_resource(SharedStore(store))
        .insert_resource(launch)
        .add_plugins((failure::plugin, whole_game));
    match app.run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(code) => ExitCode::from(code.get()),
    }
}

fn engine() -> impl PluginGroup {
    let window = Window {
        title: "Runout".into(),
        name: Some("runout".into()),
        resolution: WINDOW_SIZE.into(),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST_WINDOW.x,
            min_height: SMALLEST_WINDOW.y,
            ..default()
        },
        // A second queued frame would show the power bar later than it is timed.
        desired_maximum_frame_latency: NonZero::new(1),
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            ..default()
        })
        .add_before::<WinitPlugin>(|app: &mut App| enter(app, StartupStage::Display))
        .add_before::<RenderPlugin>(start_graphics)
        .disable::<RenderPlugin>()
}

fn start_graphics(app: &mut App) {
    enter(app, StartupStage::Graphics);
    back_end::plugin(app);
}

fn enter(app: &App, stage: StartupStage) {
    app.world().resource::<Failures>().enter(stage);
}
