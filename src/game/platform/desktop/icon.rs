//! The window's icon, for desktops that do not take it from a launcher.

use bevy::ecs::system::NonSendMarker;
use bevy::image::{CompressedImageFormats, ImageType};
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

/// Winit's windows live on the main thread, which the marker keeps this system on.
fn set_icon(window: Single<Entity, With<Window>>, _: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|windows| {
        if let Some(window) = windows.get_window(*window) {
            window.set_window_icon(icon());
        }
    });
}

fn icon() -> Option<Icon> {
    let png = include_bytes!("../../../../assets/icon/runout.png");
    let (kind, formats) = (ImageType::Extension("png"), CompressedImageFormats::NONE);
    let image = Image::from_buffer(png, kind, formats, true, default(), default()).ok()?;
    let (width, height) = image.size().into();
    Icon::from_rgba(image.data?, width, height).ok()
}
