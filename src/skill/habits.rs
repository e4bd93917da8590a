//! How one person's game differs from that of others with the same rating.

use serde::{Deserialize, Serialize};

use super::demands::Demands;
use crate::math::ramp;

/// From the first of these to the second, a pot becomes a long one, in metres for both balls
/// together, and a cut, in its sine.
const LONG: (f64, f64) = (1.0, 1.8);
const CUT: (f64, f64) = (0.25, 0.65);

/// All but the last are points of steadiness beyond the person's own, on shots of that kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Habits {
    pub long_pots: f64,
    pub cuts: f64,
    pub position: f64,
    pub cushions: f64,
    /// How much too hard they hit, in their own standard deviations of speed.
    pub overrun: f64,
}

impl Habits {
    /// The points of steadiness that they add to this shot's aim.
    pub(super) fn in_potting(&self, demands: &Demands) -> f64 {
        let long = ramp(demands.to_first_contact + demands.object_run, LONG);
        let cut = ramp(demands.cut_sine, CUT);
        (long * self.long_pots + cut * self.cuts) / (long + cut).max(1.0)
    }
}
