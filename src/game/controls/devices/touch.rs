//! Gestures from fingers. Each touch belongs to whatever it began on, and only a deliberate pull of
//! the power slider can shoot. Widgets get their touches from egui.

use bevy::ecs::system::SystemParam;
use bevy::input::touch::TouchPhase;
use bevy::math::DVec2;
use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};

use crate::game::controls::{
    Control, CueOnTable, ExactStroke, Gesture, Gestures, POINTS_PER_DEGREE, Pointer,
};
use crate::game::platform::Wake;
use crate::game::ui::{Device, Dock, Screen};

/// All in points. A touch that moves less than this is a tap.
const LEAST_DRAG: f32 = 8.0;
/// A ball is picked up from this far.
const REACH: f32 = 26.0;
/// The ball in hand is held this far above the finger.
const CLEARANCE: f32 = 56.0;
/// Nearer the cue ball than this, a finger turns the cue no faster.
const SHORTEST_LEVER: f32 = 90.0;
/// A pull that strays this far to the side is called off.
const WIDEST_PULL: f32 = 110.0;
/// A shorter touch only brushed the slider, in seconds.
const SHORTEST_PULL: f32 = 0.12;
/// The wheel's hundredths of a degree for each point.
const NOTCHES_PER_POINT: f64 = 2.0;
const STEPS_PER_DOUBLING: f64 = 4.0;

#[derive(Resource, Default)]
pub(super) struct Fingers {
    down: Vec<Finger>,
    /// There were touches in this frame, which egui reports as a mouse too.
    pub is_busy: bool,
    has_touched: bool,
}

struct Finger {
    id: u64,
    role: Role,
    start: Pos2,
    at: Pos2,
    /// In seconds of the game.
    since: f32,
    has_moved: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// On a widget, or called off.
    Idle,
    Aiming,
    Placing,
    Pulling,
    Wheeling,
    Pinching,
    /// A mouse's, where the mode has its own use for one. It points this far from the finger.
    Pointing(egui::Vec2),
}

#[derive(SystemParam)]
pub(super) struct Surface<'w, 's> {
    screen: ResMut<'w, Screen>,
    dock: Res<'w, Dock>,
    table: CueOnTable<'w, 's>,
    exact: Option<Res<'w, ExactStroke>>,
    gestures: ResMut<'w, Gestures>,
    pointer: ResMut<'w, Pointer>,
}

pub(super) fn read(
    mut touches: MessageReader<TouchInput>,
    time: Res<Time<Real>>,
    mut fingers: ResMut<Fingers>,
    mut surface: Surface,
    mut device: ResMut<Device>,
    mut wake: ResMut<Wake>,
) {
    fingers.is_busy = !touches.is_empty() || !fingers.down.is_empty();
    let (now, zoom) = (time.elapsed_secs(), surface.screen.ctx().zoom_factor());
    for touch in touches.read() {
        (*device, fingers.has_touched) = (Device::Touch, true);
        wake.now();
        let at = Pos2::from((touch.position / zoom).to_array());
        let index = fingers.down.iter().position(|it| it.id == touch.id);
        match (touch.phase, index) {
            (TouchPhase::Started, None) => fingers.put_down(touch.id, at, now, &mut surface),
            (TouchPhase::Moved, Some(index)) => fingers.slide(index, at, &mut surface),
            (TouchPhase::Ended, Some(index)) => surface.lift(&fingers.down.remove(index), now),
            // A touch that begins twice has lost its end.
            (_, Some(index)) => surface.call_off(&mut fingers.down.remove(index)),
            (_, None) => {}
        }
    }
    // The layout changes only once the finger is up, so that nothing moves from under it.
    if matches!(*device, Device::Mouse | Device::Gamepad) {
        fingers.has_touched = false;
    }
    if !fingers.is_busy && surface.screen.is_touched != fingers.has_touched {
        surface.screen.is_touched = fingers.has_touched;
        wake.now();
    }
}

impl Fingers {
    fn put_down(&mut self, id: u64, at: Pos2, since: f32, surface: &mut Surface) {
        let mut role = surface.role_at(at);
        if let Some(other) = self.down.iter_mut().find(|it| it.role != Role::Idle) {
            let is_on_table =
                |role| matches!(role, Role::Aiming | Role::Placing | Role::Pointing(_));
            let pinches = is_on_table(role) && is_on_table(other.role);
            role = if pinches { Role::Pinching } else { Role::Idle };
            if other.role != Role::Pinching {
                surface.call_off(other);
                other.role = role;
            }
        }
        if let Role::Pointing(offset) = role {
            let place = surface.screen.on_table(at + offset);
            (surface.pointer.at, surface.pointer.held) = (Some(place), true);
            surface.gestures.push(Gesture::Press(Some(place)));
        }
        self.down.push(Finger {
            id,
            role,
            start: at,
            at,
            since,
            has_moved: false,
        });
    }

