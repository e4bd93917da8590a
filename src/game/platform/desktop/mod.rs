//! The platform as a program of its own has it. `browser` offers the same names.

mod alarm;
pub mod back_end;
mod executor;
mod frame_gate;
mod gamepad_wake;
mod icon;
pub mod message_box;
mod window_place;

use bevy::log::Level;
use bevy::log::tracing::enabled;
use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use bevy_egui::EguiClipboard;

use crate::jobs::Job;
pub(super) use alarm::Alarm;
pub use rfd::AsyncFileDialog as FileDialog;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        frame_gate::plugin,
        gamepad_wake::plugin,
        icon::plugin,
        window_place::plugin,
        executor::plugin,
    ));
}

pub(super) fn spawn<J: Job>(job: J) -> Task<J::Output> {
    AsyncComputeTaskPool::get().spawn(async move { job.run() })
}

/// For a button that pastes.
pub fn clipboard_text(clipboard: &mut EguiClipboard) -> Option<String> {
    clipboard.get_text()
}

/// Its size, and its red, green, blue and alpha.
#[cfg(feature = "photo")]
pub fn clipboard_picture() -> Option<(UVec2, Vec<u8>)> {
    let image = arboard::Clipboard::new().ok()?.get_image().ok()?;
    let size = UVec2::new(image.width as u32, image.height as u32);
    Some((size, image.bytes.into_owned()))
}

/// Only a phone or a tablet is pointed at a table.
#[cfg(feature = "photo")]
pub fn camera() -> Option<FileDialog> {
    None
}

/// A computer's screen is left to its owner's settings.
pub fn keep_screen_awake(_: bool) {}

/// Where the game is on the web, if whoever built it has said.
pub(super) fn page_address() -> Option<String> {
    let address = option_env!("RUNOUT_PAGE").filter(|it| !it.is_empty());
    address.map(Into::into)
}

pub fn is_logging() -> bool {
    enabled!(Level::DEBUG)
}

pub fn log(line: &str) {
    debug!("{line}");
}
