//! Gamepads do not wake the window, and Bevy reads them only during a frame. A thread therefore
//! listens to them too.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use gilrs::{Axis, Button, EventType, GilrsBuilder};

use crate::game::platform::{ArrivalTimes, Wake, beyond_dead_zone};

/// Bevy's own reader may hear of an event a moment after this one does.
const SECOND_LOOK: Duration = Duration::from_millis(8);
const STICKS: [[Axis; 2]; 2] = [
    [Axis::LeftStickX, Axis::LeftStickY],
    [Axis::RightStickX, Axis::RightStickY],
];

pub fn plugin(app: &mut App) {
    let waker = app.world().resource::<Wake>().waker();
    let times = app.world().resource::<ArrivalTimes>().clone();
    std::thread::spawn(move || {
        // As Bevy reads them.
        let Ok(mut gamepads) = GilrsBuilder::new().with_default_filters(false).build() else {
            return;
        };
        let mut wait = None;
        loop {
            // A tilted stick keeps the frames coming by itself, so its return needs no waking.
            let event = gamepads.next_event_blocking(wait).filter(|event| {
                let EventType::AxisChanged(axis, ..) = event.event else {
                    return true;
                };
                let tilt = |axes: &[Axis; 2]| axes.map(|it| gamepads.gamepad(event.id).value(it));
                let stick = STICKS.iter().find(|axes| axes.contains(&axis));
                stick.is_none_or(|axes| beyond_dead_zone(tilt(axes).into()) != Vec2::ZERO)
            });
            let event = event.map(|event| event.event);
            match event {
                Some(EventType::ButtonPressed(Button::South, _)) => {
                    times.note(true, Instant::now())
                }
                Some(EventType::ButtonReleased(Button::South, _)) => {
                    times.note(false, Instant::now())
                }
                _ => {}
            }
            if event.is_some() || wait.is_some() {
                waker.wake_by_ref();
            }
            wait = event.map(|_| SECOND_LOOK);
        }
    });
}
