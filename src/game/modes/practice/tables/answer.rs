//! One question of the guide, to answer by typing or with a slider.

use bevy_egui::egui::{DragValue, Slider, SliderClamping, Ui};

use super::draft::{AnswerProblem, GuideDraft};
use crate::game::ui::{Text, theme, tr, widgets};
use crate::text::Units;
use crate::text_key::key;
use crate::training::my_table::{AnswerUnit, Measurement};

const FIGURE_WIDTH: f32 = 72.0;
const UNIT_WIDTH: f32 = 56.0;

pub(super) fn name(text: &Text, question: Measurement) -> String {
    let key = match question {
        Measurement::Length => key!("my-table-length"),
        Measurement::Width => key!("my-table-width"),
        Measurement::CornerMouth => key!("my-table-corner-mouth"),
        Measurement::SideMouth => key!("my-table-side-mouth"),
        Measurement::LagOut => key!("my-table-lag-out"),
        Measurement::LagBack => key!("my-table-lag-back"),
        Measurement::LagGap => key!("my-table-lag-gap"),
        Measurement::KickLanding => key!("my-table-kick-landing"),
        Measurement::ThirdCushion => key!("my-table-third-cushion"),
        Measurement::FourthCushion => key!("my-table-fourth-cushion"),
        Measurement::StunFollow => key!("my-table-stun-follow"),
    };
    tr!(text, key)
}

/// A tape is read to the millimetre, and a stopwatch to the hundredth.
fn decimals(draft: &GuideDraft, question: Measurement) -> usize {
    1 + usize::from(draft.units == Units::Inches || question.unit() == AnswerUnit::Seconds)
}

pub(super) fn with_unit(
    text: &Text,
    draft: &GuideDraft,
    question: Measurement,
    amount: f64,
) -> String {
    let (unit, size) = draft.unit(question);
    let unit = tr!(text, "my-table-unit", unit = unit);
    format!("{:.*} {unit}", decimals(draft, question), amount / size)
}

/// Until it is answered, it shows what a standard table would give.
pub(super) fn show(ui: &mut Ui, text: &Text, draft: &mut GuideDraft, question: Measurement) {
    let given = draft.guide.answers().get(&question).copied();
    let (least, most) = draft.guide.range(question).into_inner();
    let usual = draft.usual.get(&question).copied().unwrap_or(least);
    let (start, mut is_answered) = (given.unwrap_or(usual.clamp(least, most)), given.is_some());
    let tick_box = widgets::tick_box(ui, &mut is_answered, name(text, question));
    if tick_box.changed() {
        draft.answer(question, is_answered.then_some(start));
    }
    let ((unit, size), decimals) = (draft.unit(question), decimals(draft, question));
    let mut figure = start / size;
    ui.horizontal(|ui| {
        ui.spacing_mut().slider_width = ui.available_width() - FIGURE_WIDTH - UNIT_WIDTH;
        if given.is_none() {
            ui.visuals_mut().override_text_color = Some(theme::MUTED);
        }
        let slider =
            Slider::new(&mut figure, least / size..=most / size).clamping(SliderClamping::Never);
        let slider = slider.show_value(false).smart_aim(false);
        if ui.add(slider.max_decimals(decimals)).changed() {
            draft.answer(question, Some((figure * size).clamp(least, most)));
        }
        let is_refused = std::cell::Cell::new(false);
        let read = |typed: &str| {
            is_refused.set(widgets::parse_figure(typed).is_none());
            widgets::parse_figure(typed)
        };
        let field = DragValue::new(&mut figure)
            .speed(0.1)
            .fixed_decimals(decimals);
        let field = field.custom_parser(read).update_while_editing(false);
        let shown = format!("{:.decimals$}", start / size);
        // A field gives its rounded figure back when the keyboard only passes through it.
        if ui
            .add_sized(widgets::target_size(ui, FIGURE_WIDTH, 26.0), field)
            .changed()
            && format!("{figure:.decimals$}") != shown
        {
            draft.answer(question, Some(figure * size));
        } else if is_refused.get() {
            draft.problem = Some(AnswerProblem::NotANumber);
        }
        ui.weak(tr!(text, "my-table-unit", unit = unit));
    });
}

pub(super) fn problem(ui: &mut Ui, text: &Text, draft: &GuideDraft) {
    let words = match &draft.problem {
        None => return,
        Some(AnswerProblem::NotANumber) => tr!(text, "practice-not-a-number"),
        Some(AnswerProblem::Refused(it)) => {
            let [given, least, most] = [it.answer, *it.range.start(), *it.range.end()]
                .map(|amount| with_unit(text, draft, it.question, amount));
            tr!(
                text,
                "my-table-refused",
                given = given,
                least = least,
                most = most
            )
        }
        Some(AnswerProblem::Dropped(questions)) => {
            tr!(text, "my-table-dropped", count = questions.len())
        }
    };
    ui.label(widgets::sized(words, theme::SMALL + 1.0).color(theme::BAD));
}
