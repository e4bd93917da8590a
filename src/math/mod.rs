//! Numerical methods that several modules share, with the same bits on every platform.

mod angles;
mod assignment;
mod interval;
pub mod logistic;
mod random;

pub use angles::{degrees, unit};
pub use assignment::best_assignment;
pub use interval::Ratio;
pub use random::{Rng, normal_pair, normals};

/// From 0 at `low` to 1 at `high`.
pub fn ramp(value: f64, (low, high): (f64, f64)) -> f64 {
    ((value - low) / (high - low)).clamp(0.0, 1.0)
}

/// The chance that has these log odds.
pub fn sigmoid(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}

pub fn log_odds(chance: f64) -> f64 {
    libm::log(chance / (1.0 - chance))
}

/// Narrows a range to the two sides of the point from which `is_past` holds.
pub fn bisect(mut ends: [f64; 2], halvings: u32, mut is_past: impl FnMut(f64) -> bool) -> [f64; 2] {
    for _ in 0..halvings {
        let middle = ends[0].midpoint(ends[1]);
        ends[usize::from(is_past(middle))] = middle;
    }
    ends
}
