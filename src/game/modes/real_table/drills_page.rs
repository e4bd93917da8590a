//! The placement test, and every drill and lesson, to take to the table.

use bevy_egui::egui::{RichText, Ui};

use super::parts::{self, SMALL_TYPE};
use super::{Request, Shown};
use crate::game::ui::{theme, tr};
use crate::physics::TableName;
use crate::text_key::{TextKey, key};
use crate::training::real_table::{Course, Exercise, words};

const GROUPS: [TextKey; 4] = [
    key!("real-pool"),
    key!("table-snooker"),
    key!("real-carom"),
    key!("drills-lessons-tab"),
];

fn group_of(course: &Course) -> TextKey {
    GROUPS[match course.table().spec().like {
        _ if course.is_lesson() => 3,
        TableName::Carom => 2,
        TableName::Snooker => 1,
        _ => 0,
    }]
}

pub(super) fn show(ui: &mut Ui, shown: &Shown, asked: &mut Vec<Request>) {
    let text = &*shown.text;
    test(ui, shown, asked);
    for group in GROUPS {
        let courses = shown
            .real
            .courses
            .iter()
            .filter(|it| matches!(it.exercise, Exercise::Drill(_)));
        parts::section(ui, tr!(text, group));
        parts::each_in_columns(
            ui,
            &Vec::from_iter(courses.filter(|it| group_of(it) == group)),
            |ui, course| {
                let pressed = parts::card(ui, |ui| {
                    parts::headline(ui, words::title(text, course), state(shown, course))
                });
                asked.extend(pressed.then(|| Request::Start(course.exercise.clone())));
            },
        );
    }
    parts::readable(ui, |ui| parts::aside(ui, tr!(text, "real-take-others")));
}

pub(super) fn test(ui: &mut Ui, shown: &Shown, asked: &mut Vec<Request>) {
    let Some(course) = shown.real.course(&Exercise::Placement) else {
        return;
    };
    let pressed = parts::card(ui, |ui| {
        parts::headline(ui, words::title(&shown.text, course), state(shown, course));
        parts::aside(
            ui,
            tr!(shown.text, "real-test-about", tries = course.tries()),
        );
    });
    asked.extend(pressed.then_some(Request::Start(Exercise::Placement)));
}

fn state(shown: &Shown, course: &Course) -> RichText {
    let (text, record) = (&*shown.text, &shown.record);
    let words = match (
        record.unfinished(course),
        record.scores(course).into_iter().max(),
    ) {
        (Some(_), _) => tr!(text, "real-under-way"),
        (None, None) => String::new(),
        (None, Some(_)) if course.is_lesson() || course.exercise == Exercise::Placement => {
            tr!(text, "real-item-done")
        }
        (None, Some(best)) => tr!(
            text,
            "drills-best-of",
            score = best,
            perfect = course.perfect_score()
        ),
    };
    RichText::new(words).size(SMALL_TYPE).color(theme::ACCENT)
}
