//! What is played at a real table, as drills on that table, and where a round of it stands.

use serde::{Deserialize, Serialize};

use super::record::{Outcome, Try};
use super::{Card, CardOrder, Skill};
use crate::files::shot::{Shot, TableChoice};
use crate::physics::{Stroke, TableName};
use crate::rules::{BallSet, CUE, Lineup, Playfield, cushions_of, other};
use crate::search::can_see;
use crate::training::drill::library::Library;
use crate::training::drill::{Drill, DrillLevel, Goal, TRIES};
use crate::training::my_table::MyTables;
use crate::training::puzzle::{Puzzle, Theme};

/// The placement test: its drills, and the tries at each. They start in the middle.
const PLACEMENT: [(&str, usize); 5] = [
    ("long-pot", 12),
    ("cut", 12),
    ("follow", 8),
    ("draw", 8),
    ("speed", 8),
];
/// A puzzle has many balls to put back.
const PUZZLE_TRIES: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Exercise {
    Placement,
    /// Or a lesson, by its id.
    Drill(String),
    Puzzle(Box<Puzzle>),
    Position(Box<Shot>),
}

impl Exercise {
    pub(super) fn check(&self) -> Result<(), String> {
        match self {
            Self::Placement | Self::Drill(_) => Ok(()),
            Self::Puzzle(puzzle) => puzzle.check(),
            Self::Position(shot) => shot.check().map(drop).map_err(|it| it.to_string()),
        }
    }
}

/// The tables that the player has.
#[derive(Clone, Copy)]
pub(crate) struct RealTables<'a> {
    /// For pool.
    pub chosen: Option<TableChoice>,
    pub own: &'a MyTables,
}

