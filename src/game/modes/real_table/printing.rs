//! Saving a plan or an exercise as a PDF, once all its levels are set out.

use std::error::Error;
use std::path::PathBuf;

use bevy::prelude::*;

use super::cards::levels_of;
use super::{RealTable, Shown};
use crate::calendar::Day;
use crate::files::players::Players;
use crate::files::store::{Access, Store};
use crate::game::platform::{Saved, SharedStore};
use crate::game::ui::tr;
use crate::training::real_table::print::{Printout, Sheet};
use crate::training::real_table::{Course, Exercise, RealRecord, Week};

/// In the data folder.
const FOLDER: &str = "sheets";

/// Exists while its cards are being made.
#[derive(Resource)]
pub(super) struct Printing {
    week: Option<Week>,
    pub courses: Vec<Course>,
}

impl Printing {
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
    fn path(&self, store: &Store) -> PathBuf {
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

pub(super) fn finish(
    printing: Option<Res<Printing>>,
    shown: Shown,
    (store, players): (Res<SharedStore>, Res<Saved<Players>>),
    mut commands: Commands,
) {
    let Some(printing) = printing else { return };
    let (text, levels) = (&*shown.text, || printing.courses.iter().flat_map(levels_of));
    let (done, all) = (
        levels()
            .filter(|it| shown.cards.get(it.0, it.1).is_some())
            .count(),
        levels().count(),
    );
    let news = if done < all {
        tr!(text, "real-printing", done = done, all = all)
    } else {
        commands.remove_resource::<Printing>();
        let sheet = |course: &Course| {
            let (set_out, table_name) = (
                shown.cards.all_of(course)?,
                shown.table_name(course.table()),
            );
            let done = printing.week.as_ref().and_then(|week| {
                let item = week
                    .items
                    .iter()
                    .find(|it| it.exercise == course.exercise)?;
                Some(week.done(item, &shown.record))
            });
            Some(Sheet {
                set_out,
                table_name,
                done: done.unwrap_or(0),
            })
        };
        let name = Some(players.name().to_owned()).filter(|it| !it.is_empty());
        let printout = Printout {
            text,
            paper: shown.paper(),
            week: printing.week.as_ref(),
            courses: printing.courses.iter().filter_map(sheet).collect(),
            player: Vec::from_iter(name.into_iter().chain(shown.rating_words())).join(" · "),
        };
        let path = printing.path(&store);
        let write = || {
            Ok::<_, Box<dyn Error>>(store.storage().write(
                &path,
                &printout.pdf()?,
                Access::Usual,
            )?)
        };
        let file = path.display().to_string();
        match write() {
            Ok(()) => tr!(text, "practice-saved", file = file),
            Err(cause) => tr!(
                text,
                "practice-not-saved",
                file = file,
                cause = cause.to_string()
            ),
        }
    };
    commands.queue(move |world: &mut World| world.resource_mut::<RealTable>().news = Some(news));
}
