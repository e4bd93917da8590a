//! Mouse, keyboard and gamepad all become the same time-stamped gestures.

mod bindings;
mod buttons;
mod menus;
mod mouse;
#[cfg(test)]
mod tests;
mod virtual_pointer;

use bevy::input::InputSystems;
use bevy_egui::EguiInputSet;
use bevy_egui::input::EguiInputEvent;

use super::prelude::*;

/// Something that the player did, in the table's terms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gesture {
    /// The pointer moved to this place.
    Point(DVec2),
    /// The pointer moved to this place with Shift held.
    PointFinely(DVec2),
    /// The shooting button went down: at a place, or on a keyboard or gamepad.
    Press(Option<DVec2>),
    Release,
    /// The right button.
    Cancel,
    /// Esc: cancels, or with nothing to cancel opens the menu.
    Back,
    /// The window or the table lost the player's attention.
    Interrupt,
    /// Notches of the wheel, away from the player.
    Wheel(f64),
    /// Steps of the arrow keys or a stick, right and up.
    Steer(DVec2),
    /// Steps of the tip, right and up.
    NudgeTip(DVec2),
    SetTip(DVec2),
    /// Degrees to raise the cue by.
    Raise(f64),
    SetElevation(f64),
    /// A share of the power bar.
    SetPower(f64),
    /// Takes a placed cue ball back in hand.
    PickUp,
    FastForward,
    /// Only time has passed.
    Wait,
}

/// This frame's gestures in order, each with its tick: milliseconds since the game started.
#[derive(Resource, Default)]
pub(super) struct Gestures {
    queue: Vec<(u64, Gesture)>,
    now: u64,
}

impl Gestures {
    pub(super) fn push(&mut self, gesture: Gesture) {
        self.push_at(self.now, gesture);
    }

    pub(super) fn push_at(&mut self, tick: u64, gesture: Gesture) {
        self.queue.push((tick, gesture));
    }

    /// Keeps from the cue each gesture for which `take` returns true.
    pub(super) fn intercept(&mut self, mut take: impl FnMut(Gesture) -> bool) {
        self.queue.retain(|&(_, gesture)| !take(gesture));
    }

    /// Hands over the gestures whose tick has come, and then a `Wait` until now.
    pub(super) fn take_due(&mut self) -> Vec<(u64, Gesture)> {
        let now = self.now;
        let due = self.queue.extract_if(.., |(tick, _)| *tick <= now);
        due.chain([(now, Gesture::Wait)]).collect()
    }
}

#[derive(Resource, Default)]
pub(super) struct Pointer {
    /// Where it points on the table's plane, unless it is over a widget.
    pub(super) at: Option<DVec2>,
    /// The button went down on the table and is still held.
    pub(super) held: bool,
}

/// What the player last used, so that prompts name the right controls.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Device {
    #[default]
    Mouse,
    Keyboard,
    Gamepad,
}

impl Device {
    /// The selector of messages that differ by device.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Mouse => "mouse",
            Self::Keyboard => "keyboard",
            Self::Gamepad => "gamepad",
        }
    }
}

/// The keys that went down in this frame, unless a text field or an overlay has the keyboard.
#[derive(Resource, Default)]
pub(super) struct Shortcuts {
    keys: Vec<KeyCode>,
    /// Ctrl, or ⌘ on a Mac, is held.
    pub(super) command: bool,
}

impl Shortcuts {
    /// The key alone.
    pub(super) fn pressed(&self, key: KeyCode) -> bool {
        !self.command && self.keys.contains(&key)
    }

    /// The key with Ctrl or ⌘.
    pub(super) fn pressed_with_command(&self, key: KeyCode) -> bool {
        self.command && self.keys.contains(&key)
    }
}

pub(super) fn plugin(app: &mut App) {
    let into_egui = (virtual_pointer::drive, menus::navigate_with_gamepad)
        .chain()
        .after(InputSystems)
        .after(EguiInputSet::ReadBevyMessages)
        .before(EguiInputSet::WriteEguiEvents);
    let into_gestures = (
        tick,
        read_shortcuts,
        mouse::read,
        buttons::notice_device,
        buttons::read,
        buttons::read_directions,
        menus::open_and_close,
    );
    app.init_resource::<Gestures>()
        .init_resource::<Pointer>()
        .init_resource::<Device>()
        .init_resource::<Shortcuts>()
        .init_resource::<virtual_pointer::VirtualPointer>()
        .add_message::<EguiInputEvent>()
        .add_systems(PreUpdate, into_egui)
        .add_systems(Update, into_gestures.chain().in_set(Step::Input))
        .add_systems(
            EguiPrimaryContextPass,
            virtual_pointer::draw.in_set(Draw::Overlay),
        );
}

fn tick(time: Res<Time<Real>>, mut gestures: ResMut<Gestures>) {
    gestures.now = time.elapsed().as_millis() as u64;
}

fn read_shortcuts(
    keys: Res<ButtonInput<KeyCode>>,
    screen: Res<Screen>,
    mut shortcuts: ResMut<Shortcuts>,
) {
    let listening = !screen.is_covered() && !screen.ctx().text_edit_focused();
    let pressed = keys.get_just_pressed().filter(|_| listening);
    shortcuts.keys = pressed.copied().collect();
    shortcuts.command = bindings::is_command(&keys);
}
