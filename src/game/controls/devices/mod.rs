//! Mouse, fingers, keyboard and gamepad all become the same time-stamped gestures.

mod bindings;
mod buttons;
mod keyboard;
mod menus;
mod mouse;
#[cfg(test)]
mod tests;
mod touch;
#[cfg(test)]
mod touch_tests;
mod virtual_pointer;

use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy_egui::input::EguiInputEvent;
use bevy_egui::{EguiGlobalSettings, EguiInputSet, EguiPrimaryContextPass};

use super::gestures;
use crate::game::step::Step;
use crate::game::ui::Draw;

pub use keyboard::Shortcuts;

pub fn plugin(app: &mut App) {
    let into_egui = (
        keyboard::read,
        virtual_pointer::drive,
        menus::navigate_with_gamepad,
    )
        .chain()
        .after(InputSystems)
        .after(EguiInputSet::ReadBevyMessages)
        .before(EguiInputSet::WriteEguiEvents);
    let into_gestures = (
        gestures::begin_frame,
        touch::read,
        mouse::read,
        buttons::notice_device,
        buttons::read,
        buttons::read_directions,
        menus::open_and_close,
    );
    // Its own reader gives every key of a frame the modifiers that the frame ended with.
    let mut egui = app.world_mut().get_resource_or_init::<EguiGlobalSettings>();
    egui.input_system_settings
        .run_write_keyboard_input_messages_system = false;
    let draw_pointer = virtual_pointer::draw.in_set(Draw::Overlay);
    app.init_resource::<Shortcuts>()
        .init_resource::<virtual_pointer::VirtualPointer>()
        .init_resource::<touch::Fingers>()
        .add_message::<EguiInputEvent>()
        .add_systems(PreUpdate, into_egui)
        .add_systems(Update, into_gestures.chain().in_set(Step::Input))
        .add_systems(EguiPrimaryContextPass, draw_pointer);
}
