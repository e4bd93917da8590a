//! Saving a plan or an exercise as a PDF, once all its levels are set out.

use std::error::Error;

use bevy::prelude::*;

use super::cards::levels_of;
use super::print_order::PrintOrder;
use super::{RealTable, Shown};
use crate::files::players::Players;
use crate::files::store::Access;
use crate::game::platform::{Saved, SharedStore};
use crate::game::ui::tr;
use crate::training::real_table::Course;
use crate::training::real_table::print::{Printout, Sheet};

pub(super) fn finish(
    printing: Option<Res<PrintOrder>>,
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
        commands.remove_resource::<PrintOrder>();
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
