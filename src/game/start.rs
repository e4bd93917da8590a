//! Opening the window, or saying why it cannot be opened.

use std::path::PathBuf;
use std::process::ExitCode;

use bevy::log::{Level, LogPlugin};
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::{MemoryHints, WgpuSettings};
use bevy::window::WindowResizeConstraints;
use bevy::winit::WinitPlugin;
use bevy_egui::EguiPlugin;

use super::prelude::*;
use super::{Language, gameplay, icon, sound, view, wake};
use crate::files::store::Store;

const WINDOW_SIZE: (u32, u32) = (1280, 720);
const SMALLEST_WINDOW: Vec2 = Vec2::new(960.0, 540.0);

/// What the command line asked for.
#[derive(Resource, Clone, Debug, Default)]
pub(crate) struct Launch {
    pub(crate) mode: Option<Mode>,
    /// Starts a new game from this seed instead of resuming the saved one.
    pub(crate) seed: Option<u64>,
    pub(crate) language: Option<Language>,
    pub(crate) data_dir: Option<PathBuf>,
    pub(crate) file: Option<PathBuf>,
}

/// Plays until the window is closed.
pub(crate) fn run(launch: Launch) -> ExitCode {
    let text = Text::new(launch.language.unwrap_or_else(Language::of_system));
    let usual_hook = std::panic::take_hook();
    let mut app = App::new();
    app.add_plugins(engine(&text));
    std::panic::set_hook(usual_hook);

    app.insert_resource(Saves(Store::open(launch.data_dir.as_deref())))
        .insert_resource(launch)
        .add_plugins(EguiPlugin::default())
        .add_plugins((
            gameplay,
            view::plugin,
            sound::plugin,
            icon::plugin,
            wake::sleep_when_idle,
        ));
    match app.run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(code) => ExitCode::from(code.get()),
    }
}

fn engine(text: &Text) -> impl PluginGroup {
    let window = Window {
        title: "Runout".into(),
        name: Some("runout".into()),
        resolution: WINDOW_SIZE.into(),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST_WINDOW.x,
            min_height: SMALLEST_WINDOW.y,
            ..default()
        },
        ..default()
    };
    // By default the adapter's memory is taken in blocks of 128 MB, far more than a table needs.
    let graphics = WgpuSettings {
        memory_hints: MemoryHints::MemoryUsage,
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
        // A game that sleeps when idle needs each frame complete, and on screen at once.
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            render_creation: graphics.into(),
            ..default()
        })
        .disable::<PipelinedRenderingPlugin>()
        .add_before::<WinitPlugin>(explain_failure::<WinitPlugin>(tr!(text, "no-display")))
        .add_before::<RenderPlugin>(explain_failure::<RenderPlugin>(tr!(text, "no-adapter")))
}

/// Bevy panics when plugin `P` finds no device. This says `sentence` instead, and exits.
fn explain_failure<P: Plugin>(sentence: String) -> impl Plugin {
    move |_: &mut App| {
        let sentence = sentence.clone();
        std::panic::set_hook(Box::new(move |panic| {
            debug!("{}: {panic}", std::any::type_name::<P>());
            eprintln!("{sentence}");
            std::process::exit(1);
        }));
    }
}
