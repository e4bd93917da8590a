//! What the pages ask for, and the saving of it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::print_order::PrintOrder;
use super::{Assessed, Cards, Page, Playing, RealTable};
use crate::calendar::Day;
use crate::files::shot::TableChoice;
use crate::game::modes::ToRealTable;
use crate::game::platform::{Saved, Settings, SharedStore};
use crate::game::ui::{Overlay, Text, tr};
use crate::matches::rating::Progress;
use crate::text::Units;
use crate::training::drill::library::Library;
use crate::training::my_table::MyTables;
use crate::training::puzzle::PuzzleRecord;
use crate::training::real_table::{
    Course, Entry, Exercise, NotedMatch, Outcome, Paper, PlanSources, RealRecord, RealRound, Week,
};

#[derive(Message, Clone, Debug, PartialEq)]
pub(super) enum Request {
    Turn(Page),
    Back,
    Start(Exercise),
    Note(Outcome),
    Undo,
    Again,
    /// The round that is on the screen, or else the week.
    Print,
    Minutes(u16),
    NewWeek,
    Table(TableChoice),
    Units(Units),
    Paper(Paper),
    TuneCoach(bool),
    NoteMatch(NotedMatch),
    Forget(u32),
}

#[derive(SystemParam)]
pub(super) struct Books<'w> {
    real: ResMut<'w, RealTable>,
    record: ResMut<'w, Saved<RealRecord>>,
    assessment: Res<'w, Assessed>,
    own_tables: Res<'w, Saved<MyTables>>,
    puzzles: Res<'w, Saved<PuzzleRecord>>,
    progress: Res<'w, Saved<Progress>>,
    settings: ResMut<'w, Settings>,
    overlay: ResMut<'w, Overlay>,
    text: Res<'w, Text>,
}

pub(super) fn open(
    mut openings: MessageReader<ToRealTable>,
    store: Res<SharedStore>,
    mut books: Books,
) {
    for opening in openings.read() {
        *books.real = RealTable {
            library: Library::load(&store),
            way_back: books.overlay.way_back(),
            ..default()
        };
        *books.overlay = Overlay::RealTable;
        books.find_courses();
        match opening {
            ToRealTable::Week => books.turn_to(Page::Week),
            ToRealTable::Drills => books.turn_to(Page::Drills),
            ToRealTable::Exercise(exercise) => {
                books.turn_to(Page::Drills);
                books.start(exercise, true);
            }
        }
    }
}

pub(super) fn handle(
    mut requests: MessageReader<Request>,
    mut books: Books,
    cards: Res<Cards>,
    mut commands: Commands,
) {
    for request in requests.read().cloned() {
        books.real.news = None;
        match request {
            Request::Turn(page) => books.turn_to(page),
            Request::Back => books.back(),
            Request::Start(exercise) => books.start(&exercise, false),
            Request::Note(outcome) => books.change_round(|Playing { course, round, .. }| {
                let standing = course.standing(&round.tries);
                // Nobody has played a shot that they have not yet been shown.
                if let Some(card) = cards.get(&course.stations[standing.station], standing.level) {
                    round.note(course, card, outcome, Day::today());
                }
            }),
            Request::Undo => books.change_round(|playing| {
                match playing.previous.take_if(|_| playing.round.tries.is_empty()) {
                    Some(previous) => playing.round = previous,
                    None => playing.round.undo(),
                }
            }),
            Request::Again => books.change_round(|playing| {
                let new = new_round(&playing.course);
                playing.previous = Some(std::mem::replace(&mut playing.round, new));
            }),
            Request::Print => commands.insert_resource(PrintOrder::of(&books.real, &books.record)),
            Request::Minutes(minutes) => books.plan(None, Some(minutes)),
            Request::NewWeek => books.plan(Some(Day::today()), None),
            Request::Table(table) => {
                books
                    .record
                    .update(move |record| record.table = Some(table));
                books.plan(None, None);
            }
            Request::Units(units) => books.settings.units = units,
            Request::Paper(paper) => books
                .record
                .update(move |record| record.paper = Some(paper)),
            Request::TuneCoach(tunes) => books
                .record
                .update(move |record| record.tunes_coach = tunes),
            Request::NoteMatch(noted) => {
                books
                    .record
                    .update(move |record| record.keep(Entry::Match(noted.clone())));
                books.real.page = Page::Scores;
            }
            Request::Forget(id) => books.record.update(move |record| record.forget(id)),
        }
    }
}

