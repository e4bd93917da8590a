//! The guide's last page: how well the fit matches each answer, what it found, and a name.

use bevy_egui::egui::{self, RichText, Ui, vec2};

use super::answer;
use super::draft::GuideDraft;
use crate::game::ui::{Text, theme, tr, widgets};
use crate::text_key::key;
use crate::training::my_table::{Agreement, AnswerComparison, Fit, LONGEST_NAME, MyTables};

const QUESTION_WIDTH: f32 = 190.0;

pub(super) fn comparisons(ui: &mut Ui, text: &Text, draft: &GuideDraft, fit: &Fit) {
    let worst = fit.agreement();
    let (verdict, colour) = match worst {
        None => (key!("my-table-unfitted"), theme::MUTED),
        Some(Agreement::Close) => (key!("my-table-fits-closely"), theme::GOOD),
        Some(Agreement::Fair) => (key!("my-table-fits-fairly"), theme::ACCENT),
        Some(Agreement::Poor) => (key!("my-table-fits-poorly"), theme::BAD),
    };
    widgets::verdict(ui, tr!(text, verdict), colour);
    if worst.is_none() {
        return;
    }
    let (gap, widest) = match widgets::is_narrow(ui) {
        true => (6.0, ui.available_width() / 4.5),
        false => (16.0, QUESTION_WIDTH),
    };
    let grid = egui::Grid::new("comparisons")
        .spacing(vec2(gap, 6.0))
        .max_col_width(widest);
    grid.min_row_height(22.0).show(ui, |ui| {
        ui.label("");
        for key in [
            key!("my-table-yours"),
            key!("my-table-fitted"),
            key!("my-table-standard"),
        ] {
            widgets::heading(ui, tr!(text, key));
        }
        ui.end_row();
        for comparison in &fit.comparisons {
            row(ui, text, draft, comparison);
        }
    });
    ui.add_space(6.0);
}

fn row(ui: &mut Ui, text: &Text, draft: &GuideDraft, comparison: &AnswerComparison) {
    let small = |words: String| RichText::new(words).size(theme::SMALL + 1.5);
    let figure = |amount: Option<f64>| {
        small(amount.map_or("–".into(), |it| {
            answer::with_unit(text, draft, comparison.question, it)
        }))
    };
    let (verdict, colour) = match comparison.agreement {
        Agreement::Close => (key!("my-table-close"), theme::GOOD),
        Agreement::Fair => (key!("my-table-fair"), theme::ACCENT),
        Agreement::Poor => (key!("my-table-poor"), theme::BAD),
    };
    ui.label(small(answer::name(text, comparison.question)));
    ui.label(figure(Some(comparison.answer)));
    ui.label(figure(comparison.fitted));
    ui.weak(figure(comparison.standard));
    ui.label(small(tr!(text, verdict)).color(colour));
    ui.end_row();
}

/// The player's, or else the first "My table" that is free: a gamepad types nothing.
pub(super) fn name(text: &Text, draft: &GuideDraft, own: &MyTables) -> String {
    let numbered = |number: usize| tr!(text, "my-table-usual-name", number = number);
    let free = || (1..).map(numbered).find(|name| own.find(name).is_none());
    draft.name.clone().or_else(free).unwrap_or_default()
}

pub(super) fn findings_and_name(ui: &mut Ui, text: &Text, draft: &mut GuideDraft, own: &MyTables) {
    if let Some(fit) = draft.fit.as_ref().filter(|fit| !fit.comparisons.is_empty()) {
        widgets::heading(ui, tr!(text, "my-table-findings"));
        let (found, doubt) = (fit.table.factors, fit.uncertainty);
        let row = |ui: &mut Ui, key, factor: f64, doubt: f64| {
            ui.label(tr!(text, key));
            ui.label(widgets::strong(
                format!("{:.0}%", 100.0 * factor),
                theme::BODY,
            ));
            ui.weak(format!("± {:.0}", 100.0 * factor * doubt));
            ui.end_row();
        };
        let grid = egui::Grid::new("findings").spacing(vec2(16.0, 2.0));
        grid.show(ui, |ui| {
            // A ball runs as far as its friction is low.
            let (speed, key) = (1.0 / found.rolling_friction, key!("my-table-cloth-speed"));
            row(ui, key, speed, doubt.rolling_friction);
            let (grip, key) = (found.sliding_friction, key!("my-table-cloth-grip"));
            row(ui, key, grip, doubt.sliding_friction);
            let (bounce, key) = (found.cushion_restitution, key!("my-table-cushion-bounce"));
            row(ui, key, bounce, doubt.cushion_restitution);
            let (grip, key) = (found.cushion_friction, key!("my-table-cushion-grip"));
            row(ui, key, grip, doubt.cushion_friction);
        });
        ui.add_space(10.0);
    }
    widgets::heading(ui, tr!(text, "my-table-name"));
    let mut name = name(text, draft, own);
    let field = widgets::text_field(ui, &mut name).char_limit(LONGEST_NAME);
    if ui.add(field.desired_width(f32::INFINITY)).changed() {
        draft.name = Some(name);
    }
}
