//! Turning the cue. The player sets the ball's line, and the cue makes up for squirt.

use super::Current;
use crate::game::prelude::*;

const DEGREES_PER_STEP: f64 = 0.25;
const DEGREES_PER_NOTCH: f64 = 0.01;
/// With Shift held, the cue turns by this share of the pointer's angle.
const FINE_SHARE: f64 = 0.05;
/// After fine aim, the pointer may drift this far before it takes the cue back, in metres.
const JITTER: f64 = 0.012;

/// What the pointer has been doing.
#[derive(Default)]
pub(super) struct Trail {
    /// Its latest place, unless the keys have taken over.
    place: Option<DVec2>,
    finely_aimed_at: Option<DVec2>,
    shot_since: bool,
}

pub(super) fn turn(
    current: Res<Current>,
    (control, playback): (Res<Control>, Res<Playback>),
    (settings, venue): (Res<Settings>, Res<Venue>),
    balls: Balls,
    mut cue: ResMut<Cue>,
    mut trail: Local<Trail>,
) {
    let earlier = trail.place;
    if let Gesture::Point(place) | Gesture::PointFinely(place) = current.gesture {
        trail.place = Some(place);
    }
    trail.shot_since |= playback.is_running();
    let free = *control == Control::Aim && cue.hold.is_none();
    let Some(ball) = balls.cue_ball().filter(|_| free) else {
        return;
    };
    // On the cue ball itself the pointer gives no direction.
    let toward = |place: Option<DVec2>| {
        Some(place? - ball).filter(|line| line.length() > venue.equipment.ball_radius)
    };

    let gesture = match (
        std::mem::take(&mut trail.shot_since),
        trail.place,
        current.gesture,
    ) {
        (true, Some(place), Gesture::Wait) => Gesture::Point(place),
        (_, _, gesture) => gesture,
    };
    let finely = match gesture {
        Gesture::Point(place) if !cue.pinned => {
            trail
                .finely_aimed_at
                .take_if(|at| at.distance(place) > JITTER);
            if let Some(line) = toward(Some(place)).filter(|_| trail.finely_aimed_at.is_none()) {
                let allowance = allowance(&cue.stroke, &settings, &venue.equipment);
                cue.stroke.aim = (line.to_angle().to_degrees() - allowance).rem_euclid(360.0);
                cue.reach = line.length();
            }
            return;
        }
        Gesture::PointFinely(place) => match (toward(earlier), toward(Some(place))) {
            (Some(from), Some(to)) => from.angle_to(to).to_degrees() * FINE_SHARE,
            _ => return,
        },
        Gesture::Wheel(notches) => notches * DEGREES_PER_NOTCH,
        Gesture::Steer(steps) => {
            (trail.place, cue.reach) = (None, f64::INFINITY);
            -steps.x * DEGREES_PER_STEP
        }
        _ => return,
    };
    trail.finely_aimed_at = trail.place.or(earlier);
    cue.stroke.aim = (cue.stroke.aim + finely).rem_euclid(360.0);
}

impl Cue {
    /// Changes the tip or the elevation, and turns the cue so that the ball's line stays.
    pub(super) fn keeping_line(
        &mut self,
        (settings, venue): (&Settings, &Venue),
        change: impl FnOnce(&mut Stroke),
    ) {
        let before = allowance(&self.stroke, settings, &venue.equipment);
        change(&mut self.stroke);
        self.stroke.aim += before - allowance(&self.stroke, settings, &venue.equipment);
    }
}

/// Degrees by which the ball leaves to the left of the cue, if the player is helped with that.
fn allowance(stroke: &Stroke, settings: &Settings, equipment: &Equipment) -> f64 {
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
