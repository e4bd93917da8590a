//! How often players of each rating make a shot, found by playing it with their errors.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::math::{Rng, log_odds, sigmoid};
use crate::rules::Playfield;
use crate::skill::{ErrorSample, Person, Precision, Rating};
use crate::training::drill::{DrillLevel, LevelRunner, Miss, ZoneMiss};

/// Closer at the top, where a point of rating is more of steadiness.
const RATINGS: [u16; 7] = [100, 250, 400, 550, 700, 800, 900];
const TRIALS: usize = 240;
const SEED: u64 = 2;
/// Anyone may fluke a ball, set it badly or press the wrong button, so no try is surer than this.
const LEAST_SURPRISE: f64 = 0.02;

/// In thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Difficulty {
    made: [u16; RATINGS.len()],
    /// Of the misses that stop short of a zone or run past it, those that run past: for a player
    /// who hits a standard deviation too softly, neither, and as much too hard.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    long: Option<[u16; 3]>,
}

impl Difficulty {
    /// None for a level without a stroke.
    pub(super) fn of(level: &DrillLevel, field: &Playfield) -> Option<Self> {
        let stroke = level.solution?;
        let samples = ErrorSample::low_discrepancy(TRIALS, &mut Rng::seed_from_u64(SEED));
        let tries = |rating: u16, overrun: f64| {
            let mut person = Person::from(Rating(rating).steadiness());
            person.habits.overrun = overrun;
            let runner = LevelRunner::new(level, field);
            runner
                .for_player(Precision::Human(person))
                .tries(stroke, &samples)
        };
        let made = RATINGS.map(|it| thousandths(tries(it, 0.0).iter().flatten().count(), TRIALS));
        // Levels go up and down until a player makes about half.
        let even = (0..made.len()).min_by_key(|&it| made[it].abs_diff(500))?;
        let long = |overrun| {
            let tries = tries(RATINGS[even], overrun);
            let count = |pace| {
                (tries
                    .iter()
                    .filter(|it| matches!(it, Err(Miss::OutsideZone(_, way)) if *way == pace)))
                .count()
            };
            let [short, long] = [ZoneMiss::Short, ZoneMiss::Long].map(count);
            thousandths(long + 1, short + long + 2)
        };
        let long = level.goal.zone.map(|_| [-1.0, 0.0, 1.0].map(long));
        Some(Self { made, long })
    }

    pub(super) fn chance(&self, rating: f64) -> f64 {
        between(&RATINGS.map(f64::from), &self.made, rating)
    }

    /// That a miss of pace is a long one.
    pub(super) fn chance_of_long(&self, overrun: f64) -> Option<f64> {
        Some(between(&[-1.0, 0.0, 1.0], &self.long?, overrun))
    }
}

fn thousandths(count: usize, of: usize) -> u16 {
    (1000.0 * count as f64 / of as f64).round() as u16
}

/// Linear in the log odds.
fn between(knots: &[f64], thousandths: &[u16], at: f64) -> f64 {
    let next = knots
        .partition_point(|&it| it < at)
        .clamp(1, knots.len() - 1);
    let [low, high] = [next - 1, next]
        .map(|it| log_odds((f64::from(thousandths[it]) / 1000.0).clamp(0.003, 0.997)));
    let share = (at - knots[next - 1]) / (knots[next] - knots[next - 1]);
    LEAST_SURPRISE + (1.0 - 2.0 * LEAST_SURPRISE) * sigmoid(low + share * (high - low))
}
