//! Gestures from the pointer. They are read from egui's events, which keep the order of moves
//! and clicks, and include those of the virtual pointer.

use bevy::ecs::system::SystemParam;
use bevy::math::DVec2;
use bevy::prelude::*;
use bevy_egui::egui::{Event, MouseWheelUnit, PointerButton, Pos2};
use bevy_egui::input::EguiInputEvent;

use super::bindings::{Controller, FINE};
use super::touch::Fingers;
use super::virtual_pointer::VirtualPointer;
use crate::game::controls::{Cue, Gesture, Gestures, POINTS_PER_DEGREE, Pointer};
use crate::game::ui::{Device, Framing, Screen};

/// How far a touchpad scrolls for one notch of a wheel, in points.
const POINTS_PER_NOTCH: f32 = 20.0;
/// A press that moves less than this is a click, in points.
const LEAST_DRAG: f32 = 3.0;
/// A drag's share of its usual effect while Shift is held.
const FINE_SHARE: f64 = 0.1;
/// How far the cue goes for each point that the hand does, at the usual sensitivity.
const HAND_METRES_PER_POINT: f64 = 0.0016;
const STEPS_PER_DOUBLING: f64 = 4.0;

/// The right or the middle button, held on the table.
pub(super) struct ViewDrag {
    last: Pos2,
    is_click: bool,
}

/// Where the pointer is, and whether the mouse or the virtual pointer moves it.
#[derive(SystemParam)]
pub(super) struct Pointing<'w> {
    pointer: ResMut<'w, Pointer>,
    device: ResMut<'w, Device>,
    virtual_pointer: Res<'w, VirtualPointer>,
    fingers: Res<'w, Fingers>,
}

pub(super) fn read(
    mut events: MessageReader<EguiInputEvent>,
    controller: Controller,
    screen: Res<Screen>,
    cue: Res<Cue>,
    mut pointing: Pointing,
    mut gestures: ResMut<Gestures>,
    mut drag: Local<Option<ViewDrag>>,
) {
    if pointing.fingers.is_busy {
        return events.clear();
    }
    let pointer = &mut pointing.pointer;
    let mut dragging_widget = screen.ctx().egui_is_using_pointer();
    let is_fine = controller.held(FINE);
    let is_fitted = matches!(screen.framing, Framing::Overhead { zoom: ..=1.0, .. });
    let hand_at = |at: Pos2| DVec2::new(at.x.into(), at.y.into()) * HAND_METRES_PER_POINT;
    for EguiInputEvent { event, .. } in events.read() {
        let was_on_table = pointer.at.is_some();
        match *event {
            Event::PointerGone if !pointer.held => pointer.at = None,
            Event::PointerMoved(position) => {
                if !pointing.virtual_pointer.is_shown() {
                    *pointing.device = Device::Mouse;
                }
                gestures.note_move(pointer.held.then(|| hand_at(position)));
                if let Some(drag) = &mut *drag {
                    drag.follow(position, is_fine, &mut gestures);
                    continue;
                }
                // A drag belongs to whatever it began on.
                let on_widget = !screen.is_table(position) || dragging_widget;
                pointer.at = (pointer.held || !on_widget).then(|| screen.on_table(position));
                match (pointer.at, is_fine) {
                    (Some(place), true) => gestures.push(Gesture::PointFinely(place)),
                    (Some(place), false) => gestures.push(Gesture::Point(place)),
                    (None, _) => {}
                }
            }
            Event::PointerButton {
                pos,
                button,
                pressed,
                ..
            } => match (button, pressed) {
                (PointerButton::Primary, true) if screen.is_table(pos) => {
                    pointer.held = true;
                    gestures.push(Gesture::Press(Some(screen.on_table(pos))));
                    gestures.push(Gesture::Hand(hand_at(pos)));
                }
                (PointerButton::Primary, false) if pointer.held => {
                    pointer.held = false;
                    gestures.push(Gesture::Release);
                }
                // egui hears of this only at the end of the frame, too late for the moves after it.
                (PointerButton::Primary, pressed) => dragging_widget = pressed,
                (PointerButton::Secondary, true)
                    if pointer.held || cue.is_drawn_back() || is_fitted && screen.is_table(pos) =>
                {
                    gestures.push(Gesture::Cancel);
                }
                (PointerButton::Secondary | PointerButton::Middle, true)
                    if screen.is_table(pos) =>
                {
                    *drag = Some(ViewDrag {
                        last: pos,
                        is_click: true,
                    });
                }
                (button, false) if drag.take().is_some_and(|drag| drag.is_click) => {
                    gestures.push(if button == PointerButton::Middle {
                        Gesture::ZoomOrFit
                    } else {
                        Gesture::Cancel
                    });
                }
                _ => {}
            },
            Event::MouseWheel { unit, delta, .. } if pointer.at.is_some() => {
                let notches = f64::from(match unit {
                    MouseWheelUnit::Point => delta.y / POINTS_PER_NOTCH,
                    MouseWheelUnit::Line | MouseWheelUnit::Page => delta.y,
                });
                if let Some(drag) = &mut *drag {
                    drag.is_click = false;
                }
                let zooms = drag.is_some() || controller.shortcuts.is_command_held();
                gestures.push(if zooms {
                    Gesture::Zoom(notches)
                } else {
                    Gesture::Wheel(notches)
                });
            }
            Event::Zoom(factor) if pointer.at.is_some() => {
                gestures.push(Gesture::Zoom(f64::from(factor).log2() * STEPS_PER_DOUBLING));
            }
            _ => {}
        }
        if was_on_table && pointer.at.is_none() {
            gestures.push(Gesture::PointerLeft);
        }
    }
}

impl ViewDrag {
    fn follow(&mut self, position: Pos2, is_fine: bool, gestures: &mut Gestures) {
        let moved = position - self.last;
        if self.is_click && moved.length() < LEAST_DRAG {
            return;
        }
        (self.last, self.is_click) = (position, false);
        let share = if is_fine { FINE_SHARE } else { 1.0 };
        gestures.push(Gesture::Drag(
            DVec2::new(moved.x.into(), moved.y.into()) * share / POINTS_PER_DEGREE,
        ));
    }
}
