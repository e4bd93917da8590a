//! A drill's scores over time, and the best with each kind of help.

use egui::{Color32, RichText, Ui};
use egui_plot::{GridMark, Line, MarkerShape, Plot, Points};

use super::round::{Finished, bests};
use super::words;
use crate::game::prelude::*;

const MOST_PLOTTED: usize = 40;
/// The plot is at least this many rounds wide.
const FEWEST_PLOTTED: f64 = 6.0;

/// The shapes tell the aids apart in greyscale. The symbol is the shape as text.
fn mark(aids: Aids) -> (Color32, MarkerShape, &'static str) {
    match aids {
        Aids::None => (theme::GOOD, MarkerShape::Up, "▲"),
        Aids::GhostBall => (theme::TEXT, MarkerShape::Square, "■"),
        Aids::Directions => (theme::ACCENT, MarkerShape::Circle, "●"),
        Aids::FullPath => (theme::CHALK, MarkerShape::Down, "▼"),
    }
}

pub(super) fn show(ui: &mut Ui, text: &Text, rounds: &[Finished], perfect: u32, height: f32) {
    let small = |words: String| RichText::new(words).size(theme::SMALL + 0.5);
    if rounds.is_empty() {
        ui.weak(small(tr!(text, "drills-no-rounds")));
        return;
    }
    plot(ui, rounds, perfect, height);
    for (help, best) in bests(rounds) {
        let (colour, _, symbol) = mark(help.aids);
        ui.horizontal(|ui| {
            ui.label(small(symbol.into()).color(colour));
            let help = words::help(text, help);
            let best = tr!(text, "drills-best-with", score = best, help = help);
            ui.add(egui::Label::new(small(best)).wrap());
        });
    }
}

fn plot(ui: &mut Ui, rounds: &[Finished], perfect: u32, height: f32) {
    let skipped = rounds.len().saturating_sub(MOST_PLOTTED);
    let numbered = (1..).zip(rounds).skip(skipped);
    let points: Vec<_> = numbered
        .map(|(number, round): (u32, _)| ([number, round.score].map(f64::from), round.help.aids))
        .collect();
    let (first, perfect) = (skipped as f64 + 1.0, f64::from(perfect));
    let marks = move |_| {
        let step_size = perfect / 2.0;
        let mark = |value| GridMark { value, step_size };
        [0.0, step_size, perfect].map(mark).to_vec()
    };
    let plot = Plot::new("progress")
        .height(height)
        .sense(egui::Sense::empty())
        .allow_scroll(false)
        .allow_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_x(false)
        .show_y(false)
        .show_crosshair(false)
        .show_axes([false, true])
        .show_grid([false, true])
        .grid_color(theme::LINE)
        .y_grid_spacer(marks)
        .y_axis_formatter(|mark, _| format!("{}", mark.value))
        .y_axis_min_width(22.0)
        .set_margin_fraction(egui::vec2(0.05, 0.12))
        .include_x(first)
        .include_x(first + FEWEST_PLOTTED - 1.0)
        .include_y(0.0)
        .include_y(perfect);
    ui.scope(|ui| {
        let style = ui.style_mut();
        (style.text_styles).insert(egui::TextStyle::Body, theme::regular(theme::SMALL));
        plot.show(ui, |plot| {
            let line: Vec<_> = points.iter().map(|it| it.0).collect();
            plot.line(Line::new("", line).color(theme::MUTED));
            for &(point, aids) in &points {
                let (colour, shape, _) = mark(aids);
                plot.points(
                    Points::new("", point)
                        .color(colour)
                        .shape(shape)
                        .radius(3.5),
                );
            }
        });
    });
}
