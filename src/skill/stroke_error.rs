//! The size of a player's error on one stroke.

use glam::DVec2;

use super::ErrorSample;
use crate::physics::Stroke;

/// The softest that a stroke can come out, in m/s.
const SOFTEST: f64 = 0.05;
/// The hardest, which is the shot format's limit.
const HARDEST: f64 = 20.0;
/// Keeps a clamped tip inside its limit after rounding.
const JUST_INSIDE: f64 = 1.0 - 1e-9;

/// How many times worse the speed is judged in a lapse.
const LAPSE_SPEED: f64 = 2.0;

/// Standard deviations of independent normal errors.
#[derive(Clone, Copy, Debug)]
pub struct StrokeError {
    /// Degrees.
    pub aim: f64,
    /// Degrees.
    pub elevation: f64,
    /// Metres a second, of the cue.
    pub speed: f64,
    /// No deviation, but the mean of the error of speed, in its deviations.
    pub overrun: f64,
    /// Metres, across and up.
    pub tip: DVec2,
    /// The degrees by which the cue turns for each radius that its tip strays to the right. It
    /// pivots on the bridge, which makes up for the squirt and leaves the spin.
    pub aim_per_side: f64,
    pub lapse: Lapse,
    /// No deviation, but the farthest from the centre that the tip lands, in ball radii.
    pub widest_tip: f64,
}

/// A stroke that is played without attention.
#[derive(Clone, Copy, Debug)]
pub struct Lapse {
    pub chance: f64,
    /// The degrees of error that it adds.
    pub aim: f64,
}

impl Lapse {
    pub const NEVER: Self = Self {
        chance: 0.0,
        aim: 0.0,
    };
}

impl StrokeError {
    /// The valid stroke that comes out when `intended` is off by `sample`, on a ball of `radius`.
    pub fn apply(&self, intended: &Stroke, sample: &ErrorSample, radius: f64) -> Stroke {
        let (lapse_aim, speed_error) = match sample.attention < self.lapse.chance {
            true => (sample.lapse_aim * self.lapse.aim, LAPSE_SPEED * self.speed),
            false => (0.0, self.speed),
        };
        let off = sample.tip * self.tip / radius;
        let tip = intended.tip + off;
        let too_hard = sample.speed * speed_error + self.overrun * self.speed;
        Stroke {
            aim: intended.aim + sample.aim * self.aim + off.x * self.aim_per_side + lapse_aim,
            speed: (intended.speed + too_hard).clamp(SOFTEST, HARDEST),
            tip: tip.clamp_length_max(self.widest_tip * JUST_INSIDE),
            elevation: (intended.elevation + sample.elevation * self.elevation)
                .clamp(0.0, Stroke::MAX_ELEVATION),
        }
    }
}
