//! A player's skill: how far strokes stray, what makes a shot hard, and the rating scale.

mod curve;
mod demands;
mod habits;
mod model;
mod person;
mod precision;
mod rating;
mod sample;
mod scatter;
mod stroke_error;
#[cfg(test)]
mod tests;

pub use curve::CurveProbe;
pub use demands::Bridge;
pub use habits::Habits;
pub use model::HumanModel;
pub use person::{Person, Steadiness};
pub use precision::{Precision, StrokeDistribution};
pub use rating::{Rating, RatingScale};
pub use sample::ErrorSample;
pub use scatter::Scatter;
