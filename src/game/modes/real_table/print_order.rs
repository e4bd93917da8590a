//! What is to be printed, and the file that it will go in.

use std::path::PathBuf;

use bevy::prelude::*;

use super::RealTable;
use crate::calendar::Day;
use crate::files::store::Store;
use crate::training::real_table::{Course, Exercise, RealRecord, Week};

/// In the data folder.
const FOLDER: &str = "sheets";

/// Exists while its cards are being made.
#[derive(Resource)]
pub(super) struct PrintOrder {
    pub week: Option<Week>,
    pub courses: Vec<Course>,
}

impl PrintOrder {
    pub fn of(real: &RealTable, record: &RealRecord) -> Self {
        if let Some(playing) = &real.playing {
            let courses = vec![playing.course.clone()];
            return Self {
                week: None,
                courses,
            };
        }
        let (mut week, mut courses) = (record.week.clone(), Vec::new());
        if let Some(week) = &mut week {
            week.items.retain(|it| {
                real.course(&it.exercise)
                    .inspect(|&it| courses.push(it.clone()))
                    .is_some()
            });
        }
        Self { week, courses }
    }

    /// Says what it holds, and is a plain name on any system.
    fn stem(&self) -> String {
        let exercise = self.courses.first().map(|it| &it.exercise);
        let kind = match exercise.filter(|_| self.week.is_none()) {
            None => "week",
            Some(Exercise::Placement) => "placement-test",
            Some(Exercise::Drill(id))
                if id
                    .bytes()
                    .all(|it| it == b'-' || it.is_ascii_alphanumeric()) =>
            {
                id
            }
            Some(Exercise::Drill(_)) => "drill",
            Some(Exercise::Puzzle(_)) => "puzzle",
            Some(Exercise::Position(_)) => "position",
        };
        format!("{kind}-{}", Day::today())
    }

    /// It replaces nothing.
    pub fn path(&self, store: &Store) -> PathBuf {
        let folder = store.data_path(FOLDER).unwrap_or(FOLDER.into());
        let (folder, stem) = (std::path::absolute(&folder).unwrap_or(folder), self.stem());
        let names = [stem.clone()]
            .into_iter()
            .chain((2..).map(|it: u64| format!("{stem}-{it}")));
        let mut paths = names.map(|it| folder.join(it + ".pdf"));
        paths
            .find(|it| !store.storage().exists(it))
            .unwrap_or_default()
    }
}
