//! A drill's scores over time, and the best with each kind of help.

use bevy_egui::egui;
use bevy_egui::egui::{Color32, RichText, Ui};
use egui_plot::MarkerShape;

use super::round::{FinishedRound, bests};
use crate::game::ui::{Text, plots, theme, tr};
use crate::matches::Aids;

/// The shapes tell the aids apart in greyscale. The symbol is the shape as text.
fn mark(aids: Aids) -> (Color32, MarkerShape, &'static str) {
    match aids {
        Aids::None => (theme::GOOD, MarkerShape::Up, "▲"),
        Aids::GhostBall => (theme::TEXT, MarkerShape::Square, "■"),
        Aids::Directions => (theme::ACCENT, MarkerShape::Circle, "●"),
        Aids::FullPath => (theme::CHALK, MarkerShape::Down, "▼"),
    }
}

pub(super) fn show(ui: &mut Ui, text: &Text, rounds: &[FinishedRound], perfect: u32, height: f32) {
    let small = |words: String| RichText::new(words).size(theme::SMALL + 0.5);
    if rounds.is_empty() {
        ui.weak(small(tr!(text, "drills-no-rounds")));
        return;
    }
    let point = |round: &FinishedRound| {
        let (colour, shape, _) = mark(round.help.aids);
        (round.score, colour, shape)
    };
    plots::scores(
        ui,
        "progress",
        &Vec::from_iter(rounds.iter().map(point)),
        perfect,
        height,
    );
    for (help, best) in bests(rounds) {
        let (colour, _, symbol) = mark(help.aids);
        ui.horizontal(|ui| {
            ui.label(small(symbol.into()).color(colour));
            let help = text.help(help);
            let best = tr!(text, "drills-best-with", score = best, help = help);
            ui.add(egui::Label::new(small(best)).wrap());
        });
    }
}
