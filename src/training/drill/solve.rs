//! Finds the stroke that solves a level with the most room for error.

use rand::SeedableRng;

use super::{LevelRunner, Miss};
use crate::math::Rng;
use crate::physics::Stroke;
use crate::rules::CUE;
use crate::search::{FreeStrokes, Round, Scorer, TrialTally, round, screen, successive_halving};
use crate::skill::ErrorSample;

const RANDOM_STROKES: usize = 100_000;
/// Simulations with error behind a reported margin.
const TRIALS: usize = 400;
/// The easiest strokes that work are those that barely do, so many are tried with error.
const SHORTLIST: Round = round(1000, 0, 32);
const CLIMB: [Round; 24] = [round(16, 64, 32); 24];
/// A few trials cannot see a rare miss, so the best are improved once more with many.
const POLISH: [Round; 8] = [round(8, 16, TRIALS); 8];
/// For a stroke that only needs a new aim and speed.
const RETUNE: [Round; 24] = [round(2, 8, 32); 24];
/// For one that may be well off: steps of aim to either side, their degrees, and shares of its speed.
const SWEEP_STEPS: i32 = 40;
const SWEEP_STEP: f64 = 0.12;
const SWEEP_SPEEDS: [f64; 5] = [1.0, 1.15, 0.88, 1.32, 1.55];
const AFTER_SWEEP: Round = round(96, 0, 16);
const SETTLE: [Round; 8] = [round(4, 8, 64); 8];
const SEED: u64 = 1;
/// A stroke that a professional makes this often is not worth a new search.
const ENOUGH_MARGIN: f64 = 0.35;

pub(crate) struct DrillCandidate {
    stroke: Stroke,
    /// Without error.
    credit: f64,
    tally: TrialTally,
}

impl<'a> LevelRunner<'a> {
    /// The share of a professional's attempts at `stroke` that succeed.
    pub(crate) fn margin(&mut self, stroke: Stroke) -> f64 {
        let mut candidate = self.candidate(stroke);
        self.run_trials(&mut candidate, &samples());
        candidate.tally.chance()
    }

    /// The level's own stroke with a new aim and speed, for balls that have been moved a little.
    pub(super) fn adapt(&mut self) -> Option<Stroke> {
        let mut generator = self.generator(true);
        let own = self.candidate(generator.playable(self.level.solution?));
        self.best_of(vec![own], &RETUNE, &mut generator)
    }

    /// The same for balls that have been moved farther, or to another table.
    pub(crate) fn reaim(&mut self) -> Option<Stroke> {
        let (own, mut generator) = (self.level.solution?, self.generator(true));
        let steps =
            (0..=2 * SWEEP_STEPS).map(|it| if it % 2 == 0 { it / 2 } else { -(it + 1) / 2 });
        let strokes = steps.flat_map(|step| {
            SWEEP_SPEEDS.map(|share| {
                generator.playable(Stroke {
                    aim: own.aim + SWEEP_STEP * f64::from(step),
                    speed: own.speed * share,
                    ..own
                })
            })
        });
        let candidates = screen(strokes.collect(), || self.twin());
        let rounds = [&[AFTER_SWEEP][..], &SETTLE].concat();
        self.best_of(candidates, &rounds, &mut generator)
    }

    fn twin(&self) -> Self {
        Self::new(self.level, self.lineup.field).for_player(self.precision)
    }

    /// A solution in round figures. The level's own keeps its tip and elevation, which are what
    /// it teaches, as long as a new aim and speed leave enough margin.
    pub(crate) fn solve(&mut self) -> Option<Stroke> {
        let adapted = self.adapt();
        if adapted.is_some_and(|it| self.margin(it) >= ENOUGH_MARGIN) {
            return adapted;
        }
        let mut generator = self.generator(false);
        let random = (0..RANDOM_STROKES).map(|_| generator.random());
        let strokes = adapted.into_iter().chain(random).collect();
        let candidates = screen(strokes, || self.twin());
        let rounds = [&[SHORTLIST][..], &CLIMB, &POLISH].concat();
        self.best_of(candidates, &rounds, &mut generator)
    }

    fn best_of(
        &mut self,
        first: Vec<DrillCandidate>,
        rounds: &[Round],
        generator: &mut FreeStrokes,
    ) -> Option<Stroke> {
        let scorer = || self.twin();
        let finalists = successive_halving(first, rounds, &samples(), generator, scorer, |_| true);
        (finalists.into_iter()).find_map(|it| (it.credit == 1.0).then_some(it.stroke))
    }

    fn generator(&self, keeps_spin: bool) -> FreeStrokes<'a> {
        FreeStrokes {
            lineup: self.lineup.clone(),
            may_elevate: self.level.goal.jump.is_some(),
            keeps_spin,
            rng: Rng::seed_from_u64(SEED),
        }
    }

    fn candidate(&mut self, stroke: Stroke) -> DrillCandidate {
        let credit =
            Some(credit(self.play(stroke))).filter(|&it| it > 0.0 && self.is_clean(&stroke));
        DrillCandidate {
            stroke,
            credit: credit.unwrap_or(0.0),
            tally: TrialTally::default(),
        }
    }
}

impl Scorer for LevelRunner<'_> {
    type Proposal = Stroke;
    type Candidate = DrillCandidate;

    fn screen(&mut self, stroke: Stroke) -> Option<DrillCandidate> {
        Some(self.candidate(stroke)).filter(|it| it.credit > 0.0)
    }

    fn run_trials(&mut self, candidate: &mut DrillCandidate, samples: &[ErrorSample]) {
        let (lineup, meant) = (self.lineup.clone(), candidate.stroke);
        (candidate.tally).extend(&lineup, self.precision, meant, samples, |errors, sample| {
            let stroke = errors.stroke(lineup.field, &lineup.balls, CUE, sample);
            let verdict = self.play(stroke);
            (credit(verdict), verdict.is_ok())
        });
    }

    fn proposal(candidate: &DrillCandidate) -> Option<Stroke> {
        Some(candidate.stroke)
    }

    /// Counts the last few misses most, so that a sure stroke beats a slightly softer one.
    fn merit(
        DrillCandidate {
            stroke,
            credit,
            tally,
        }: &DrillCandidate,
    ) -> f64 {
        if tally.trials == 0 {
            return *credit;
        }
        let shortfall = 1.0 - tally.total_value / tally.trials as f64;
        credit + 1.0 - shortfall.sqrt() - difficulty(stroke)
    }

    fn are_alike(one: &DrillCandidate, other: &DrillCandidate) -> bool {
        one.stroke == other.stroke
    }
}

fn samples() -> Vec<ErrorSample> {
    ErrorSample::low_discrepancy(TRIALS, &mut Rng::seed_from_u64(SEED))
}

/// 1 for a success, and up to a half for stopping near the zone, which gives the search a slope.
fn credit(verdict: Result<(), Miss>) -> f64 {
    match verdict {
        Ok(()) => 1.0,
        Err(Miss::OutsideZone(metres, _)) => 0.5 / (1.0 + 5.0 * metres),
        Err(_) => 0.0,
    }
}

/// The merit worth giving up for a stroke that is easier to copy: softer, and with less side.
fn difficulty(stroke: &Stroke) -> f64 {
    0.03 * stroke.speed + 0.6 * stroke.tip.x.abs() + 0.05 * stroke.tip.y.abs()
}
