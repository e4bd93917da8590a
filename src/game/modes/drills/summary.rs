//! The card at the end of a round or a lesson.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::chooser::Chooser;
use super::round::{DrillHistory, FinishedRound, Round, TRIES, bests};
use super::{DrillRequest, Drills, progress, words};
use crate::game::controls::Control;
use crate::game::mode::NewGame;
use crate::game::platform::Saved;
use crate::game::shot_cycle::ShotCycle;
use crate::game::ui::{Screen, Text, theme, tr, widgets};

const PLOT_HEIGHT: f32 = 120.0;

pub(super) fn draw(
    (screen, text): (Res<Screen>, Res<Text>),
    (drills, history): (Res<Drills>, Res<Saved<DrillHistory>>),
    (cycle, control): (Res<ShotCycle>, Res<Control>),
    mut chooser: ResMut<Chooser>,
    mut commands: Commands,
) {
    if !drills.is_round_over(&cycle) || *control != Control::Wait {
        return;
    }
    let is_lesson = drills.drill.lesson.is_some();
    screen.dialog("drill summary", |ui| {
        ui.set_width(widgets::fitting_width(ui, 400.0));
        ui.vertical_centered(|ui| {
            ui.spacing_mut().item_spacing.y = 12.0;
            if is_lesson {
                widgets::title(ui, tr!(text, "drills-lesson-done"));
                ui.weak(words::of_drill(&text, &drills.drill.task));
            } else {
                figures(ui, &text, &drills, history.of(&drills.id));
            }
            widgets::centred(ui, "buttons", |ui| {
                if is_lesson
                    && widgets::primary_button(ui, tr!(text, "drills-next-lesson")).clicked()
                {
                    commands.write_message(DrillRequest::NextLesson);
                }
                let again = match is_lesson {
                    true => ui.button(tr!(text, "drills-again")),
                    false => widgets::primary_button(ui, tr!(text, "drills-again")),
                };
                if again.clicked() {
                    commands.write_message(NewGame);
                }
                if ui.button(tr!(text, "drills-others")).clicked() {
                    *chooser = Chooser::Opening;
                }
            });
        });
    });
}

fn figures(ui: &mut Ui, text: &Text, drills: &Drills, rounds: &[FinishedRound]) {
    let (score, perfect) = (drills.score(), Round::perfect_score(&drills.drill));
    let earlier = bests(&rounds[..rounds.len().saturating_sub(1)]);
    let made = drills.round.made.iter().filter(|&&made| made).count();
    widgets::title(ui, tr!(text, "drills-round-over"));
    if (earlier.get(&drills.round.help)).is_some_and(|&best| score > best) {
        ui.colored_label(theme::ACCENT, tr!(text, "drills-new-best"));
    }
    widgets::centred(ui, "figures", |ui| {
        let (score, made) = (format!("{score} / {perfect}"), format!("{made} / {TRIES}"));
        widgets::stat(ui, tr!(text, "drills-score"), score);
        widgets::stat(ui, tr!(text, "drills-made-count"), made);
    });
    ui.vertical(|ui| {
        let spacing = ui.spacing_mut();
        (spacing.item_spacing.y, spacing.interact_size.y) = (3.0, 14.0);
        progress::show(ui, text, rounds, perfect, PLOT_HEIGHT);
    });
}
