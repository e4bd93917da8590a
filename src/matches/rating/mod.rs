//! The player's own rating, read from each shot's outcome and from each rack's result.

mod attempt;
mod progress;
mod rack_summary;
mod rivalries;
mod statistics;
#[cfg(test)]
mod tests;

use glam::{DMat2, DMat3, DVec2, DVec3};
use serde::{Deserialize, Serialize};

use crate::matches::Match;
use crate::math::logistic::{Belief, BinaryOutcome};
use crate::skill::Rating;
pub use attempt::{Attempt, AttemptKind, AttemptReader};
pub use progress::{PlayKind, Progress, Standing, rated_opponent};
pub use rack_summary::RackSummary;
pub use statistics::{CUTS, DISTANCES, FIRST_DRILL, Statistics, Tally, Weakness};

/// What is believed of a new player who has said nothing, and its standard deviation.
const FIRST_GUESS: f64 = 400.0;
const FIRST_STD_DEV: f64 = 200.0;
/// How far a person's shots may look better or worse than their results, as a standard deviation.
/// It leaves the last word to the results.
const SHOT_BIAS: f64 = 35.0;
/// How far skill and that bias may each change from one rack to the next.
const DRIFT: DVec2 = DVec2::new(5.0, 2.0);
/// One rack may be a bad day or a slip of the mouse, so none lowers a rating by more points.
const LONGEST_FALL: f64 = 60.0;
const NEWTON_STEPS: usize = 8;
/// In points: Newton's method overshoots on a rack that is all misses.
const LONGEST_STEP: f64 = 150.0;

/// A normal belief about two numbers: the rating, and how much higher the shots alone would put it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RatingEstimate {
    mean: [f64; 2],
    covariance: [f64; 4],
}

impl Default for RatingEstimate {
    fn default() -> Self {
        Self::first(FIRST_GUESS)
    }
}

impl RatingEstimate {
    /// Before any rack.
    fn first(points: f64) -> Self {
        let std_dev = DVec2::new(FIRST_STD_DEV, SHOT_BIAS);
        Self {
            mean: [points, 0.0],
            covariance: DMat2::from_diagonal(std_dev * std_dev).to_cols_array(),
        }
    }

    pub fn points(&self) -> f64 {
        self.mean[0]
    }

    pub fn rating(&self) -> Rating {
        Rating::nearest(self.points())
    }

    /// One standard deviation.
    pub fn std_dev(&self) -> f64 {
        self.covariance[0].sqrt()
    }

    pub fn is_sound(&self) -> bool {
        let covariance = DMat2::from_cols_array(&self.covariance);
        self.mean.iter().all(|it| it.abs() < 1e4)
            && self.covariance.iter().all(|it| it.abs() < 1e8)
            && covariance.x_axis.x > 0.0
            && covariance.determinant() > 0.0
    }

    /// The Laplace approximation of the belief after one more rack.
    pub fn after_rack(&self, attempts: &[Attempt], rival: Rating, won: bool) -> Self {
        let result = BinaryOutcome {
            offset: -Rating::LOG_ODDS * rival.points(),
            features: DVec3::X * Rating::LOG_ODDS,
            happened: won.into(),
        };
        let shots = attempts.iter().map(|attempt| BinaryOutcome {
            offset: attempt.log_odds(0.0),
            features: DVec2::splat(attempt.log_odds(1.0) - attempt.log_odds(0.0)).extend(0.0),
            happened: attempt.made.into(),
        });
        let drifted =
            DMat2::from_cols_array(&self.covariance) + DMat2::from_diagonal(DRIFT * DRIFT);
        let prior = Belief {
            mean: DVec2::from(self.mean).extend(0.0),
            precision: DMat3::from_mat2(drifted.inverse()),
        };
        let all = Vec::from_iter(shots.chain([result]));
        let Belief { mean, precision } = prior.fitted(&all, NEWTON_STEPS, LONGEST_STEP);
        let mut covariance = DMat2::from_mat3(precision).inverse();
        // A win never lowers it. What is held back stays as doubt, so the next racks move it more.
        let least = self.points() - if won { 0.0 } else { LONGEST_FALL };
        let held_back = (least - mean.x).max(0.0);
        covariance.x_axis.x = (covariance.x_axis.x + held_back * held_back).min(drifted.x_axis.x);
        Self {
            mean: [mean.x + held_back, mean.y],
            covariance: covariance.to_cols_array(),
        }
    }
}

/// What tells one rack from another, so that none is counted twice.
fn slot_and_checksum(current: &Match) -> (String, u32) {
    let slot = current.terms().slot().id();
    let actions = Vec::from_iter(current.entries().iter().map(|entry| entry.action));
    let rack = serde_json::to_vec(&(current.situation().seed, actions)).unwrap_or_default();
    (slot.into(), crc32fast::hash(&rack))
}
