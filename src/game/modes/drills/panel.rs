//! The score in the top bar, and the panel that says what to do.

use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::vec2;

use super::chooser::Chooser;
use super::round::{DrillHistory, Round, bests};
use super::{DrillRequest, Drills, ShowMe, progress, words};
use crate::game::controls::Prompt;
use crate::game::modes::ToRealTable;
use crate::game::platform::Saved;
use crate::game::shot_cycle::{ShotCycle, ShotPhase};
use crate::game::ui::{Screen, Text, plots, theme, tr, widgets};

const PLOT_HEIGHT: f32 = 110.0;
/// The second leaves room in a phone's top bar.
const TRY_PITCHES: [f32; 2] = [21.0, 18.0];

pub(super) fn score(
    (screen, text): (Res<Screen>, Res<Text>),
    (drills, history): (Res<Drills>, Res<Saved<DrillHistory>>),
) {
    let level = format!("{} / {}", drills.level + 1, drills.drill.levels.len());
    let best = (bests(drills.seen(&history)).get(&drills.round.help)).map(u32::to_string);
    screen.score_row(|ui| {
        let length = Round::length(&drills.drill);
        let pitch = TRY_PITCHES[usize::from(widgets::is_for_fingers(ui))];
        if drills.drill.lesson.is_some() {
            widgets::stat(ui, tr!(text, "drills-step"), level);
            return plots::tries(ui, &drills.round.made, length, pitch);
        }
        widgets::stat(ui, tr!(text, "drills-level"), level);
        plots::tries(ui, &drills.round.made, length, pitch);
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

pub(super) fn draw(
    (mut screen, text): (ResMut<Screen>, Res<Text>),
    (drills, history, cycle): (Res<Drills>, Res<Saved<DrillHistory>>, Res<ShotCycle>),
    mut chooser: ResMut<Chooser>,
    mut requests: MessageWriter<DrillRequest>,
    mut to_real_table: MessageWriter<ToRealTable>,
) {
    let small = |words: String| widgets::sized(words, theme::BODY - 1.0);
    screen.open_sheet_for((&drills.id, drills.level));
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
        if widgets::wide_button(ui, tr!(text, "real-take")).clicked() {
            to_real_table.write(ToRealTable::drill(&drills.id));
        }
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
