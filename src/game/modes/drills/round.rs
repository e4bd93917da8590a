//! A round's score, and what is kept of rounds.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::calendar::seconds_since_1970;
use crate::files::store::{Document, Migration, Salvage, only_gained_fields};
use crate::matches::Help;
pub(super) use crate::training::drill::TRIES;
use crate::training::drill::{Drill, DrillLevel, DrillShot, Miss};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Round {
    /// Whether each try so far made its level. A lesson forgets those that did not.
    pub(super) made: Vec<bool>,
    pub(super) help: Help,
    /// Of its layouts.
    pub(super) seed: u64,
    /// The shots so far of a try that takes several.
    pub(super) partway: Vec<DrillShot>,
}

impl Round {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            help: Help::NONE,
            seed,
            ..default()
        }
    }

    pub(super) fn length(drill: &Drill) -> usize {
        drill
            .lesson
            .map_or(TRIES, |_| drill.levels.len() - drill.start)
    }

    pub(super) fn is_begun(&self) -> bool {
        !self.made.is_empty() || !self.partway.is_empty()
    }

    pub(super) fn is_over(&self, drill: &Drill) -> bool {
        self.made.len() >= Self::length(drill)
    }

    /// From 0.
    pub(super) fn next_level(&self, drill: &Drill) -> usize {
        self.climb(drill).0
    }

    /// Each success is worth its level's number.
    pub(super) fn score(&self, drill: &Drill) -> u32 {
        self.climb(drill).1
    }

    pub(super) fn perfect_score(drill: &Drill) -> u32 {
        let made = vec![true; Self::length(drill)];
        Self { made, ..default() }.score(drill)
    }

    fn climb(&self, drill: &Drill) -> (usize, u32) {
        drill.climb(drill.start, self.made.iter().copied())
    }

    /// What is on the table for the next shot. A try starts again if its shots no longer work, as
    /// after an edit of the drill.
    pub(super) fn standing(&mut self, drill: &Drill) -> DrillLevel {
        let seed = self.seed.wrapping_add(self.made.len() as u64);
        let first = drill.levels[self.next_level(drill)].varied(&drill.field, seed);
        let replayed = (self.partway.iter()).try_fold(first.clone(), |level, &shot| {
            level.after(&drill.field, shot).ok()?
        });
        replayed.unwrap_or_else(|| {
            self.partway.clear();
            first
        })
    }

    /// Counts a shot at `standing`. There is no verdict while the try goes on.
    pub(super) fn play(
        &mut self,
        drill: &Drill,
        standing: &DrillLevel,
        shot: DrillShot,
    ) -> Option<Result<(), Miss>> {
        let verdict = match standing.after(&drill.field, shot) {
            Ok(Some(_)) => {
                self.partway.push(shot);
                return None;
            }
            ended => ended.map(|_| ()),
        };
        self.partway.clear();
        if verdict.is_ok() || drill.lesson.is_none() {
            self.made.push(verdict.is_ok());
        }
        Some(verdict)
    }
}

/// The drill that was played last, and every round that was left in the middle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct OpenRounds {
    pub(super) drill: String,
    pub(super) rounds: BTreeMap<String, Round>,
}

impl OpenRounds {
    /// The change that makes `id` the last drill, at this round.
    pub(super) fn noting(id: &str, drill: &Drill, round: &Round) -> impl Fn(&mut Self) + use<> {
        let id = id.to_owned();
        let round = (round.is_begun() && !round.is_over(drill)).then(|| round.clone());
        move |unfinished| {
            unfinished.drill.clone_from(&id);
            match round.clone() {
                Some(round) => unfinished.rounds.insert(id.clone(), round),
                None => unfinished.rounds.remove(&id),
            };
        }
    }
}

impl Document for OpenRounds {
    const FILE: &'static str = "drill-rounds.json";
    const SALVAGE: Salvage = Salvage::ItemsOf("rounds");
    const VERSION: u64 = 2;
    const MIGRATIONS: &'static [Migration] = &[only_gained_fields];

    fn check(&self) -> Result<(), String> {
        match self
            .rounds
            .iter()
            .find(|(_, round)| round.made.len() >= TRIES)
        {
            Some((id, _)) => Err(format!("the round of {id:?} has no shots left")),
            None => Ok(()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FinishedRound {
    pub(super) score: u32,
    pub(super) help: Help,
    /// Seconds since 1970.
    time: u64,
}

impl FinishedRound {
    pub(super) fn now(score: u32, help: Help) -> Self {
        let time = seconds_since_1970();
        Self { score, help, time }
    }
}

/// Every finished round of each drill, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct DrillHistory {
    drills: BTreeMap<String, Vec<FinishedRound>>,
}

impl DrillHistory {
    pub(super) fn add(&mut self, id: &str, round: FinishedRound) {
        self.drills.entry(id.into()).or_default().push(round);
    }

    /// On any table, whose own id follows the drill's.
    pub(super) fn has_any(&self, id: &str) -> bool {
        self.drills
            .keys()
            .any(|it| it.split('/').next() == Some(id))
    }

    pub(super) fn of(&self, id: &str) -> &[FinishedRound] {
        self.drills.get(id).map_or(&[], Vec::as_slice)
    }
}

/// The best score with each kind of help, from the least help.
pub(super) fn bests(rounds: &[FinishedRound]) -> BTreeMap<Help, u32> {
    let mut bests = BTreeMap::new();
    for round in rounds {
        let best = bests.entry(round.help).or_default();
        *best = round.score.max(*best);
    }
    bests
}

impl Document for DrillHistory {
    const FILE: &'static str = "drill-history.json";
    const SAVED_AFTER: &'static [&'static str] = &[OpenRounds::FILE];
    const SALVAGE: Salvage = Salvage::ItemsOf("drills");
    const VERSION: u64 = 1;
}
