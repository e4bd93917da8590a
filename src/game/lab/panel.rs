//! The choice of experiment, its explanation, and its controls.

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{Align, Button, Color32, Layout, RichText, Slider, Ui, vec2};

use super::detection::{Grip, Pair, centimetres};
use super::experiment::{COUNTS, Conditions, DRAGS, Experiment, SPEEDS_KEPT, SPREADS};
use super::readings::Readings;
use super::{Lab, Order, figure};
use crate::game::prelude::*;
use crate::physics::Exchange;

const WIDTH: f32 = 300.0;
const NOTE_SIZE: f32 = 13.0;

pub(super) fn plugin(app: &mut App) {
    let draw = draw.run_if(in_state(Mode::Lab));
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Panels));
}

pub(super) fn draw(
    (mut lab, readings, playback): (ResMut<Lab>, Res<Readings>, Res<Playback>),
    (grip, balls): (Res<Grip>, Balls),
    (mut screen, text, device): (ResMut<Screen>, Res<Text>, Res<Device>),
) {
    let named = Experiment::ALL.map(|it| (it, tr!(text, it.key())));
    screen.top_bar(|ui| {
        widgets::centred(ui, "experiments", |ui| {
            for (experiment, name) in named {
                let chosen = &mut lab.conditions.experiment;
                if ui
                    .add(Button::new(name).selected(*chosen == experiment))
                    .clicked()
                {
                    *chosen = experiment;
                }
            }
        });
    });
    screen.side_panel("lab", WIDTH, |ui| {
        let experiment = lab.conditions.experiment;
        ui.add_space(4.0);
        ui.label(tr!(text, &format!("{}-about", experiment.key())));
        ui.separator();
        if experiment == Experiment::Detection {
            if let Some(pair) = Pair::of(&grip, &balls) {
                comparison(ui, &pair, &text);
            }
            ui.separator();
            note(ui, tr!(text, "lab-drag-hint", device = device.name()));
            if ui.button(tr!(text, "lab-reset")).clicked() {
                lab.order = Some(Order::Reset);
            }
        } else {
            transport(ui, &mut lab, &playback, &readings, &text);
            ui.separator();
            rule(ui, &mut lab.conditions.exchange, &text);
            ui.separator();
            sliders(ui, &mut lab.conditions, &text);
        }
    });
}

fn note(ui: &mut Ui, words: String) {
    ui.label(RichText::new(words).size(NOTE_SIZE).color(theme::MUTED));
}

/// A name on the left and its value on the right.
fn reading(ui: &mut Ui, name: String, value: String, colour: Color32) {
    let row = vec2(ui.available_width(), theme::LARGE);
    ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
        ui.label(name);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(
                RichText::new(value)
                    .font(theme::strong(theme::BODY))
                    .color(colour),
            );
        });
    });
}

fn comparison(ui: &mut Ui, pair: &Pair, text: &Text) {
    for (key, metres, colour) in [
        ("lab-distance", pair.distance(), theme::TEXT),
        ("lab-sum-of-radii", pair.sum_of_radii(), theme::ACCENT),
    ] {
        reading(ui, tr!(text, key), centimetres(metres, text), colour);
    }
    let (verdict, colour) = match pair.touches() {
        true => (tr!(text, "lab-touching"), theme::BAD),
        false => (tr!(text, "lab-apart"), theme::GOOD),
    };
    ui.label(
        RichText::new(verdict)
            .font(theme::strong(theme::BODY))
            .color(colour),
    );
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
        let mut button = |response: egui::Response, key: &str, order| {
            if response.on_hover_text(tr!(text, key)).clicked() {
                lab.order = Some(order);
            }
        };
        button(
            widgets::primary_button(ui, toggle),
            "lab-toggle-key",
            Order::Toggle,
        );
        button(
            ui.button(tr!(text, "lab-step")),
            "lab-step-key",
            Order::NextImpact,
        );
        button(
            ui.button(tr!(text, "lab-reset")),
            "lab-reset-key",
            Order::Reset,
        );
    });
    ui.horizontal(|ui| {
        ui.checkbox(&mut lab.slow_motion, tr!(text, "lab-slow-motion"));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            note(ui, tr!(text, "lab-impacts", count = readings.hits));
        });
    });
}

fn rule(ui: &mut Ui, exchange: &mut Exchange, text: &Text) {
    let key = |exchange| match exchange {
        Exchange::Mirror => "lab-rule-mirror",
        Exchange::Momentum => "lab-rule-momentum",
    };
    ui.horizontal(|ui| {
        ui.label(tr!(text, "lab-rule"));
        let options = [Exchange::Mirror, Exchange::Momentum].map(|it| (it, tr!(text, key(it))));
        widgets::choice(ui, exchange, options);
    });
    note(ui, tr!(text, &format!("{}-about", key(*exchange))));
}

fn sliders(ui: &mut Ui, conditions: &mut Conditions, text: &Text) {
    let Conditions {
        experiment,
        count,
        spread,
        speed_kept,
        drag,
        ..
    } = conditions;
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().interact_size.y = 18.0;
    ui.spacing_mut().slider_width = ui.available_width();
    let mut row = |key: &str, value: String, slider: Slider| {
        reading(ui, tr!(text, key), value, theme::ACCENT);
        ui.add(slider.show_value(false));
        ui.add_space(3.0);
    };
    row(
        "lab-count",
        count.to_string(),
        Slider::new(count, COUNTS).logarithmic(true),
    );
    let percent = format!("±{}%", figure(*spread * 100.0, 0));
    row("lab-spread", percent, in_hundredths(spread, SPREADS));
    if experiment.has_loss() {
        let factor = format!("× {}", figure(*speed_kept, 2));
        row(
            "lab-speed-kept",
            factor,
            in_hundredths(speed_kept, SPEEDS_KEPT),
        );
    }
    if *experiment == Experiment::Drag {
        let slowing = tr!(text, "lab-deceleration", value = figure(*drag, 2));
        row("lab-drag", slowing, in_hundredths(drag, DRAGS));
    }
}

fn in_hundredths<T: Numeric>(value: &mut T, range: RangeInclusive<T>) -> Slider<'_> {
    Slider::new(value, range).step_by(0.01)
}
