//! This week: the plan, each item with its reason and how much of it is done.

use bevy_egui::egui::{Button, RichText, Ui};

use super::parts::{self, TYPE};
use super::{Request, Shown};
use crate::game::ui::{theme, tr};
use crate::training::real_table::{Week, words};

const MINUTES_STEP: i16 = 15;

pub(super) fn show(ui: &mut Ui, shown: &Shown, asked: &mut Vec<Request>) {
    let (text, record) = (&*shown.text, &**shown.record);
    let Some(week) = &record.week else { return };
    ui.horizontal_wrapped(|ui| {
        let step = parts::stepper(ui, tr!(text, "real-minutes", minutes = week.minutes), 134.0);
        let minutes = week.minutes.saturating_add_signed(step * MINUTES_STEP);
        asked.extend(
            (step != 0 && Week::MINUTES.contains(&minutes)).then_some(Request::Minutes(minutes)),
        );
        let print = parts::filled(tr!(text, "real-pdf"), TYPE, theme::ACCENT)
            .min_size([84.0, parts::BUTTON].into());
        asked.extend(parts::button(ui, print).then_some(Request::Print));
    });
    let dates = week.dates(text);
    parts::aside(
        ui,
        format!(
            "{dates}\n{}",
            shown.table_name(record.tables(&shown.own_tables).pool())
        ),
    );
    for item in &week.items {
        let Some(course) = shown.real.course(&item.exercise) else {
            continue;
        };
        let pressed = parts::card(ui, |ui| {
            let state = match week.done(item, record) {
                done if done == item.rounds => {
                    RichText::new(tr!(text, "real-item-done")).color(theme::GOOD)
                }
                _ if record.unfinished(course).is_some() => {
                    RichText::new(tr!(text, "real-under-way")).color(theme::ACCENT)
                }
                done => RichText::new(format!("{done} / {}", item.rounds)).color(theme::MUTED),
            };
            parts::headline(ui, words::title(text, course), state);
            ui.label(
                RichText::new(words::amount(text, item, course))
                    .size(parts::SMALL_TYPE)
                    .color(theme::ACCENT),
            );
            ui.label(RichText::new(words::reason(text, item)).size(TYPE - 1.0));
        });
        asked.extend(pressed.then(|| Request::Start(item.exercise.clone())));
    }
    asked.extend(
        parts::button(ui, Button::new(tr!(text, "real-new-week"))).then_some(Request::NewWeek),
    );
    parts::aside(ui, tr!(text, "real-new-week-about"));
}
