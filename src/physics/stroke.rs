//! The cue's impact on the cue ball.

use super::ball::SPIN_RESPONSE;
use super::motion::meet_slate;
use super::{Ball, DVec2, DVec3, Equipment};

/// kg. A 19 oz playing cue.
const CUE_MASS: f64 = 0.54;

/// kg. The part of the shaft that moves sideways with the tip, and so causes squirt. Fitted to
/// Alciatore's 2.5° at 0.51 in of offset (Billiards Digest, September 2007).
const CUE_END_MASS: f64 = 0.00845;

/// Degrees. Between these elevations the cue comes to stand in the way of the ball's rebound from
/// the slate, which turns a jump into a massé. Assumed, not measured.
const TRAPPING_ELEVATIONS: [f64; 2] = [55.0, 75.0];

/// One stroke of the cue.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stroke {
    /// Where the cue points, in degrees anticlockwise from +x.
    pub aim: f64,
    /// The cue's speed, not the ball's, in m/s.
    pub speed: f64,
    /// The contact point as the player sees it, right and up, in ball radii.
    pub tip: DVec2,
    /// The butt's rise above level, in degrees.
    pub elevation: f64,
}

impl Stroke {
    /// The tip slips beyond this distance from the centre, in ball radii.
    pub const MISCUE_LIMIT: f64 = 0.5;
    /// In degrees.
    pub const MAX_ELEVATION: f64 = 85.0;

    /// The ball just after this stroke and after the slate's answer to a raised cue.
    pub fn strike(&self, mut ball: Ball, equipment: &Equipment) -> Ball {
        let (aim_sin, aim_cos) = libm::sincos(self.aim.to_radians());
        let (rise_sin, rise_cos) = libm::sincos(self.elevation.to_radians());
        let level = DVec3::new(aim_cos, aim_sin, 0.0);
        let right = DVec3::new(aim_sin, -aim_cos, 0.0);
        let along = level * rise_cos - DVec3::Z * rise_sin;
        let up = level * rise_sin + DVec3::Z * rise_cos;

        let offset_squared = self.tip.length_squared().min(1.0);
        let depth = (1.0 - offset_squared).sqrt();
        let side = right * self.tip.x + up * self.tip.y - along * depth;

        let closing = (self.speed - ball.surface_velocity(side).dot(along)).max(0.0);
        let yielding = 1.0 + ball.mass / CUE_MASS + SPIN_RESPONSE * offset_squared;
        let push = (1.0 + equipment.tip_restitution) * closing / yielding;
        // The gripping tip is carried sideways by the turning ball, and pushes back.
        let squirt = SPIN_RESPONSE * self.tip.x * depth
            / (1.0 + ball.mass / CUE_END_MASS + SPIN_RESPONSE * depth * depth);
        ball.kick(side, (along - right * squirt) * push);

        if ball.position.z <= 0.0 {
            let [free, trapped] = TRAPPING_ELEVATIONS;
            let freedom = ((trapped - self.elevation) / (trapped - free)).clamp(0.0, 1.0);
            meet_slate(&mut ball, equipment.slate_restitution * freedom, equipment);
        }
        ball
    }
}
