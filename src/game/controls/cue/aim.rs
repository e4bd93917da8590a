//! Turning the cue. The player sets the ball's line, and the cue makes up for squirt.

use bevy::ecs::system::SystemParam;
use bevy::math::DVec2;
use bevy::prelude::*;

use super::pointer_aim::PointerAim;
use super::{BallsOn, CurrentGesture};
use crate::game::controls::{Control, Cue, Gesture};
use crate::game::platform::Settings;
use crate::game::table::{Balls, TableInPlay};
use crate::game::ui::{Canvas, Device};
use crate::physics::{Ball, Equipment, Stroke};
use crate::rules::Playfield;

const DEGREES_PER_STEP: f64 = 0.25;
const DEGREES_PER_NOTCH: f64 = 0.01;
/// With Shift held, the cue turns by this share of the pointer's angle.
const FINE_SHARE: f64 = 0.05;

/// All that the aim depends on, but the gestures.
#[derive(SystemParam)]
pub(super) struct AimContext<'w, 's> {
    control: Res<'w, Control>,
    on: Res<'w, BallsOn>,
    settings: Res<'w, Settings>,
    field: Res<'w, TableInPlay>,
    balls: Balls<'w, 's>,
}

pub(super) fn turn(
    current: Res<CurrentGesture>,
    context: AimContext,
    Canvas { screen, device, .. }: Canvas,
    mut cue: ResMut<Cue>,
    mut pointer: Local<PointerAim>,
    mut was_aiming: Local<bool>,
) {
    let CurrentGesture { tick, mut gesture } = *current;
    let (balls, field, on) = (&context.balls, &context.field, &context.on);
    let (aiming, earlier) = (*context.control == Control::Aim, pointer.place);
    let begins = aiming && !*was_aiming;
    *was_aiming = aiming;
    let Some(ball) = balls.cue_ball().filter(|_| aiming && cue.hold.is_none()) else {
        match gesture {
            Gesture::Point(place) | Gesture::PointFinely(place) => pointer.place = Some(place),
            Gesture::PointerLeft => pointer.place = None,
            _ => {}
        }
        return;
    };
    // In perspective the view turns with the cue, so a pointer that only passes over must not.
    let is_overhead = screen.is_overhead();
    if begins {
        pointer.begin_turn();
        // A window that has just opened begins with an interruption.
        gesture = if gesture == Gesture::Interrupt {
            Gesture::Wait
        } else {
            gesture
        };
        let pointed = earlier.filter(|_| is_overhead && *device == Device::Mouse);
        if let (Some(place), Gesture::Wait) = (pointed, gesture) {
            gesture = Gesture::Point(place);
        } else if gesture == Gesture::Wait
            && (!is_overhead || !on.0.is_empty() || *device == Device::Touch)
        {
            let places = (balls.in_play().into_iter()).map(|it| it.1.position.truncate());
            let others = places.filter(|it| *it != ball && (on.0.is_empty() || on.0.contains(it)));
            let nearest = others.min_by(|a, b| a.distance(ball).total_cmp(&b.distance(ball)));
            gesture = nearest
                .filter(|_| !cue.pinned && !cue.aim_given)
                .map_or(gesture, Gesture::AimAt);
        }
    }
    let squirt_angle = squirt_angle(&cue.stroke, &context.settings, &field.equipment);
    let line = cue.stroke.aim + squirt_angle;
    // On the cue ball itself the pointer gives no direction.
    let toward = |place: DVec2| Some(place - ball).filter(|way| way.length() > field.radius());
    let line_to = |place: DVec2, pointer: &mut PointerAim| {
        let way = toward(place).filter(|_| !cue.pinned)?;
        pointer.has_aimed();
        Some(way.to_angle().to_degrees())
    };
    let turned_by = |degrees: f64, pointer: &mut PointerAim| {
        pointer.keep(line + degrees);
        Some(line + degrees)
    };
    let wanted = match gesture {
        Gesture::Point(_) | Gesture::PointFinely(_) | Gesture::PointerLeft if !is_overhead => {
            *pointer = default();
            None
        }
        Gesture::Turn(degrees) => turned_by(degrees, &mut pointer),
        Gesture::Point(place) if pointer.moves_aim(place, tick, line) => {
            line_to(place, &mut pointer)
        }
        Gesture::AimAt(place) | Gesture::Tap(place) if !is_overhead || pointer.place.is_none() => {
            toward(place)
                .and_then(|way| turned_by(way.to_angle().to_degrees() - line, &mut pointer))
        }
        Gesture::AimAt(place) => line_to(place, &mut pointer),
        Gesture::PointerLeft => pointer.leave(tick, line).filter(|_| !cue.pinned),
        Gesture::PointFinely(place) => {
            pointer.place = Some(place);
            let ways = earlier.and_then(toward).zip(toward(place));
            ways.and_then(|(from, to)| {
                turned_by(from.angle_to(to).to_degrees() * FINE_SHARE, &mut pointer)
            })
        }
        Gesture::Wheel(notches) => turned_by(notches * DEGREES_PER_NOTCH, &mut pointer),
        Gesture::Steer(steps) if steps.x != 0.0 => {
            turned_by(-steps.x * DEGREES_PER_STEP, &mut pointer)
        }
        _ => None,
    };
    // A line that the player did not choose is not kept from the pointer.
    if begins && matches!(gesture, Gesture::AimAt(_)) {
        pointer.begin_turn();
    }
    if let Some(line) = wanted {
        cue.stroke.aim = (line - squirt_angle).rem_euclid(360.0);
    }
    cue.aim_kept = pointer.is_away() && pointer.place.is_some();
}

impl Cue {
    /// Changes the tip or the elevation, and turns the cue so that the ball's line stays.
    pub(super) fn keeping_line(
        &mut self,
        (settings, field): (&Settings, &Playfield),
        change: impl FnOnce(&mut Stroke),
    ) {
        let before = squirt_angle(&self.stroke, settings, &field.equipment);
        change(&mut self.stroke);
        self.stroke.aim += before - squirt_angle(&self.stroke, settings, &field.equipment);
    }
}

/// Degrees by which the ball leaves to the left of the cue, if the player is helped with that.
fn squirt_angle(stroke: &Stroke, settings: &Settings, equipment: &Equipment) -> f64 {
    if !settings.squirt_compensation {
        return 0.0;
    }
    // A raised cue is meant to curve the ball, so only the level cue's squirt is made up for.
    let level = Stroke {
        speed: 1.0,
        tip: stroke.tip,
        ..default()
    };
    let ball = level.strike(Ball::at(DVec2::ZERO, equipment), equipment);
    ball.velocity.truncate().to_angle().to_degrees()
}
