//! Which device the player has in hand.

use bevy::prelude::*;

/// What the player last used, so that prompts name the right controls.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Mouse,
    Keyboard,
    Gamepad,
    Touch,
}

impl Device {
    /// The selector of messages that differ by device.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mouse => "mouse",
            Self::Keyboard => "keyboard",
            Self::Gamepad => "gamepad",
            Self::Touch => "touch",
        }
    }
}
