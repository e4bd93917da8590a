//! The levels that have been set out, and the setting out of those that are about to be needed.

use bevy::prelude::*;
use bevy::tasks::Task;

use super::RealTable;
use super::print_order::PrintOrder;
use crate::game::platform::Wake;
use crate::game::ui::Overlay;
use crate::jobs::CardJob;
use crate::training::real_table::{Card, Course, SetOutCourse, Station};

/// Several plans' worth.
const MOST_KEPT: usize = 400;

#[derive(Resource, Default)]
pub(super) struct Cards {
    made: Vec<(CardJob, Card)>,
    making: Option<(CardJob, Task<Card>)>,
}

fn job_for(station: &Station, level: usize) -> CardJob {
    CardJob(station.field().clone(), station.order(level))
}

impl Cards {
    pub fn get(&self, station: &Station, level: usize) -> Option<&Card> {
        let order = station.order(level);
        let found = self
            .made
            .iter()
            .find(|it| it.0.1 == order && it.0.0 == *station.field());
        found.map(|it| &it.1)
    }

    /// Once every card of it is made.
    pub fn all_of(&self, course: &Course) -> Option<SetOutCourse> {
        let of_station = |it: &Station| {
            (0..it.levels().len())
                .map(|level| self.get(it, level).cloned())
                .collect()
        };
        let cards = course
            .stations
            .iter()
            .map(of_station)
            .collect::<Option<_>>()?;
        let course = course.clone();
        Some(SetOutCourse { course, cards })
    }
}

pub(super) fn levels_of(course: &Course) -> impl Iterator<Item = (&Station, usize)> {
    (course.stations.iter())
        .flat_map(|station| (0..station.levels().len()).map(move |it| (station, it)))
}

/// One at a time: the level on the screen, what is to be printed, and then the levels to come.
pub(super) fn set_out(
    (real, printing): (Res<RealTable>, Option<Res<PrintOrder>>),
    overlay: Res<Overlay>,
    mut cards: ResMut<Cards>,
    mut wake: ResMut<Wake>,
) {
    let cards = &mut *cards;
    if let Some(card) = cards
        .making
        .as_mut()
        .and_then(|it| wake.finished(&mut it.1))
    {
        cards
            .made
            .drain(..cards.made.len().saturating_sub(MOST_KEPT));
        cards
            .made
            .extend(cards.making.take().map(|it| (it.0, card)));
    }
    if cards.making.is_some() {
        return;
    }
    let mut wanted = Vec::new();
    if let Some(playing) = real
        .playing
        .as_ref()
        .filter(|_| *overlay == Overlay::RealTable)
    {
        let standing = playing.course.standing(&playing.round.tries);
        for (index, station) in playing
            .course
            .stations
            .iter()
            .enumerate()
            .skip(standing.station)
        {
            let due = if index == standing.station {
                standing.level
            } else {
                station.drill.start
            };
            let mut levels = Vec::from_iter(0..station.levels().len());
            levels.sort_by_key(|it| it.abs_diff(due));
            wanted.extend(levels.into_iter().map(|it| (station, it)));
        }
    }
    let first = wanted.len().min(1);
    wanted.splice(
        first..first,
        printing
            .iter()
            .flat_map(|it| &it.courses)
            .flat_map(levels_of),
    );
    if let Some((station, level)) = wanted
        .into_iter()
        .find(|it| cards.get(it.0, it.1).is_none())
    {
        let job = job_for(station, level);
        cards.making = Some((job.clone(), wake.start(job)));
    }
}
