//! Between shots each ball turns its number to the player, who cannot walk round the table to look.
//! Seen from above, a stripe that has stopped on its side is nearly all white.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::game::controls::Control;
use crate::game::mode::Mode;
use crate::game::platform::{Settings, Wake};
use crate::game::step::Step;
use crate::game::table::{Face, Orientation, OutOfPlay, Playback, Position};
use crate::game::ui::Screen;

/// The lean that is left, in radians, so that the balls do not look printed on.
const LEAN: f32 = 0.22;
/// In rad/s.
const TURNING_RATE: f32 = 5.0;
/// The usual stance, in metres: behind the cue ball, and above it.
const EYE: Vec2 = Vec2::new(0.63, 0.29);

pub(super) fn plugin(app: &mut App) {
    let is_due = |playback: Res<Playback>,
                  screen: Res<Screen>,
                  control: Res<Control>,
                  mode: Res<State<Mode>>| {
        let is_match_from_above = screen.is_overhead() && matches!(**mode, Mode::Match(_));
        !playback.is_running() && (control.is_addressing() || is_match_from_above)
    };
    app.add_systems(Update, turn.run_if(is_due).in_set(Step::Turn));
}

/// Upright for a player who aims at the ball, so that it keeps still while the cue turns.
fn facing_cue_ball(from_cue_ball: Vec2) -> Quat {
    let (way, distance) = from_cue_ball.normalize_and_length();
    let gaze = (way * (distance + EYE.x)).extend(-EYE.y);
    Transform::IDENTITY.looking_to(gaze, Vec3::Z).rotation
}

fn turn(
    balls: Query<(&Face, &Position, &mut Orientation), Without<OutOfPlay>>,
    (time, settings, screen): (Res<Time>, Res<Settings>, Res<Screen>),
    mut wake: ResMut<Wake>,
) {
    let cue_ball = balls.iter().find(|it| it.0.is_cue()).map(|it| it.1.0);
    let cue_ball = cue_ball.filter(|_| !screen.is_overhead());
    let step = match settings.reduced_motion {
        true => PI,
        false => TURNING_RATE * time.delta_secs(),
    };
    for (face, position, mut paint) in balls {
        let front = cue_ball.map(|from| facing_cue_ball((position.0 - from).as_vec3().xy()));
        // A ball has its number on both sides.
        let [front, back] = [0.0, PI]
            .map(|turn| front.unwrap_or(screen.overhead_turn()) * Quat::from_rotation_y(turn));
        let off = |upright: Quat| paint.rotation.angle_between(upright);
        let upright = if off(front) < off(back) { front } else { back };
        if matches!(face, Face::Number(_)) && off(upright) > LEAN {
            paint.rotation = paint
                .rotation
                .rotate_towards(upright, step.min(off(upright) - 0.9 * LEAN))
                .normalize();
            paint.residual_spin = 0.0;
            wake.now();
        }
    }
}
