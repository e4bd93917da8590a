//! The choice of experiment, its explanation, and its controls.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::egui::emath::Numeric;
use bevy_egui::egui::{Align, Button, Color32, Layout, Slider, Ui, vec2};
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::detection::{ChosenDisc, DiscPair, centimetres};
use super::experiment::{COUNTS, Conditions, DRAGS, Experiment, ImpactRule, SPEEDS_KEPT, SPREADS};
use super::readings::Readings;
use super::{Lab, LabRequest, format_number};
use crate::game::mode::Mode;
use crate::game::table::{Balls, Playback};
use crate::game::ui::{Canvas, Draw, Text, theme, tr, widgets};
use crate::text_key::{TextKey, described, key};

const WIDTH: f32 = 300.0;
const NOTE_SIZE: f32 = 13.0;

pub(super) fn plugin(app: &mut App) {
    let draw = draw.run_if(in_state(Mode::Lab));
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Panels));
}

pub(super) fn draw(
    mut canvas: Canvas,
    mut lab: ResMut<Lab>,
    readings: Res<Readings>,
    playback: Res<Playback>,
    selection: Res<ChosenDisc>,
    balls: Balls,
) {
    let (screen, text, device) = (&mut canvas.screen, &*canvas.text, *canvas.device);
    let named = Experiment::ALL.map(|it| (it, tr!(text, it.title().name)));
    screen.top_bar(|ui| {
        let share = screen.is_upright().then(|| {
            widgets::make_compact(ui);
            let gap = ui.spacing().item_spacing.x;
            (ui.available_width() + gap) / named.len() as f32 - gap
        });
        widgets::centred(ui, "experiments", |ui| {
            for (experiment, name) in named {
                let chosen = &mut lab.conditions.experiment;
                let button = Button::new(name).selected(*chosen == experiment);
                let button = match share {
                    Some(width) => ui.add_sized([width.floor(), theme::FINGER], button.wrap()),
                    None => ui.add(button),
                };
                if button.clicked() {
                    *chosen = experiment;
                }
            }
        });
    });
    screen.side_panel("lab", WIDTH, |ui| {
        let experiment = lab.conditions.experiment;
        ui.add_space(4.0);
        ui.label(tr!(text, experiment.title().about));
        ui.separator();
        if experiment == Experiment::Detection {
            if let Some(pair) = DiscPair::of(&selection, &balls) {
                comparison(ui, &pair, text);
            }
            ui.separator();
            note(ui, tr!(text, "lab-drag-hint", device = device.name()));
            if ui.button(tr!(text, "lab-reset")).clicked() {
                lab.request = Some(LabRequest::Reset);
            }
        } else {
            transport(ui, &mut lab, &playback, &readings, text);
            ui.separator();
            rule(ui, &mut lab.conditions.impact_rule, text);
            ui.separator();
            sliders(ui, &mut lab.conditions, text);
        }
    });
}

fn note(ui: &mut Ui, words: String) {
    ui.label(widgets::sized(words, NOTE_SIZE).color(theme::MUTED));
}

/// A name on the left and its value on the right.
fn reading(ui: &mut Ui, name: String, value: String, colour: Color32) {
    let row = vec2(ui.available_width(), theme::LARGE);
    ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
        ui.label(name);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            widgets::verdict(ui, value, colour);
        });
    });
}

fn comparison(ui: &mut Ui, pair: &DiscPair, text: &Text) {
    for (key, metres, colour) in [
        (key!("lab-distance"), pair.distance(), theme::TEXT),
        (key!("lab-sum-of-radii"), pair.sum_of_radii(), theme::ACCENT),
    ] {
        reading(ui, tr!(text, key), centimetres(metres, text), colour);
    }
    let (verdict, colour) = match pair.touches() {
        true => (tr!(text, "lab-touching"), theme::BAD),
        false => (tr!(text, "lab-apart"), theme::GOOD),
    };
    widgets::verdict(ui, verdict, colour);
}

fn transport(ui: &mut Ui, lab: &mut Lab, playback: &Playback, readings: &Readings, text: &Text) {
    let toggle = match (playback.is_running(), playback.paused) {
        (false, _) => tr!(text, "lab-start"),
        (true, false) => tr!(text, "lab-pause"),
        (true, true) => tr!(text, "lab-resume"),
    };
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 9.0;
        let mut button = |response: egui::Response, key: TextKey, request| {
            if response.on_hover_text(tr!(text, key)).clicked() {
                lab.request = Some(request);
            }
        };
        let toggle = widgets::primary_button(ui, toggle);
        button(toggle, key!("lab-toggle-key"), LabRequest::Toggle);
        let step = ui.button(tr!(text, "lab-step"));
        button(step, key!("lab-step-key"), LabRequest::NextImpact);
        let reset = ui.button(tr!(text, "lab-reset"));
        button(reset, key!("lab-reset-key"), LabRequest::Reset);
    });
    ui.horizontal(|ui| {
        widgets::tick_box(ui, &mut lab.slow_motion, tr!(text, "lab-slow-motion"));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            note(ui, tr!(text, "lab-impacts", count = readings.hits));
        });
    });
    note(ui, tr!(text, "lab-flick-hint"));
}

fn rule(ui: &mut Ui, impact_rule: &mut ImpactRule, text: &Text) {
    let key = |impact_rule| match impact_rule {
        ImpactRule::Mirror => described!("lab-rule-mirror"),
        ImpactRule::Momentum => described!("lab-rule-momentum"),
    };
    ui.horizontal(|ui| {
        ui.label(tr!(text, "lab-rule"));
        let options =
            [ImpactRule::Mirror, ImpactRule::Momentum].map(|it| (it, tr!(text, key(it).name)));
        widgets::choice(ui, impact_rule, options);
    });
    note(ui, tr!(text, key(*impact_rule).about));
}

fn sliders(ui: &mut Ui, conditions: &mut Conditions, text: &Text) {
    let (experiment, count) = (conditions.experiment, &mut conditions.count);
    ui.spacing_mut().item_spacing.y = 2.0;
    widgets::set_row_height(ui, 18.0);
    ui.spacing_mut().slider_width = ui.available_width();
    let mut row = |key: TextKey, value: String, slider: Slider| {
        reading(ui, tr!(text, key), value, theme::ACCENT);
        ui.add(slider.show_value(false));
        ui.add_space(3.0);
    };
    let (discs, slider) = (count.to_string(), Slider::new(count, COUNTS));
    row(key!("lab-count"), discs, slider.logarithmic(true));
    let spread = &mut conditions.spread;
    let percent = format!("±{}%", format_number(*spread * 100.0, 0));
    row(key!("lab-spread"), percent, in_hundredths(spread, SPREADS));
    if experiment.has_loss() {
        let factor = format!("× {}", format_number(conditions.speed_kept, 2));
        let slider = in_hundredths(&mut conditions.speed_kept, SPEEDS_KEPT);
        row(key!("lab-speed-kept"), factor, slider);
    }
    if experiment == Experiment::Drag {
        let drag = &mut conditions.drag;
        let slowing = tr!(text, "lab-deceleration", value = format_number(*drag, 2));
        row(key!("lab-drag"), slowing, in_hundredths(drag, DRAGS));
    }
}

fn in_hundredths<T: Numeric>(value: &mut T, range: RangeInclusive<T>) -> Slider<'_> {
    Slider::new(value, range).step_by(0.01)
}
