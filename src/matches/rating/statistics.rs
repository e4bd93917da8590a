//! What a player has tried and made, and what they do worst for their rating.

use std::ops::Add;

use serde::{Deserialize, Serialize};

use super::{Attempt, AttemptKind};
use crate::math::sigmoid;

/// The bounds between the groups of pots: metres for both balls together, and degrees.
pub const DISTANCES: [f64; 2] = [1.0, 1.7];
pub const CUTS: [f64; 2] = [15.0, 35.0];
/// The drill for a player whose weakest skill is not known yet.
pub const FIRST_DRILL: &str = "stop";
/// A skill is not judged on fewer attempts.
const FEWEST_ATTEMPTS: u32 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tally {
    pub tried: u32,
    pub made: u32,
    /// What a player of the same rating would have made.
    expected: f64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Statistics {
    /// By distance, and then by cut.
    pots: [[Tally; CUTS.len() + 1]; DISTANCES.len() + 1],
    pub position: Tally,
    pub safeties: Tally,
    pub breaks: Tally,
    /// Of the racks: those won in one visit of several shots, and those won at all.
    pub run_outs: Tally,
    pub racks: Tally,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weakness {
    LongPots,
    Cuts,
    Position,
    Safeties,
    Breaks,
}

impl Tally {
    pub(super) fn count(&mut self, made: bool, expected: f64) {
        *self = *self
            + Self {
                tried: 1,
                made: made.into(),
                expected,
            };
    }

    pub fn share(self) -> Option<f64> {
        (self.tried > 0).then(|| (f64::from(self.made) / f64::from(self.tried)).min(1.0))
    }

    /// Above what was expected, in standard deviations.
    fn z_score(self) -> f64 {
        let variance = self.expected * (1.0 - self.expected / f64::from(self.tried));
        (f64::from(self.made) - self.expected) / variance.max(0.25).sqrt()
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            tried: self.tried.saturating_add(other.tried),
            made: self.made.saturating_add(other.made),
            expected: self.expected + other.expected,
        }
    }
}

impl Statistics {
    pub(super) fn count(&mut self, attempt: &Attempt, rating: f64) {
        let group = |bounds: &[f64], value| bounds.partition_point(|&bound| bound < value);
        let tally = match attempt.kind {
            AttemptKind::Pot => {
                &mut self.pots[group(&DISTANCES, attempt.distance)][group(&CUTS, attempt.cut)]
            }
            AttemptKind::Position => &mut self.position,
            AttemptKind::Safety => &mut self.safeties,
            AttemptKind::Break => &mut self.breaks,
        };
        tally.count(attempt.made, sigmoid(attempt.log_odds(rating)));
    }

    pub fn pots_at_distance(&self, group: usize) -> Tally {
        self.pots[group]
            .into_iter()
            .fold(Tally::default(), Add::add)
    }

    pub fn pots_with_cut(&self, group: usize) -> Tally {
        self.pots
            .iter()
            .map(|row| row[group])
            .fold(Tally::default(), Add::add)
    }

    pub fn weakest(&self) -> Option<Weakness> {
        let skills = [
            (Weakness::LongPots, self.pots_at_distance(DISTANCES.len())),
            (Weakness::Cuts, self.pots_with_cut(CUTS.len())),
            (Weakness::Position, self.position),
            (Weakness::Safeties, self.safeties),
            (Weakness::Breaks, self.breaks),
        ];
        let known = skills
            .into_iter()
            .filter(|it| it.1.tried >= FEWEST_ATTEMPTS);
        known
            .min_by(|a, b| a.1.z_score().total_cmp(&b.1.z_score()))
            .map(|it| it.0)
    }
}

impl Weakness {
    /// The id of the shipped drill that trains it.
    pub fn drill(self) -> &'static str {
        match self {
            Self::LongPots => "long-pot",
            Self::Cuts => "cut",
            Self::Position => "one-rail",
            Self::Safeties => "safety",
            Self::Breaks => "ghost",
        }
    }
}
