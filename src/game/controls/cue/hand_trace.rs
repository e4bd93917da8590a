//! How straight the last stroke by hand was.

use bevy::math::DVec2;
use bevy::prelude::*;
use bevy_egui::egui::{Rect, pos2, vec2};

use super::LastStroke;
use super::hand::DRIFT_SHARE;
use crate::game::controls::Cue;
use crate::game::ui::{Canvas, PaintExt, theme, tr};

/// In points.
const SIZE: bevy_egui::egui::Vec2 = vec2(104.0, 132.0);
const MARGIN: f32 = 8.0;
/// The tip's drift that reaches the card's side, and that still counts as straight, in metres.
const WIDEST: f64 = 0.008;
const STRAIGHT: f64 = 0.001;

pub(super) fn draw(Canvas { screen, text, .. }: Canvas, last: Res<LastStroke>, cue: Res<Cue>) {
    let (Some(start), Some(end), false) =
        (last.trace.first(), last.trace.last(), cue.is_drawn_back())
    else {
        return;
    };
    let corner = screen.table_area().right_bottom() - vec2(MARGIN, MARGIN);
    let painter = screen.upright_painter();
    let card = Rect::from_min_max(corner - SIZE, corner);
    painter.framed(card, 10, theme::CARD, theme::LINE);
    let (ball, foot) = (card.center_top() + vec2(0.0, 20.0), card.bottom() - 32.0);
    let top = ball.y + 11.0;
    painter.circle_filled(ball, 10.0, theme::TEXT);
    painter.vline(ball.x, top..=foot, (1.0, theme::LINE));

    let drift = end.x * DRIFT_SHARE;
    let point = |place: &DVec2| {
        let across = (place.x * DRIFT_SHARE / WIDEST).clamp(-1.0, 1.0) as f32;
        let back = ((place.y - end.y) / (start.y - end.y).max(f64::EPSILON)) as f32;
        let x = ball.x + across * (SIZE.x / 2.0 - MARGIN);
        pos2(x, top.lerp(foot, back))
    };
    let (side, colour) = match drift {
        _ if drift.abs() < STRAIGHT => ("straight", theme::GOOD),
        0.0.. => ("right", theme::ACCENT),
        _ => ("left", theme::ACCENT),
    };
    painter.segments(&Vec::from_iter(last.trace.iter().map(point)), (2.5, colour));
    let words = tr!(
        text,
        "hand-drift",
        side = side,
        length = text.short_length(drift)
    );
    let at = card.center_bottom() - vec2(0.0, 16.0);
    painter.label(at, words, theme::SMALL + 1.0, colour);
}
