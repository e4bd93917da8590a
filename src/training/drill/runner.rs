//! Playing and judging strokes at one level.

use super::{DrillLevel, Miss};
use crate::physics::{Simulator, Stroke};
use crate::rules::{CUE, Lineup, Playfield, ShotFacts, cue_body};
use crate::skill::{ErrorSample, Precision};

pub(crate) struct LevelRunner<'a> {
    pub(super) level: &'a DrillLevel,
    pub(super) lineup: Lineup<'a>,
    /// Whose margin for error a stroke is chosen by.
    pub(super) precision: Precision,
    simulator: Simulator,
}

impl<'a> LevelRunner<'a> {
    pub(crate) fn new(level: &'a DrillLevel, field: &'a Playfield) -> Self {
        Self {
            level,
            lineup: Lineup {
                field,
                balls: level.balls.clone(),
                numbers: level.numbers.iter().map(|&number| number.into()).collect(),
            },
            precision: Precision::Tournament,
            simulator: Simulator::default(),
        }
    }

    pub(crate) fn for_player(self, precision: Precision) -> Self {
        Self { precision, ..self }
    }

    /// How the player's tries at `meant` end, one for each sample of their error.
    pub(crate) fn tries(
        &mut self,
        meant: Stroke,
        samples: &[ErrorSample],
    ) -> Vec<Result<(), Miss>> {
        let Lineup { field, balls, .. } = &self.lineup;
        let strokes = self.precision.strokes(field, balls, CUE, meant, samples);
        strokes.into_iter().map(|it| self.play(it)).collect()
    }

    pub(crate) fn play(&mut self, stroke: Stroke) -> Result<(), Miss> {
        let facts = self.facts(stroke)?;
        self.judge(&facts)
    }

    pub(super) fn facts(&mut self, stroke: Stroke) -> Result<ShotFacts, Miss> {
        (self.lineup.play(&mut self.simulator, stroke)).map_err(|_| Miss::Unfinished)
    }

    pub(super) fn judge(&self, facts: &ShotFacts) -> Result<(), Miss> {
        self.level.judge(facts, &self.lineup)
    }

    /// The level's own stroke, if it can be played as it is written and still works.
    pub(crate) fn own_solution(&mut self) -> Option<Stroke> {
        self.level.solution.filter(|&stroke| self.solves(stroke))
    }

    /// As the game plays it, with the cue risen over whatever is behind the cue ball.
    pub(crate) fn raised(&self, stroke: Stroke) -> Option<Stroke> {
        cue_body::raised(self.lineup.field, &self.lineup.balls, CUE, stroke).ok()
    }

    fn solves(&mut self, stroke: Stroke) -> bool {
        self.is_clean(&stroke) && self.play(stroke).is_ok()
    }

    /// Whether a referee would let it stand. No other stroke is worth teaching.
    pub(super) fn is_clean(&self, stroke: &Stroke) -> bool {
        let Lineup { field, balls, .. } = &self.lineup;
        cue_body::passes_through(field, balls, CUE, stroke).is_none()
            && !cue_body::is_double_hit(field, balls, CUE, stroke)
    }
}
