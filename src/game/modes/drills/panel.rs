//! The score in the top bar, and the panel that says what to do.

use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::{Ui, vec2};

use super::chooser::Chooser;
use super::round::{DrillHistory, Round, bests};
use super::{DrillRequest, Drills, ShowMe, progress, words};
use crate::game::controls::Prompt;
use crate::game::platform::Saved;
use crate::game::shot_cycle::{ShotCycle, ShotPhase};
use crate::game::ui::{Screen, Text, theme, tr, widgets};

const PLOT_HEIGHT: f32 = 110.0;

pub(super) fn score(
    (screen, text): (Res<Screen>, Res<Text>),
    (drills, history): (Res<Drills>, Res<Saved<DrillHistory>>),
) {
    let level = format!("{} / {}", drills.level + 1, drills.drill.levels.len());
    let best = (bests(drills.seen(&history)).get(&drills.round.help)).map(u32::to_string);
    screen.score_row(|ui| {
        let length = Round::length(&drills.drill);
        if drills.drill.lesson.is_some() {
            widgets::stat(ui, tr!(text, "drills-step"), level);
            return tries(ui, &drills.round, length);
        }
        widgets::stat(ui, tr!(text, "drills-level"), level);
        tries(ui, &drills.round, length);
        widgets::stat(ui, tr!(text, "drills-score"), drills.score());
        widgets::stat(ui, tr!(text, "drills-best"), best.unwrap_or("–".into()));
    });
}

pub(super) fn prompt(
    (drills, cycle, text): (Res<Drills>, Res<ShotCycle>, Res<Text>),
    mut prompt: ResMut<Prompt>,
) {
    prompt.sentence = match drills.show_me {
        Some(ShowMe::Solving(_)) => Some(tr!(text, "drills-solving")),
        Some(_) => Some(tr!(text, "drills-showing")),
        None => (drills.verdict)
            .filter(|_| cycle.phase() == ShotPhase::ShowingResult)
            .map(|verdict| words::verdict(&text, drills.standing.kind, verdict)),
    };
}

/// A tick or a cross for each try, and a ring for each to come.
fn tries(ui: &mut Ui, round: &Round, length: usize) {
    let pitch = if widgets::is_for_fingers(ui) {
        18.0
    } else {
        21.0
    };
    let (_, rect) = ui.allocate_space(vec2(pitch * length as f32, pitch));
    for shot in 0..length {
        let centre = rect.left_center() + vec2(pitch * (shot as f32 + 0.5), 0.0);
        let stroke = |points: &[[f32; 2]], colour| {
            let points = points.iter().map(|&point| centre + point.into());
            (ui.painter()).line(points.collect(), egui::Stroke::new(2.0, colour));
        };
        match round.made.get(shot) {
            Some(true) => {
                ui.painter().circle_filled(centre, 8.5, theme::GOOD);
                stroke(&[[-4.0, 0.0], [-1.0, 3.0], [4.0, -3.0]], theme::BACKDROP);
            }
            Some(false) => {
                ui.painter().circle_filled(centre, 8.5, theme::RAISED);
                stroke(&[[-3.5, -3.5], [3.5, 3.5]], theme::BAD);
                stroke(&[[-3.5, 3.5], [3.5, -3.5]], theme::BAD);
            }
            None => {
                let is_next = shot == round.made.len();
                let colour = if is_next { theme::ACCENT } else { theme::LINE };
                ui.painter().circle_stroke(centre, 7.5, (1.5, colour));
            }
        }
    }
}

pub(super) fn draw(
    (mut screen, text): (ResMut<Screen>, Res<Text>),
    (drills, history, cycle): (Res<Drills>, Res<Saved<DrillHistory>>, Res<ShotCycle>),
    mut chooser: ResMut<Chooser>,
    mut requests: MessageWriter<DrillRequest>,
) {
    let small = |words: String| widgets::sized(words, theme::BODY - 1.0);
    screen.side_panel("drill", Screen::SIDE_PANEL_WIDTH, |ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
        ui.spacing_mut().interact_size.y = 16.0;
        ui.add_space(2.0);
        ui.heading(words::of_drill(&text, &drills.drill.name));
        let task = drills.standing.task.as_ref().unwrap_or(&drills.drill.task);
        ui.weak(small(words::of_drill(&text, task)));
        ui.add_space(4.0);
        for line in words::level(&text, &drills.standing) {
            ui.horizontal_top(|ui| {
                ui.label(small("•".into()).color(theme::ACCENT));
                ui.add(egui::Label::new(small(line)).wrap());
            });
        }
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            let (label, is_ready) = match drills.show_me.is_some() {
                true => (tr!(text, "drills-my-turn"), true),
                false => (
                    tr!(text, "drills-show-me"),
                    cycle.phase() == ShotPhase::Aiming,
                ),
            };
            let show = ui.add_enabled_ui(is_ready, |ui| widgets::primary_button(ui, label));
            let show = show.inner.on_hover_text(tr!(text, "drills-show-me-about"));
            requests.write_batch(show.clicked().then_some(DrillRequest::ShowMe));
            let others = egui::Button::new(tr!(text, "drills-others"));
            let others =
                ui.add(others.min_size(vec2(ui.available_width(), widgets::target(ui, 32.0))));
            if (others.on_hover_text(tr!(text, "drills-others-about"))).clicked() {
                *chooser = Chooser::Opening;
            }
        });
        if let Some(verdict) = drills.verdict {
            let colour = verdict.map_or(theme::BAD, |()| theme::GOOD);
            ui.add_space(2.0);
            ui.label(small(words::verdict(&text, drills.standing.kind, verdict)).color(colour));
        }
        if drills.drill.lesson.is_some() {
            return;
        }
        ui.add_space(10.0);
        widgets::heading(ui, tr!(text, "drills-progress"));
        let perfect = Round::perfect_score(&drills.drill);
        let rounds = drills.seen(&history);
        progress::show(ui, &text, rounds, perfect, PLOT_HEIGHT);
    });
}
