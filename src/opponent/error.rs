//! The difference between the stroke that a player means and the one that it plays.

use std::f64::consts::TAU;

use glam::DVec2;
use rand::{RngExt, SeedableRng};

use super::angles::unit;
use super::demands::Demands;
use super::stroke_error::StrokeError;
use super::{Rating, Rng, Steadiness};
use crate::physics::{Ball, Stroke};
use crate::rules::{Playfield, cue_body};

/// Squirt for each metre that the tip is off centre, in degrees: about 2.4° at the miscue limit.
const SQUIRT_PER_METRE: f64 = 170.0;
/// The softest that a stroke can come out, in m/s.
const SOFTEST: f64 = 0.05;
/// The hardest, which is the shot format's limit.
const HARDEST: f64 = 20.0;
/// Keeps a clamped tip inside its limit after rounding.
const JUST_INSIDE: f64 = 1.0 - 1e-9;
/// The cue speed of the stroke by which a player's accuracy is summed up, in m/s.
const USUAL_SPEED: f64 = 2.0;

/// The error of the computer-pool tournaments.
const TOURNAMENT: StrokeError = StrokeError {
    aim: 0.125,
    elevation: 0.1,
    speed: 0.075,
    tip: 0.5e-3,
    widest_tip: Stroke::MISCUE_LIMIT,
};

/// The error of a snooker professional on a soft stroke, set so that `pro` makes nine pots in ten.
const SNOOKER: StrokeError = StrokeError {
    aim: 0.09,
    elevation: 0.1,
    speed: 0.014,
    tip: 0.4e-3,
    widest_tip: Stroke::MISCUE_LIMIT,
};
/// The share of the cue's speed that adds to that error of speed.
const SNOOKER_SPEED_SHARE: f64 = 0.028;
/// The cue speed that doubles the variance of its aim and tip, in m/s.
const SNOOKER_HARD: f64 = 4.0;

/// How a player's strokes stray.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Precision {
    /// As a person's do.
    Human(Steadiness),
    /// By the same error on every shot, and never into a miscue.
    Tournament,
    /// As little as a snooker table's pockets demand, and never into a miscue.
    Snooker,
}

impl Precision {
    /// `count` strokes that stand for all the ways in which `meant` can come out.
    pub fn spread(
        self,
        field: &Playfield,
        balls: &[Ball],
        cue: usize,
        meant: Stroke,
        count: usize,
        seed: u64,
    ) -> Vec<Stroke> {
        let attempts = Attempts::new(self, field, balls, cue, meant);
        let slips = Slip::even_spread(count, &mut Rng::seed_from_u64(seed));
        let strokes = slips
            .iter()
            .map(|slip| attempts.stroke(field, balls, cue, slip));
        strokes.take(count).collect()
    }

    /// The standard deviation of the cue ball's line on a plain shot, in radians.
    pub(super) fn scatter(self) -> f64 {
        let usual = Stroke {
            speed: USUAL_SPEED,
            ..Stroke::default()
        };
        let error = self.error(&usual, Demands::default);
        let errors = DVec2::new(error.aim, error.tip * SQUIRT_PER_METRE);
        errors.length().to_radians()
    }

    fn error(self, meant: &Stroke, demands: impl FnOnce() -> Demands) -> StrokeError {
        match self {
            Self::Human(steadiness) => steadiness.error(meant, &demands()),
            Self::Tournament => TOURNAMENT,
            Self::Snooker => {
                let strain = DVec2::new(1.0, meant.speed / SNOOKER_HARD).length();
                StrokeError {
                    aim: SNOOKER.aim * strain,
                    tip: SNOOKER.tip * strain,
                    speed: SNOOKER.speed + SNOOKER_SPEED_SHARE * meant.speed,
                    ..SNOOKER
                }
            }
        }
    }
}

impl From<Rating> for Precision {
    fn from(rating: Rating) -> Self {
        Self::Human(rating.steadiness())
    }
}

impl Precision {
    /// The stroke that comes out when a player means `meant`. It may miscue. It rises over
    /// whatever is in its way, and is `meant` itself if no elevation clears that.
    pub fn deliver(
        self,
        field: &Playfield,
        balls: &[Ball],
        cue: usize,
        meant: Stroke,
        seed: u64,
    ) -> Stroke {
        let slip = Slip::random(&mut Rng::seed_from_u64(seed));
        Attempts::new(self, field, balls, cue, meant).stroke(field, balls, cue, &slip)
    }
}

impl StrokeError {
    /// The valid stroke that comes out when `intended` slips, on a ball of `radius`.
    pub fn apply(&self, intended: &Stroke, slip: &Slip, radius: f64) -> Stroke {
        let [aim, speed, right, up, elevation, _] = slip.0;
        let tip = intended.tip + DVec2::new(right, up) * (self.tip / radius);
        Stroke {
            aim: intended.aim + aim * self.aim,
            speed: (intended.speed + speed * self.speed).clamp(SOFTEST, HARDEST),
            tip: tip.clamp_length_max(self.widest_tip * JUST_INSIDE),
            elevation: (intended.elevation + elevation * self.elevation)
                .clamp(0.0, Stroke::MAX_ELEVATION),
        }
    }
}

/// One player's attempts at one stroke.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attempts {
    meant: Stroke,
    pub error: StrokeError,
}

impl Attempts {
    pub fn new(
        precision: Precision,
        field: &Playfield,
        balls: &[Ball],
        cue: usize,
        meant: Stroke,
    ) -> Self {
        let meant = cue_body::raised(field, balls, cue, meant).unwrap_or(meant);
        let error = precision.error(&meant, || Demands::of(field, balls, cue, &meant));
        Self { meant, error }
    }

    /// A cue that strays toward a ball or a rail rides over it.
    pub fn stroke(&self, field: &Playfield, balls: &[Ball], cue: usize, slip: &Slip) -> Stroke {
        let strayed = self.error.apply(&self.meant, slip, balls[cue].radius);
        cue_body::raised(field, balls, cue, strayed).unwrap_or(self.meant)
    }
}

/// Standard normal numbers, one for each way in which a stroke can be off.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slip([f64; 6]);

impl Slip {
    pub fn random(rng: &mut Rng) -> Self {
        Self::from_uniform(rng.random())
    }

    /// Slips for trying strokes. They come in opposite pairs and are spread evenly (a Kronecker
    /// sequence), so that a few stand for the whole distribution better than random ones do.
    pub fn even_spread(count: usize, rng: &mut Rng) -> Vec<Self> {
        let steps = [2.0_f64, 3.0, 7.0, 11.0, 13.0, 19.0].map(f64::sqrt);
        let start: [f64; 6] = rng.random();
        (0..count.div_ceil(2))
            .flat_map(|pair| {
                let point = |axis: usize| (start[axis] + pair as f64 * steps[axis]).fract();
                let slip = Self::from_uniform(std::array::from_fn(point));
                [slip, Self(slip.0.map(|normal| -normal))]
            })
            .collect()
    }

    fn from_uniform(uniform: [f64; 6]) -> Self {
        let [a, b, c] = [0, 2, 4].map(|at| normal_pair(uniform[at], uniform[at + 1]));
        Self([a.x, a.y, b.x, b.y, c.x, c.y])
    }
}

/// Two independent standard normal numbers.
pub(super) fn normals(rng: &mut Rng) -> DVec2 {
    normal_pair(rng.random(), rng.random())
}

/// The Box-Muller transform of two numbers in [0, 1).
fn normal_pair(size: f64, turn: f64) -> DVec2 {
    unit(turn * TAU) * (-2.0 * libm::log(1.0 - size)).sqrt()
}