    fn slide(&mut self, index: usize, to: Pos2, surface: &mut Surface) {
        let partner = (self.down.iter().enumerate())
            .find(|(other, it)| *other != index && it.role == Role::Pinching)
            .map(|(_, it)| it.at);
        let finger = &mut self.down[index];
        let is_first_move = !finger.has_moved;
        finger.has_moved |= finger.start.distance(to) >= LEAST_DRAG;
        if !finger.has_moved && finger.role != Role::Wheeling {
            return;
        }
        let from = std::mem::replace(&mut finger.at, to);
        match finger.role {
            Role::Aiming => surface.turn(from, to),
            Role::Placing => {
                if is_first_move {
                    surface.gestures.push(Gesture::PickUp);
                }
                let place = surface.held_ball(finger);
                surface.gestures.push(Gesture::Point(place));
            }
            Role::Pulling if (to.x - finger.start.x).abs() > WIDEST_PULL => {
                surface.call_off(finger)
            }
            Role::Pulling => {
                let share = (to.y - finger.start.y - LEAST_DRAG) / surface.dock.pull_length();
                surface.gestures.push(Gesture::Pull(share.into()));
            }
            Role::Wheeling => {
                let (wheel, moved) = (surface.dock.wheel, to - from);
                let points = if wheel.width() > wheel.height() {
                    moved.x
                } else {
                    moved.y
                };
                surface
                    .gestures
                    .push(Gesture::Wheel(-f64::from(points) * NOTCHES_PER_POINT));
            }
            Role::Pinching => partner
                .into_iter()
                .for_each(|it| surface.pinch(it, from, to)),
            Role::Pointing(offset) => {
                let place = surface.screen.on_table(to + offset);
                surface.pointer.at = Some(place);
                surface.gestures.push(Gesture::Point(place));
            }
            Role::Idle => {}
        }
    }
}

impl Surface<'_, '_> {
    fn role_at(&self, at: Pos2) -> Role {
        let (control, cue) = (*self.table.control, &self.table.cue);
        let may_aim = control == Control::Aim && !self.screen.is_covered();
        let offset_of =
            |place| Some(self.screen.project(place)?.0 - at).filter(|it| it.length() < REACH);
        let is_on_cue_ball = self.table.balls.cue_ball().and_then(offset_of).is_some();
        match control {
            _ if cue.is_drawn_back() => Role::Idle,
            _ if may_aim && self.dock.slider.contains(at) => Role::Pulling,
            _ if may_aim && self.dock.wheel.contains(at) => Role::Wheeling,
            _ if !self.screen.is_table(at) => Role::Idle,
            Control::Off | Control::Aim if control == Control::Off || self.exact.is_some() => {
                let balls = self.table.balls.in_play().into_iter();
                let offsets = balls.filter_map(|it| offset_of(it.1.position.truncate()));
                let nearest = offsets.min_by(|a, b| a.length().total_cmp(&b.length()));
                Role::Pointing(nearest.unwrap_or_default())
            }
            Control::Place(_) => Role::Placing,
            Control::Aim if is_on_cue_ball && cue.may_pick_up() => Role::Placing,
            _ => Role::Aiming,
        }
    }

    /// Overhead the cue turns as the finger goes round the cue ball, wherever it began.
    fn turn(&mut self, from: Pos2, to: Pos2) {
        let ball = (self.table.addressed_ball()).filter(|_| *self.table.control == Control::Aim);
        let Some(ball) = ball.filter(|_| self.screen.is_overhead()) else {
            return self.drag(to - from);
        };
        let [from, to] = [from, to].map(|it| self.screen.on_table(it) - ball);
        let gearing =
            (self.screen.length(from.length().min(to.length())) / SHORTEST_LEVER).min(1.0);
        if gearing > 0.0 {
            let degrees = from.angle_to(to).to_degrees() * f64::from(gearing);
            self.gestures.push(Gesture::Turn(degrees));
        }
    }

    fn drag(&mut self, points: egui::Vec2) {
        let points = DVec2::new(points.x.into(), points.y.into());
        self.gestures
            .push(Gesture::Drag(points / POINTS_PER_DEGREE));
    }

    /// What lies between the fingers stays there.
    fn pinch(&mut self, other: Pos2, from: Pos2, to: Pos2) {
        let ratio = other.distance(to).max(REACH) / other.distance(from).max(REACH);
        self.pointer.at = Some(self.screen.on_table(other.lerp(to, 0.5)));
        self.gestures
            .push(Gesture::Zoom(f64::from(ratio).log2() * STEPS_PER_DOUBLING));
        if self.screen.is_overhead() {
            self.drag((to - from) / 2.0);
        }
    }

    fn held_ball(&self, finger: &Finger) -> DVec2 {
        let lift = if finger.has_moved { CLEARANCE } else { 0.0 };
        self.screen.on_table(finger.at - egui::vec2(0.0, lift))
    }

    fn lift(&mut self, finger: &Finger, now: f32) {
        let is_placing = matches!(*self.table.control, Control::Place(_));
        // Not sooner, or the table would grow under the finger.
        if finger.role == Role::Aiming && finger.has_moved && *self.table.control == Control::Aim {
            self.screen.close_sheet();
        }
        let gesture = match finger.role {
            Role::Aiming if !finger.has_moved => Gesture::Tap(self.screen.on_table(finger.at)),
            Role::Placing if is_placing => Gesture::Press(Some(self.held_ball(finger))),
            Role::Pulling
                if finger.at.y - finger.start.y > 2.0 * LEAST_DRAG
                    && now - finger.since >= SHORTEST_PULL =>
            {
                Gesture::Release
            }
            Role::Pulling => Gesture::Interrupt,
            Role::Pointing(_) => Gesture::Release,
            _ => Gesture::Wait,
        };
        self.let_go(finger, gesture);
    }

    fn call_off(&mut self, finger: &mut Finger) {
        self.let_go(finger, Gesture::Interrupt);
        finger.role = Role::Idle;
    }

    fn let_go(&mut self, finger: &Finger, gesture: Gesture) {
        if finger.role != Role::Idle {
            *self.pointer = Pointer::default();
            self.gestures.push(Gesture::PointerLeft);
            self.gestures.push(gesture);
        }
    }
}
