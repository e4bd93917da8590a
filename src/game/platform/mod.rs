//! What the game needs of the machine or the browser: its files, its window, and being woken.

mod appearance;
mod arrival_times;
#[cfg(target_arch = "wasm32")]
pub mod browser;
mod dead_zone;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
pub mod graphics;
mod key_names;
mod launch;
mod links;
mod saves;
mod settings;
mod wake;

use bevy::prelude::*;

#[cfg(target_arch = "wasm32")]
use browser as host;
#[cfg(not(target_arch = "wasm32"))]
use desktop as host;

pub use crate::text::Language;
pub use appearance::{Appearance, CareerRoom, Cloth, CueDesign, Venue};
pub use arrival_times::ArrivalTimes;
pub use dead_zone::beyond_dead_zone;
pub use host::{FileDialog, clipboard_text, is_logging, keep_screen_awake, log};
#[cfg(feature = "photo")]
pub use host::{camera, clipboard_picture};
pub use key_names::KeyNames;
pub use launch::{Launch, Seeds};
pub use links::{FollowedLink, LinkKind, as_link};
pub(crate) use saves::{
    MatchesInProgress, PerPlayer, RackHistory, Saved, SharedStore, load_shared_again,
    players_own_files,
};
pub use settings::{
    AgreedAids, Quality, SENSITIVITIES, Settings, StrokeStyle, UI_SCALES, VOLUMES, View,
};
pub use wake::Wake;

/// A page cannot quit, and has no folders to show.
pub const IS_PAGE: bool = cfg!(target_arch = "wasm32");

pub fn plugin(app: &mut App) {
    app.init_resource::<Wake>()
        .init_resource::<ArrivalTimes>()
        .init_resource::<KeyNames>()
        .init_resource::<Seeds>()
        .add_message::<FollowedLink>()
        .add_plugins((saves::plugin, settings::plugin, appearance::plugin));
}

/// What needs a real window.
pub fn window(app: &mut App) {
    app.add_plugins((wake::sleep_when_idle, key_names::plugin, host::plugin));
}
