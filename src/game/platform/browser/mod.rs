//! The platform as a page has it. `desktop` offers the same names.
//!
//! The browser's own interfaces are used by the scripts in `web`, and each file here declares the
//! functions that it imports from one of them.

mod dialogs;
mod fonts;
mod input;
mod storage;
mod words_log;
mod workers;

use std::task::Waker;
use std::time::Duration;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::time::TimeReceiver;
use clap::ValueEnum;
use wasm_bindgen::prelude::*;

use super::{KeyNames, Launch, Wake};
pub use dialogs::{FileDialog, camera};
pub use input::{clipboard_picture, clipboard_text};
pub(crate) use storage::store;
pub(super) use workers::spawn;

/// The shaders are ready and the layout has settled after so many.
const OPENING_FRAMES: u32 = 5;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    fn parameter(name: &str) -> Option<String>;
    fn address() -> String;
    #[wasm_bindgen(js_name = isMac)]
    fn is_mac() -> bool;
    #[wasm_bindgen(js_name = wakeWith)]
    fn wake_with(wake: JsValue);
    #[wasm_bindgen(js_name = wakeAfter)]
    fn wake_after(milliseconds: f64);
    #[wasm_bindgen(js_name = showGame)]
    fn show_game();
    #[wasm_bindgen(js_name = keepScreenAwake)]
    pub fn keep_screen_awake(is_kept: bool);
    /// `reason` is a key of `web/words.js`.
    fn stop(reason: &str, cause: &str);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = debug)]
    pub fn log(line: &str);
    #[wasm_bindgen(js_name = setInterval)]
    fn set_interval(action: JsValue, milliseconds: f64);
}

/// Brings a frame after the latest wait that it was set to.
#[derive(Resource)]
pub(super) struct Alarm;

impl Alarm {
    pub fn new(waker: Waker) -> Self {
        wake_with(Closure::<dyn Fn()>::new(move || waker.wake_by_ref()).into_js_value());
        Self
    }

    pub fn set(&self, wait: Duration) {
        wake_after(wait.as_secs_f64() * 1e3);
    }
}

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    // With it, the first frame after a sleep would take the time at which the sleep began.
    world.remove_resource::<TimeReceiver>();
    world.resource_mut::<KeyNames>().is_mac = is_mac();
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        stop("graphicsLost", &error.description);
        RenderErrorPolicy::StopRendering
    }))
    .add_plugins((input::plugin, fonts::plugin, words_log::plugin))
    .add_systems(Update, show_when_drawn);
}

fn show_when_drawn(
    frames: Res<FrameCount>,
    fonts: Res<fonts::ChineseFonts>,
    mut wake: ResMut<Wake>,
    mut is_shown: Local<bool>,
) {
    if frames.0 < OPENING_FRAMES {
        wake.now();
    } else if !fonts.are_on_their_way() && !std::mem::replace(&mut *is_shown, true) {
        show_game();
    }
}

pub fn tell_of_panics() {
    std::panic::set_hook(Box::new(|panic| stop("failed", &panic.to_string())));
}

/// The address may have the command line's flags, as in `?mode=9ball&seed=7&lang=zh`.
pub fn launch() -> Launch {
    Launch {
        mode: parameter("mode").and_then(|it| ValueEnum::from_str(&it, true).ok()),
        seed: parameter("seed").and_then(|it| it.parse().ok()),
        language: parameter("lang").and_then(|it| ValueEnum::from_str(&it, true).ok()),
        ..default()
    }
}

/// For as long as the page is open, and without a frame.
pub fn repeat(period: Duration, action: impl FnMut() + 'static) {
    let action = Closure::<dyn FnMut()>::new(action).into_js_value();
    set_interval(action, period.as_secs_f64() * 1e3);
}

pub(super) fn page_address() -> Option<String> {
    Some(address())
}

pub fn is_logging() -> bool {
    parameter("log").is_some()
}
