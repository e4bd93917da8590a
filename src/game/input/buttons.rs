//! Gestures from the keyboard and gamepads.

use bevy::input::keyboard::KeyboardFocusLost;

use super::bindings::{self, Controller, Repeat};
use super::virtual_pointer::VirtualPointer;
use crate::game::prelude::*;

/// Steps a second at full speed: a half turn of the cue in two seconds, and the tip or the
/// elevation across its range in about one.
const STEER_RATE: f64 = 360.0;
const TIP_RATE: f64 = 25.0;
const ELEVATION_RATE: f64 = 90.0;
/// The size of a step while Shift is held.
const FINE_STEP: f64 = 0.04;

/// Gamepads do not wake the window, so they are polled: briskly while one is in use, in seconds.
const POLL_IN_USE: f32 = 1.0 / 30.0;
const POLL_AT_REST: f32 = 0.5;
const REST_AFTER: f32 = 30.0;

pub(super) fn notice_device(
    controller: Controller,
    time: Res<Time<Real>>,
    mut device: ResMut<Device>,
    mut wake: ResMut<Wake>,
    mut last_used: Local<Option<f32>>,
) {
    let steers = |&binding| controller.pressed(binding);
    if bindings::STEER.iter().chain([&bindings::SHOOT]).any(steers)
        || controller
            .keys
            .any_just_pressed([KeyCode::Tab, KeyCode::Escape])
    {
        *device = Device::Keyboard;
    }
    let tilted = [Gamepad::left_stick, Gamepad::right_stick].map(|stick| controller.stick(stick));
    let pressed = (controller.gamepads.iter()).any(|pad| pad.get_pressed().next().is_some());
    if pressed || tilted != [DVec2::ZERO; 2] {
        *device = Device::Gamepad;
        *last_used = Some(time.elapsed_secs());
        wake.now();
    }
    if controller.keys.get_pressed().next().is_some() {
        wake.now();
    }
    if !controller.gamepads.is_empty() {
        let in_use = last_used.is_some_and(|then| time.elapsed_secs() - then < REST_AFTER);
        wake.after(if in_use { POLL_IN_USE } else { POLL_AT_REST });
    }
}

pub(super) fn read(
    controller: Controller,
    screen: Res<Screen>,
    pointer: Res<VirtualPointer>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut gestures: ResMut<Gestures>,
) {
    if focus_lost.read().count() > 0 || screen.is_covered() {
        gestures.push(Gesture::Interrupt);
    }
    if !screen.has_keyboard() {
        let bound = [
            (bindings::BACK, Gesture::Back),
            (bindings::CENTRE, Gesture::SetTip(DVec2::ZERO)),
            (bindings::CENTRE, Gesture::SetElevation(0.0)),
            (bindings::PICK_UP, Gesture::PickUp),
            (bindings::FAST_FORWARD, Gesture::FastForward),
        ];
        for (binding, gesture) in bound {
            if controller.pressed(binding) {
                gestures.push(gesture);
            }
        }
        if controller.pressed(bindings::SHOOT) && !pointer.is_shown() {
            gestures.push(Gesture::Press(None));
        }
    }
    if controller.released(bindings::SHOOT) && !controller.held(bindings::SHOOT) {
        gestures.push(Gesture::Release);
    }
}

pub(super) fn read_directions(
    controller: Controller,
    screen: Res<Screen>,
    pointer: Res<VirtualPointer>,
    time: Res<Time<Real>>,
    mut gestures: ResMut<Gestures>,
    mut repeats: Local<[Repeat; 3]>,
) {
    if screen.has_keyboard() {
        return;
    }
    let [steer, tip, elevation] = &mut *repeats;
    let size = if controller.held(bindings::FINE) {
        FINE_STEP
    } else {
        1.0
    };
    let steps = |repeat: &mut Repeat, source, rate| {
        Some(repeat.steps(&controller, source, rate, &time) * size).filter(|&s| s != DVec2::ZERO)
    };
    let steering = (bindings::STEER, controller.stick(Gamepad::left_stick));
    let tipping = (bindings::TIP, controller.stick(Gamepad::right_stick));
    let raising = (bindings::ELEVATION, DVec2::ZERO);
    let made = [
        (steps(steer, steering, STEER_RATE).filter(|_| !pointer.is_shown())).map(Gesture::Steer),
        steps(tip, tipping, TIP_RATE).map(Gesture::NudgeTip),
        steps(elevation, raising, ELEVATION_RATE).map(|steps| Gesture::Raise(steps.y)),
    ];
    for gesture in made.into_iter().flatten() {
        gestures.push(gesture);
    }
}
