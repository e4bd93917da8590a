//! Pictures of progress, for play on the screen and at a real table.

use bevy_egui::egui;
use bevy_egui::egui::{Align2, Color32, Mesh, Sense, Ui, pos2, vec2};
use egui_plot::{HLine, Line, MarkerShape, Plot, Points};

use crate::game::ui::theme;

const SCALE_WIDTH: f32 = 34.0;
const GRID_STEP: i16 = 100;
const MOST_PLOTTED: usize = 40;
/// The plot is at least this many rounds wide.
const FEWEST_PLOTTED: f64 = 6.0;

/// The rating after each rack, in a band of one standard deviation.
pub fn rating(ui: &mut Ui, history: &[[i16; 2]], height: f32, if_empty: String) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let painter = ui.painter();
    let plot = rect.with_min_x(rect.left() + SCALE_WIDTH).shrink(12.0);
    painter.rect_filled(rect, 8, theme::BACKDROP);
    let lowest = history.iter().map(|it| it[0].saturating_sub(it[1])).min();
    let highest = history.iter().map(|it| it[0].saturating_add(it[1])).max();
    let (Some(lowest), Some(highest)) = (lowest, highest) else {
        let font = theme::regular(theme::BODY);
        let words = painter.layout(if_empty, font, theme::MUTED, plot.width());
        return painter.galley(rect.center() - words.size() / 2.0, words, theme::MUTED);
    };
    let lines = lowest.div_euclid(GRID_STEP)..=highest.div_euclid(GRID_STEP) + 1;
    let [bottom, top] =
        [lines.start(), lines.end()].map(|&it| f32::from(it) * f32::from(GRID_STEP));
    let height_of =
        |points: f32| plot.bottom() - plot.height() * (points - bottom) / (top - bottom);
    for points in lines.map(|it| f32::from(it) * f32::from(GRID_STEP)) {
        painter.hline(plot.x_range(), height_of(points), (1.0, theme::RAISED));
        let end = pos2(plot.left() - 8.0, height_of(points));
        let font = theme::regular(theme::SMALL - 1.0);
        painter.text(end, Align2::RIGHT_CENTER, points, font, theme::MUTED);
    }
    // A single rack is drawn as a level line.
    let history = if history.len() == 1 {
        &history.repeat(2)[..]
    } else {
        history
    };
    let (mut band, mut line) = (Mesh::default(), Vec::new());
    for (rack, point) in (0_u32..).zip(history) {
        let [mean, std_dev] = point.map(f32::from);
        let x = plot.left() + plot.width() * rack as f32 / (history.len() - 1) as f32;
        for edge in [mean - std_dev, mean + std_dev] {
            band.colored_vertex(pos2(x, height_of(edge)), theme::ACCENT.gamma_multiply(0.14));
        }
        if rack > 0 {
            band.add_triangle(2 * rack - 2, 2 * rack - 1, 2 * rack);
            band.add_triangle(2 * rack - 1, 2 * rack, 2 * rack + 1);
        }
        line.push(pos2(x, height_of(mean)));
    }
    painter.add(band);
    painter.circle_filled(line[line.len() - 1], 3.5, theme::ACCENT);
    painter.line(line, (2.0, theme::ACCENT));
}

/// The latest rounds' scores, each with its mark.
pub fn scores(
    ui: &mut Ui,
    id: &str,
    rounds: &[(u32, Color32, MarkerShape)],
    perfect: u32,
    height: f32,
) {
    let skipped = rounds.len().saturating_sub(MOST_PLOTTED);
    let numbered = (1..).zip(rounds).skip(skipped);
    let points: Vec<_> = numbered
        .map(|(number, round): (u32, _)| ([number, round.0].map(f64::from), round.1, round.2))
        .collect();
    let (first, perfect) = (skipped as f64 + 1.0, f64::from(perfect));
    let ruled = [0.0, (perfect / 2.0).round(), perfect];
    // A plot's own axes take the keyboard's focus, so the scale is drawn inside it.
    let plot = Plot::new(id)
        .height(height)
        .sense(egui::Sense::empty())
        .allow_scroll(false)
        .allow_zoom(false)
        .show_x(false)
        .show_y(false)
        .show_crosshair(false)
        .show_axes(false)
        .show_grid(false)
        .set_margin_fraction(egui::vec2(0.0, 0.0))
        .include_y(-0.1 * perfect)
        .include_y(1.2 * perfect);
    let span = (points.len() as f64).max(FEWEST_PLOTTED) - 1.0;
    let plot = (plot.include_x(first - 0.14 * span)).include_x(first + 1.06 * span);
    let shown = plot.show(ui, |plot| {
        for score in ruled {
            plot.hline(HLine::new("", score).color(theme::RAISED));
        }
        let line: Vec<_> = points.iter().map(|it| it.0).collect();
        plot.line(Line::new("", line).color(theme::MUTED));
        for &(point, colour, shape) in &points {
            plot.points(
                Points::new("", point)
                    .color(colour)
                    .shape(shape)
                    .radius(4.0),
            );
        }
    });
    for score in ruled {
        let y = shown.transform.position_from_point_y(score);
        let corner = egui::pos2(shown.response.rect.left() + 5.0, y);
        let (align, font) = (egui::Align2::LEFT_BOTTOM, theme::regular(theme::SMALL));
        ui.painter().text(corner, align, score, font, theme::MUTED);
    }
}

/// A tick or a cross for each try, and a ring for each to come.
pub fn tries(ui: &mut Ui, made: &[bool], length: usize, pitch: f32) {
    let scale = pitch / 21.0;
    let (_, rect) = ui.allocate_space(vec2(pitch * length as f32, pitch));
    for shot in 0..length {
        let centre = rect.left_center() + vec2(pitch * (shot as f32 + 0.5), 0.0);
        let stroke = |points: &[[f32; 2]], colour| {
            let points = points
                .iter()
                .map(|&point| centre + egui::Vec2::from(point) * scale);
            (ui.painter()).line(points.collect(), egui::Stroke::new(2.0, colour));
        };
        match made.get(shot) {
            Some(true) => {
                ui.painter().circle_filled(centre, 8.5 * scale, theme::GOOD);
                stroke(&[[-4.0, 0.0], [-1.0, 3.0], [4.0, -3.0]], theme::BACKDROP);
            }
            Some(false) => {
                ui.painter()
                    .circle_filled(centre, 8.5 * scale, theme::RAISED);
                stroke(&[[-3.5, -3.5], [3.5, 3.5]], theme::BAD);
                stroke(&[[-3.5, 3.5], [3.5, -3.5]], theme::BAD);
            }
            None => {
                let is_next = shot == made.len();
                let colour = if is_next { theme::ACCENT } else { theme::LINE };
                ui.painter()
                    .circle_stroke(centre, 7.5 * scale, (1.5, colour));
            }
        }
    }
}
