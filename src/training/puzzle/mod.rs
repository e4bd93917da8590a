//! Puzzles: a position from play and something to bring off in it, judged by the result alone.

mod compose;
mod daily;
mod library;
mod record;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::files::shot::{self, ShotStroke, TableChoice};
use crate::opponent::PRO;
use crate::physics::{Simulator, Stroke, TableName};
use crate::rules::{Call, Foul, Game, Lineup, Playfield, ShotFacts, Situation, Stage, judge};
use crate::search::SightLines;
use crate::skill::Rating;
use crate::text_key::{Described, described};
pub(crate) use compose::mistakes;
pub(crate) use library::{SHIPPED, daily, games, line_of};
pub(crate) use record::PuzzleRecord;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Puzzle {
    pub theme: Theme,
    /// A player of this rating brings off the solution half the time.
    pub rating: Rating,
    table: TableChoice,
    pub start: Situation,
    /// One of the ways. A run has as many balls as this has strokes.
    pub solution: Vec<ShotStroke>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Theme {
    /// Pot a ball with every shot.
    Run,
    /// Make a legal shot from a snooker.
    Escape,
    /// Leave a snooker.
    Safety,
}

/// Which of the shipped puzzles are wanted. None is any.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct PuzzleFilter {
    pub game: Option<Game>,
    pub theme: Option<Theme>,
}

impl PuzzleFilter {
    pub(crate) fn admits(self, puzzle: &Puzzle) -> bool {
        self.game.is_none_or(|game| game == puzzle.start.game)
            && self.theme.is_none_or(|theme| theme == puzzle.theme)
    }
}

/// Where a puzzle comes from, which decides what solving it counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum PuzzleSet {
    Rated,
    Daily,
    Mistakes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Failure {
    Foul(Foul),
    NothingPotted,
    NoSnooker,
    RackLost,
}

impl Theme {
    pub(crate) fn title(self) -> Described {
        match self {
            Self::Run => described!("puzzles-run"),
            Self::Escape => described!("puzzles-escape"),
            Self::Safety => described!("puzzles-safety"),
        }
    }

    pub(crate) const ALL: [Self; 3] = [Self::Run, Self::Escape, Self::Safety];

    /// What a shot leaves, if it does what is asked. Whichever ball drops counts as called.
    fn judge(
        self,
        sight: &SightLines,
        field: &Playfield,
        before: &Situation,
        facts: &ShotFacts,
    ) -> Result<Situation, Failure> {
        let pottable = before.game.pottable(before);
        let call = match facts.pots().find(|it| pottable.contains(it.0)) {
            Some((ball, pocket)) if self != Self::Safety => Call::Pot { ball, pocket },
            _ => Call::Safety,
        };
        let verdict = judge(field, before, call, facts);
        let goes_on = verdict.next.is_held_by(before.player);
        match (self, verdict.foul, verdict.next) {
            (_, Some(foul), _) => Err(Failure::Foul(foul)),
            (_, _, next) if next.winner().is_some() => {
                goes_on.then_some(next).ok_or(Failure::RackLost)
            }
            (Self::Run, ..) if !goes_on => Err(Failure::NothingPotted),
            (Self::Safety, _, next) if goes_on || sight.snooker(&next).is_none() => {
                Err(Failure::NoSnooker)
            }
            (.., next) => Ok(next),
        }
    }
}

impl Puzzle {
    pub(crate) fn field(&self) -> Playfield {
        // A stored puzzle's table has been checked.
        (self.table.playfield()).unwrap_or_else(|_| Playfield::standard(TableName::NineFoot))
    }

    /// Names it in a record, whatever its place in the list.
    pub(crate) fn id(&self) -> u32 {
        let places = self.start.layout.iter().flat_map(|it| it.1.to_array());
        crc32fast::hash(&Vec::from_iter(places.flat_map(f64::to_le_bytes)))
    }

    /// Judges the shot that follows `shots` others. It leaves the next position, or none if the
    /// puzzle is solved.
    pub(crate) fn after(
        &self,
        field: &Playfield,
        before: &Situation,
        shots: usize,
        stroke: Stroke,
    ) -> Result<Option<Situation>, Failure> {
        let facts = Lineup::new(field, &before.layout).play(&mut Simulator::default(), stroke);
        let next = self.theme.judge(
            &SightLines::new(field, &PRO),
            field,
            before,
            &facts.unwrap_or_default(),
        )?;
        Ok((shots + 1 < self.solution.len() && next.stage == Stage::Shot).then_some(next))
    }

    pub(crate) fn check(&self) -> Result<(), String> {
        let field = self.table.playfield().map_err(|error| error.to_string())?;
        self.start.check(&field).map_err(|flaw| flaw.to_string())?;
        for &stroke in &self.solution {
            shot::check_stroke(stroke.into()).map_err(|error| error.to_string())?;
        }
        let is_playable = self.start.stage == Stage::Shot && self.start.in_hand.is_none();
        (is_playable && !self.solution.is_empty())
            .then_some(())
            .ok_or("a puzzle has no shot to play".into())
    }
}