fn new_round(course: &Course) -> RealRound {
    RealRound::new(course, rand::random(), Day::today())
}

impl Books<'_> {
    fn turn_to(&mut self, page: Page) {
        self.real.page = page;
        let week = self
            .record
            .week
            .as_ref()
            .filter(|it| it.includes(Day::today()));
        // A plan stays as it was printed, unless the test that it began with has since been taken.
        let is_stale = week.is_none_or(|week| {
            week.awaits_test
                && self
                    .record
                    .finished(&Exercise::Placement)
                    .any(|it| week.includes(it.day))
        });
        if page == Page::Week && is_stale {
            self.plan(None, None);
        }
    }

    fn back(&mut self) {
        let left = self.real.playing.take();
        if self.record.showing.is_some() {
            self.record.update(|record| record.showing = None);
        }
        match (left, self.real.page) {
            (Some(playing), page) if !playing.is_taken => self.turn_to(page),
            (None, Page::NoteMatch) => self.turn_to(Page::Scores),
            _ => *self.overlay = self.real.way_back,
        }
    }

    fn course_of(&self, exercise: &Exercise) -> Option<Course> {
        Course::of(
            exercise,
            &self.real.library,
            self.record.tables(&self.own_tables),
        )
    }

    fn find_courses(&mut self) {
        let drills = self
            .real
            .library
            .drills
            .iter()
            .map(|it| Exercise::Drill(it.0.clone()));
        let mut exercises = Vec::from_iter([Exercise::Placement].into_iter().chain(drills));
        let planned = self
            .record
            .week
            .iter()
            .flat_map(|it| &it.items)
            .map(|it| &it.exercise);
        exercises.extend(
            planned
                .filter(|it| matches!(it, Exercise::Puzzle(_)))
                .cloned(),
        );
        self.real.courses = exercises
            .iter()
            .filter_map(|it| self.course_of(it))
            .collect();
    }

    fn start(&mut self, exercise: &Exercise, is_taken: bool) {
        let Some(course) = self.course_of(exercise) else {
            self.real.news = Some(tr!(self.text, "real-cannot-take"));
            return;
        };
        self.real.playing = Some(Playing {
            round: (self.record.unfinished(&course).cloned()).unwrap_or_else(|| new_round(&course)),
            course,
            previous: None,
            is_taken,
        });
    }

    /// Each try is saved at once.
    fn change_round(&mut self, change: impl FnOnce(&mut Playing)) {
        let Some(playing) = &mut self.real.playing else {
            return;
        };
        change(playing);
        let round = playing.round.clone();
        self.record.update(move |record| {
            record.showing = Some(round.exercise.clone());
            record.keep(Entry::Round(round.clone().into()));
        });
    }

    /// Whatever is not given stays as this week has it.
    fn plan(&mut self, first_day: Option<Day>, minutes: Option<u16>) {
        let (today, old) = (Day::today(), self.record.week.as_ref());
        let first_day = first_day.or(old.filter(|it| it.includes(today)).map(|it| it.first_day));
        let table = self.record.tables(&self.own_tables).pool();
        let sources = PlanSources {
            record: &self.record,
            assessment: &self.assessment,
            due_mistakes: self.puzzles.due(today).collect(),
            weakest_on_screen: self
                .progress
                .standing(self.settings.play_kind())
                .statistics
                .weakest(),
            table,
            is_measured: self.own_tables.all().iter().any(|it| it.table == table),
        };
        let minutes = minutes
            .or(old.map(|it| it.minutes))
            .unwrap_or(Week::USUAL_MINUTES);
        let week = Week::planned(&sources, first_day.unwrap_or(today), minutes);
        self.record
            .update(move |record| record.week = Some(week.clone()));
        self.find_courses();
    }
}
