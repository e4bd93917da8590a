//! Which keys and gamepad buttons do what.

use bevy::ecs::system::SystemParam;
use bevy::input::gamepad::GamepadButton as Pad;
use bevy::input::keyboard::KeyCode as Key;

use crate::game::prelude::*;

const COMMAND_KEYS: [Key; 4] = [
    Key::ControlLeft,
    Key::ControlRight,
    Key::SuperLeft,
    Key::SuperRight,
];

/// Ctrl or ⌘ is held, or was: a whole quick chord can fall within one slow frame.
pub(super) fn is_command(keys: &ButtonInput<Key>) -> bool {
    keys.any_pressed(COMMAND_KEYS) || keys.any_just_released(COMMAND_KEYS)
}

#[derive(Clone, Copy)]
pub(super) struct Binding(&'static [Key], &'static [Pad]);

pub(super) const SHOOT: Binding = Binding(&[Key::Space], &[Pad::South]);
pub(super) const BACK: Binding = Binding(&[Key::Escape], &[Pad::East]);
pub(super) const FINE: Binding = Binding(&[Key::ShiftLeft, Key::ShiftRight], &[Pad::LeftTrigger2]);
pub(super) const CENTRE: Binding = Binding(&[Key::KeyC], &[Pad::RightThumb]);
pub(super) const PICK_UP: Binding = Binding(&[Key::KeyB], &[Pad::West]);
pub(super) const FAST_FORWARD: Binding = Binding(&[Key::KeyF], &[Pad::RightTrigger2]);
pub(super) const POINTER: Binding = Binding(&[Key::KeyP], &[Pad::North]);
pub(super) const HELP: Binding = Binding(&[Key::F1, Key::KeyH], &[]);
pub(super) const MENU: Binding = Binding(&[], &[Pad::Start]);

/// Left, right, down and up.
pub(super) type Directions = [Binding; 4];

const UNBOUND: Binding = Binding(&[], &[]);
pub(super) const STEER: Directions = [
    Binding(&[Key::ArrowLeft], &[Pad::DPadLeft]),
    Binding(&[Key::ArrowRight], &[Pad::DPadRight]),
    Binding(&[Key::ArrowDown], &[Pad::DPadDown]),
    Binding(&[Key::ArrowUp], &[Pad::DPadUp]),
];
pub(super) const TIP: Directions = [
    Binding(&[Key::KeyA], &[]),
    Binding(&[Key::KeyD], &[]),
    Binding(&[Key::KeyS], &[]),
    Binding(&[Key::KeyW], &[]),
];
pub(super) const ELEVATION: Directions = [
    UNBOUND,
    UNBOUND,
    Binding(&[Key::KeyQ], &[Pad::LeftTrigger]),
    Binding(&[Key::KeyE], &[Pad::RightTrigger]),
];

/// A stick this near its centre counts as centred.
const DEAD_ZONE: f32 = 0.15;

/// The keyboard and every gamepad, read as one.
#[derive(SystemParam)]
pub(super) struct Controller<'w, 's> {
    pub(super) keys: Res<'w, ButtonInput<Key>>,
    pub(super) gamepads: Query<'w, 's, &'static Gamepad>,
}

impl Controller<'_, '_> {
    pub(super) fn pressed(&self, Binding(keys, buttons): Binding) -> bool {
        (self.keys.any_just_pressed(keys.iter().copied()) && !is_command(&self.keys))
            || (self.gamepads.iter()).any(|pad| pad.any_just_pressed(buttons.iter().copied()))
    }

    pub(super) fn held(&self, Binding(keys, buttons): Binding) -> bool {
        (self.keys.any_pressed(keys.iter().copied()) && !is_command(&self.keys))
            || (self.gamepads.iter()).any(|pad| pad.any_pressed(buttons.iter().copied()))
    }

    pub(super) fn released(&self, Binding(keys, buttons): Binding) -> bool {
        self.keys.any_just_released(keys.iter().copied())
            || (self.gamepads.iter()).any(|pad| pad.any_just_released(buttons.iter().copied()))
    }

    pub(super) fn stick(&self, which: fn(&Gamepad) -> Vec2) -> DVec2 {
        let mut tilts = self.gamepads.iter().map(which);
        (tilts.find(|tilt| tilt.length() > DEAD_ZONE)).map_or(DVec2::ZERO, |tilt| tilt.as_dvec2())
    }
}

/// Turns four buttons and a stick into steps: one for a tap, and ever more while held.
#[derive(Default)]
pub(super) struct Repeat {
    held_for: f64,
}

impl Repeat {
    /// Seconds before a held button repeats, and then until it is at full speed.
    const DELAY: f64 = 0.25;
    const RAMP: f64 = 1.2;
    /// Share of the full speed at which a held button starts.
    const SLOWEST: f64 = 0.04;
    /// The first frame after a sleep is long, and must not count as a long hold, in seconds.
    const LONGEST_FRAME: f64 = 0.1;

    pub(super) fn steps(
        &mut self,
        controller: &Controller,
        (directions, stick): (Directions, DVec2),
        steps_per_second: f64,
        time: &Time<Real>,
    ) -> DVec2 {
        let sum = |active: [bool; 4]| {
            let [left, right, down, up] = active.map(f64::from);
            DVec2::new(right - left, up - down)
        };
        let tapped = sum(directions.map(|binding| controller.pressed(binding)));
        let held = sum(directions.map(|binding| controller.held(binding)));
        let seconds = time.delta_secs_f64().min(Self::LONGEST_FRAME);
        let continuing = held != DVec2::ZERO && tapped == DVec2::ZERO;
        self.held_for = if continuing {
            self.held_for + seconds
        } else {
            0.0
        };
        let ramp = (self.held_for - Self::DELAY) / Self::RAMP;
        let pace = if ramp > 0.0 {
            (ramp * ramp).clamp(Self::SLOWEST, 1.0)
        } else {
            0.0
        };
        // Cubing a stick's tilt leaves most of its travel for small moves.
        tapped + (held * pace + stick * stick.length_squared()) * steps_per_second * seconds
    }
}
