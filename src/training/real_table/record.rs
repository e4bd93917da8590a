//! All that is kept of a player's game at a real table. Nothing of it is mixed with play on the screen.

use serde::{Deserialize, Serialize};

use super::difficulty::Difficulty;
use super::{Card, Course, Exercise, RealTables, Skill, Week};
use crate::calendar::Day;
use crate::files::shot::TableChoice;
use crate::files::store::{Document, Salvage};
use crate::rules::Game;
use crate::skill::Rating;
use crate::training::my_table::MyTables;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct RealRecord {
    /// For pool, if one has been chosen.
    pub table: Option<TableChoice>,
    /// None follows the units.
    pub paper: Option<Paper>,
    /// Whether the practice table's coach advises for this game.
    pub tunes_coach: bool,
    pub week: Option<Week>,
    /// What is on the screen. A phone may close the game between two shots.
    pub showing: Option<Exercise>,
    /// From the oldest.
    entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Paper {
    A4,
    Letter,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Entry {
    Round(Box<RealRound>),
    Match(NotedMatch),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RealRound {
    pub id: u32,
    /// Of its latest try.
    pub day: Day,
    pub exercise: Exercise,
    pub table: TableChoice,
    pub tries: Vec<Try>,
    /// None until it is over.
    pub score: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Try {
    pub outcome: Outcome,
    /// What it is evidence of, and how hard the shot was as it was set out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rated: Option<(Skill, Difficulty)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Outcome {
    Made,
    Missed,
    /// Missed only because the cue ball stopped short of its zone, or ran past it.
    Short,
    Long,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NotedMatch {
    pub id: u32,
    pub day: Day,
    pub game: Game,
    /// It may be empty.
    pub opponent: String,
    /// Only with it does the match count toward the player's own.
    pub rating: Option<Rating>,
    /// Racks.
    pub won: u8,
    pub lost: u8,
}

impl NotedMatch {
    /// In characters.
    pub(crate) const LONGEST_NAME: usize = 24;
    pub(crate) const MOST_RACKS: u8 = 50;

    fn check(&self) -> Result<(), String> {
        let is_sound = self.opponent.chars().count() <= Self::LONGEST_NAME
            && (1..=Self::MOST_RACKS).contains(&self.won.max(self.lost))
            && self
                .rating
                .is_none_or(|it| (Rating::LOWEST..=Rating::HIGHEST).contains(&it));
        is_sound
            .then_some(())
            .ok_or("a match's name, rating or score is out of range".into())
    }
}

impl RealRound {
    pub(crate) fn new(course: &Course, id: u32, day: Day) -> Self {
        Self {
            id,
            day,
            exercise: course.exercise.clone(),
            table: course.table(),
            tries: Vec::new(),
            score: None,
        }
    }

    /// `card` is that of the level that is due. A round that is over takes no more.
    pub(crate) fn note(&mut self, course: &Course, card: &Card, outcome: Outcome, day: Day) {
        let before = course.standing(&self.tries);
        if !before.is_over {
            let rated = course.stations[before.station].skill.zip(card.difficulty);
            self.tries.push(Try { outcome, rated });
            let after = course.standing(&self.tries);
            (self.day, self.score) = (day, after.is_over.then_some(after.score));
        }
    }

    pub(crate) fn undo(&mut self) {
        self.tries.pop();
        self.score = None;
    }

    pub(crate) fn made(&self) -> usize {
        self.tries
            .iter()
            .filter(|it| it.outcome == Outcome::Made)
            .count()
    }
}

impl Entry {
    fn id(&self) -> u32 {
        match self {
            Self::Round(round) => round.id,
            Self::Match(noted) => noted.id,
        }
    }

    pub(super) fn day(&self) -> Day {
        match self {
            Self::Round(round) => round.day,
            Self::Match(noted) => noted.day,
        }
    }
}

impl Default for RealRecord {
    fn default() -> Self {
        Self {
            table: None,
            paper: None,
            tunes_coach: true,
            week: None,
            showing: None,
            entries: Vec::new(),
        }
    }
}

impl RealRecord {
    pub(crate) fn tables<'a>(&self, own: &'a MyTables) -> RealTables<'a> {
        let chosen = self.table;
        RealTables { chosen, own }
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(crate) fn rounds(&self) -> impl DoubleEndedIterator<Item = &RealRound> {
        self.entries.iter().filter_map(|entry| match entry {
            Entry::Round(round) => Some(&**round),
            Entry::Match(_) => None,
        })
    }

    pub(crate) fn matches(&self) -> impl DoubleEndedIterator<Item = &NotedMatch> {
        self.entries.iter().filter_map(|entry| match entry {
            Entry::Match(noted) => Some(noted),
            Entry::Round(_) => None,
        })
    }

    pub(crate) fn finished(
        &self,
        exercise: &Exercise,
    ) -> impl DoubleEndedIterator<Item = &RealRound> {
        self.rounds()
            .filter(move |it| it.score.is_some() && it.exercise == *exercise)
    }

    /// Of the finished rounds, on any table.
    pub(crate) fn scores(&self, course: &Course) -> Vec<u32> {
        self.finished(&course.exercise)
            .filter_map(|it| it.score)
            .collect()
    }

    /// The latest round of this course, if it was left in the middle.
    pub(crate) fn unfinished(&self, course: &Course) -> Option<&RealRound> {
        let latest = self
            .rounds()
            .rfind(|it| it.exercise == course.exercise && it.table == course.table());
        latest.filter(|it| it.score.is_none() && !course.standing(&it.tries).is_over)
    }

    /// In place of the one with its id. A round without a try is not kept.
    pub(crate) fn keep(&mut self, entry: Entry) {
        self.forget(entry.id());
        if !matches!(&entry, Entry::Round(round) if round.tries.is_empty()) {
            self.entries.push(entry);
        }
    }

    pub(crate) fn forget(&mut self, id: u32) {
        self.entries.retain(|it| it.id() != id);
    }
}

impl Document for RealRecord {
    const FILE: &'static str = "real-table.json";
    const VERSION: u64 = 1;
    const SALVAGE: Salvage = Salvage::ItemsOf("entries");

    fn check(&self) -> Result<(), String> {
        if let Some(table) = self.table {
            table.table().map_err(|error| error.to_string())?;
            if !RealTables::is_for_pool(&table) {
                return Err("`table` must be a pool table".into());
            }
        }
        self.week.iter().try_for_each(Week::check)?;
        self.showing.iter().try_for_each(Exercise::check)?;
        self.rounds().try_for_each(|it| it.exercise.check())?;
        self.matches().try_for_each(NotedMatch::check)
    }
}
