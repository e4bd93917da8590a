//! The guide's pages: the kind of table, a step at a time, and what they come to.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Layout, RichText, Ui, vec2};

use super::draft::{GuideDraft, Page};
use super::{TablesPage, answer, outcome, picture};
use crate::game::modes::practice::edit::Edit;
use crate::game::platform::{Cloth, Saved, Settings};
use crate::game::ui::{Canvas, Notice, Text, modal, tables, theme, tr, widgets};
use crate::physics::TableName;
use crate::text::Units;
use crate::text_key::{Described, described, key};
use crate::training::my_table::{GuideStep, MyTables, SavedTable};

const WIDTH: f32 = 940.0;
const BODY_HEIGHT: f32 = 372.0;
const LEFT_SHARE: f32 = 0.575;
/// Its height for each point of width.
const PICTURE_SHAPE: f32 = 0.535;

fn title(page: Page) -> Described {
    match page {
        Page::Kind => described!("my-table-kind"),
        Page::Step(GuideStep::Size) => described!("my-table-size"),
        Page::Step(GuideStep::Pockets) => described!("my-table-pockets"),
        Page::Step(GuideStep::Lag) => described!("my-table-lag"),
        Page::Step(GuideStep::Kick) => described!("my-table-kick"),
        Page::Step(GuideStep::CornerFive) => described!("my-table-corner-five"),
        Page::Step(GuideStep::Stun) => described!("my-table-stun"),
        Page::Outcome => described!("my-table-outcome"),
    }
}

pub(super) fn draw(
    Canvas { screen, text, .. }: Canvas,
    mut settings: ResMut<Settings>,
    mut page: ResMut<TablesPage>,
    mut draft: ResMut<GuideDraft>,
    mut own: ResMut<Saved<MyTables>>,
    mut commands: Commands,
) {
    let mut saved = None;
    draft.units = settings.units;
    let closed = modal(&screen, &text, key!("my-table-title"), WIDTH, |ui| {
        let mut wanted = draft.page;
        steps(ui, &text, &draft, &mut wanted);
        ui.vertical(|ui| {
            if !screen.is_handheld() {
                ui.set_min_height(BODY_HEIGHT);
            }
            ui.add_space(6.0);
            widgets::two_columns(ui, LEFT_SHARE, |ui, is_first| {
                if is_first {
                    return explain(ui, &text, &draft, settings.cloth);
                }
                ui.push_id(title(draft.page).name, |ui| {
                    match draft.page {
                        Page::Kind => kind(ui, &text, &mut draft),
                        Page::Step(step) => questions(ui, &text, &mut draft, step),
                        Page::Outcome => outcome::findings_and_name(ui, &text, &mut draft, &own),
                    }
                    answer::problem(ui, &text, &draft);
                });
            });
        });
        ui.push_id("buttons", |ui| {
            saved = buttons(ui, &text, &draft, &own, &mut wanted)
        });
        if wanted != draft.page {
            draft.turn_to(wanted);
        }
    });
    if settings.units != draft.units {
        settings.units = draft.units;
    }
    if closed || saved.is_some() {
        *page = TablesPage::Closed;
    }
    if let Some(table) = saved {
        commands.write_message(Edit::Table(table.table));
        let name = table.name().to_owned();
        commands.write_message(Notice(tr!(text, "my-table-saved", name = name)));
        own.update(move |own| own.save(table.clone()));
        *draft = default();
    }
}

/// On a narrow page only the current one is named.
fn steps(ui: &mut Ui, text: &Text, draft: &GuideDraft, wanted: &mut Page) {
    let is_narrow = widgets::is_narrow(ui);
    let name = |(page, number): (Page, u8)| match is_narrow && page != draft.page {
        true => (page, number.to_string()),
        false => (page, format!("{number}  {}", tr!(text, title(page).name))),
    };
    widgets::choice(ui, wanted, draft.pages().into_iter().zip(1..).map(name));
}

fn explain(ui: &mut Ui, text: &Text, draft: &GuideDraft, cloth: Cloth) {
    if let Some(fit) = &draft.fit {
        outcome::comparisons(ui, text, draft, fit);
    } else {
        let (_, place) = ui.allocate_space(vec2(1.0, PICTURE_SHAPE) * ui.available_width());
        picture::draw(ui.painter(), place, text, draft, cloth);
    }
    ui.label(RichText::new(tr!(text, title(draft.page).about)).size(theme::BODY - 1.0));
}

fn kind(ui: &mut Ui, text: &Text, draft: &mut GuideDraft) {
    widgets::heading(ui, tr!(text, "my-table-most-like"));
    let mut like = draft.guide.like();
    let kinds = TableName::ALL.map(|it| (it, tables::standard_name(text, it)));
    if widgets::choice(ui, &mut like, kinds) {
        draft.set_kind(like);
    }
    ui.weak(tr!(text, tables::title(like).about));
    widgets::section(ui, tr!(text, "my-table-tape"));
    let units = [
        (Units::Centimetres, "centimetres"),
        (Units::Inches, "inches"),
    ];
    let units = units.map(|(is, unit)| (is, tr!(text, "my-table-unit", unit = unit)));
    widgets::choice(ui, &mut draft.units, units);
}

fn questions(ui: &mut Ui, text: &Text, draft: &mut GuideDraft, step: GuideStep) {
    ui.spacing_mut().item_spacing.y = 4.0;
    for &question in step.questions() {
        answer::show(ui, text, draft, question);
        ui.add_space(10.0);
    }
    ui.weak(RichText::new(tr!(text, "my-table-skipping")).size(theme::SMALL + 1.0));
}

/// Returns the table, if it is to be saved.
fn buttons(
    ui: &mut Ui,
    text: &Text,
    draft: &GuideDraft,
    own: &MyTables,
    wanted: &mut Page,
) -> Option<SavedTable> {
    let pages = draft.pages();
    let index = pages.iter().position(|&page| page == draft.page)?;
    let mut saved = None;
    ui.allocate_ui_with_layout(
        widgets::target_size(ui, ui.available_width(), 32.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            let name = outcome::name(text, draft, own);
            let table = draft
                .fit
                .as_ref()
                .map(|fit| SavedTable::new(&name, &draft.guide, fit).ok());
            let label = match table {
                None => key!("my-table-next"),
                Some(_) if own.find(&name).is_some() => key!("my-table-replace"),
                Some(_) => key!("my-table-save"),
            };
            let onward = ui.add_enabled_ui(table != Some(None), |ui| {
                widgets::primary_button(ui, tr!(text, label))
            });
            if onward.inner.clicked() {
                *wanted = pages.get(index + 1).copied().unwrap_or(draft.page);
                saved = table.flatten();
            }
            let back = egui::Button::new(tr!(text, "my-table-back"))
                .min_size(widgets::target_size(ui, 96.0, 32.0));
            if ui.add_enabled(index > 0, back).clicked() {
                *wanted = pages[index - 1];
            }
        },
    );
    saved
}