impl RealTables<'_> {
    pub(crate) fn is_for_pool(table: &TableChoice) -> bool {
        !matches!(table.spec().like, TableName::Snooker | TableName::Carom)
    }

    /// The chosen one, or else the one that was measured last, or else the usual one.
    pub(crate) fn pool(self) -> TableChoice {
        (self.chosen.or(self.latest(Self::is_for_pool))).unwrap_or_default()
    }

    fn latest(self, suits: impl Fn(&TableChoice) -> bool) -> Option<TableChoice> {
        self.own.all().iter().map(|it| it.table).rfind(suits)
    }

    /// A drill that does not fit the player's table of its kind stays on its own.
    fn take(self, drill: &Drill) -> Drill {
        let table = match Self::is_for_pool(&drill.field.spec.into()) {
            true => Some(self.pool()),
            false => self.latest(|it| it.spec().like == drill.field.spec.like),
        };
        let field = table
            .and_then(|it| it.playfield().ok())
            .filter(|it| *it != drill.field);
        field
            .and_then(|it| drill.on(&it))
            .unwrap_or_else(|| drill.clone())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Course {
    pub exercise: Exercise,
    /// Never empty. Only the placement test has more than one.
    pub stations: Vec<Station>,
}

/// A course with all its cards.
pub(crate) struct SetOutCourse {
    pub course: Course,
    /// By station, and then by level.
    pub cards: Vec<Vec<Card>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Station {
    pub drill: Drill,
    /// In a lesson, those that are made.
    pub tries: usize,
    /// What its tries are evidence of.
    pub skill: Option<Skill>,
    /// In a puzzle, the balls that may be hit first, and those of them that cannot be seen.
    pub ringed: Vec<u8>,
    hidden: Vec<u8>,
    /// The other player's, which a safety hides.
    covered: Vec<u8>,
}

/// Where a round is after some tries. When it is over, where the last try was made.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Standing {
    pub station: usize,
    pub level: usize,
    /// Whether each that counts was made, at this station.
    pub made: Vec<bool>,
    pub score: u32,
    pub is_over: bool,
}

impl Station {
    fn of(drill: Drill, skill: Option<Skill>) -> Self {
        Self {
            tries: drill
                .lesson
                .map_or(TRIES, |_| drill.levels.len() - drill.start),
            drill,
            skill,
            ringed: Vec::new(),
            hidden: Vec::new(),
            covered: Vec::new(),
        }
    }

    /// Its first shot, with the goal that keeps it the same puzzle on the grid.
    fn of_puzzle(puzzle: &Puzzle, tables: RealTables) -> Option<Self> {
        let (field, start) = (puzzle.field(), &puzzle.start);
        let stroke = Stroke::from(*puzzle.solution.first()?);
        let mut drill = Drill::of_position(&Shot::of(field.spec.into(), start, Some(stroke)))?;
        let facts = Lineup::new(&field, &start.layout).play_once(stroke).ok()?;
        let level = &mut drill.levels[0];
        // The drill's balls may have other numbers than the game's.
        let numbers = |balls: BallSet| {
            let is_among = |&number: &u8| {
                start
                    .layout
                    .among(balls)
                    .any(|it| Some(it.1) == level.place_of(number))
            };
            Vec::from_iter(level.numbers.iter().copied().filter(is_among))
        };
        let is_hidden = |layout, ball| !can_see(&field, layout, ball);
        let ringed = numbers(start.targets());
        let hidden = numbers(
            start
                .targets()
                .iter()
                .filter(|&it| is_hidden(&start.layout, it))
                .collect(),
        );
        let mut theirs = *start;
        (theirs.layout, theirs.player) = (facts.layout(), other(start.player));
        let covered = numbers(
            theirs
                .targets()
                .iter()
                .filter(|&it| is_hidden(&theirs.layout, it))
                .collect(),
        );
        let goal = &mut level.goal;
        match puzzle.theme {
            Theme::Run if puzzle.solution.len() > 1 => {}
            Theme::Run => goal.zone = None,
            Theme::Escape => {
                // A ball has to reach a cushion after the hit, and it is the same one as before.
                let rails = cushions_of(CUE, facts.split_at_first_hit().1).count() as u32;
                *goal = Goal {
                    hit: goal.hit,
                    rails: Some(rails).filter(|&it| it > 0),
                    spread: (rails == 0).then_some(1),
                    ..Goal::default()
                }
            }
            Theme::Safety => goal.hide = covered.first().copied(),
        }
        Some(Self {
            tries: PUZZLE_TRIES,
            ringed,
            covered: if puzzle.theme == Theme::Safety {
                covered
            } else {
                Vec::new()
            },
            hidden: if puzzle.theme == Theme::Escape {
                hidden
            } else {
                Vec::new()
            },
            ..Self::of(tables.take(&drill), None)
        })
    }

    pub(crate) fn field(&self) -> &Playfield {
        &self.drill.field
    }

    pub(crate) fn levels(&self) -> &[DrillLevel] {
        &self.drill.levels
    }

    /// The second half of a skill's tries are from the other side, so that both are trained.
    pub(crate) fn changes_sides_after(&self) -> Option<usize> {
        let has_side = self.skill.is_some() && self.levels()[0].balls.len() > 1;
        has_side.then_some(self.tries / 2)
    }

    pub(crate) fn order(&self, level: usize) -> CardOrder {
        CardOrder {
            level: self.drill.levels[level].clone(),
            hidden: self.hidden.clone(),
            covered: self.covered.clone(),
            is_rated: self.skill.is_some(),
        }
    }
}

impl Course {
    /// None for a drill that is no longer there, or balls that are not of one set.
    pub(crate) fn of(exercise: &Exercise, library: &Library, tables: RealTables) -> Option<Self> {
        let named = |id: &str| {
            let drill = &library.drills.iter().find(|it| it.0 == id)?.1;
            Some(Station::of(tables.take(drill), Skill::of_drill(id)))
        };
        let of_test = |(id, tries)| {
            let mut station = named(id)?;
            (station.tries, station.drill.start) = (tries, station.levels().len() / 2);
            Some(station)
        };
        let stations = match exercise {
            Exercise::Placement => PLACEMENT.into_iter().map(of_test).collect::<Option<_>>()?,
            Exercise::Drill(id) => vec![named(id)?],
            Exercise::Puzzle(puzzle) => vec![Station::of_puzzle(puzzle, tables)?],
            // It was set up on the table that the player wanted.
            Exercise::Position(shot) => vec![Station::of(Drill::of_position(shot)?, None)],
        };
        let exercise = exercise.clone();
        Some(Self { exercise, stations })
    }

    pub(crate) fn table(&self) -> TableChoice {
        self.stations[0].field().spec.into()
    }

    pub(crate) fn is_lesson(&self) -> bool {
        self.stations[0].drill.lesson.is_some()
    }

    pub(crate) fn tries(&self) -> usize {
        self.stations.iter().map(|it| it.tries).sum()
    }

    pub(crate) fn standing(&self, tries: &[Try]) -> Standing {
        // A lesson stays on its step until that is made.
        let made = tries.iter().map(|it| it.outcome == Outcome::Made);
        self.after(made.filter(|&made| made || !self.is_lesson()))
    }

    pub(crate) fn perfect_score(&self) -> u32 {
        self.after(std::iter::repeat(true)).score
    }

    fn after(&self, mut made: impl Iterator<Item = bool>) -> Standing {
        let (mut index, mut earlier) = (0, 0);
        loop {
            let Station { drill, tries, .. } = &self.stations[index];
            let own = Vec::from_iter(made.by_ref().take(*tries));
            let (is_done, climb) = (own.len() == *tries, |count| {
                drill.climb(drill.start, own.iter().copied().take(count))
            });
            let score = earlier + climb(*tries).1;
            if !is_done || index + 1 == self.stations.len() {
                return Standing {
                    station: index,
                    level: climb(*tries - 1).0,
                    made: own,
                    score,
                    is_over: is_done,
                };
            }
            (index, earlier) = (index + 1, score);
        }
    }
}
