//! A figure's marks, painted in the window.

use bevy::math::DVec2;
use bevy_egui::egui::{Painter, Pos2, Shape, Stroke, vec2};

use crate::game::ui::{PaintExt, theme};
use crate::training::real_table::figure::{Mark, Pen};

/// With their zero at `corner`.
pub(super) fn paint(painter: &Painter, corner: Pos2, marks: Vec<Mark>) {
    let point = |it: DVec2| corner + vec2(it.x as f32, it.y as f32);
    let points = |all: Vec<DVec2>| Vec::from_iter(all.into_iter().map(point));
    let stroke = |pen: Pen| Stroke::new(pen.width as f32, theme::rgb(pen.colour));
    for mark in marks {
        match mark {
            Mark::Polygon(corners, colour) => painter.polygon(points(corners), theme::rgb(colour)),
            Mark::Disc(centre, radius, colour) => {
                _ = painter.circle_filled(point(centre), radius as f32, theme::rgb(colour))
            }
            Mark::Ring(centre, radius, pen) => {
                _ = painter.circle_stroke(point(centre), radius as f32, stroke(pen))
            }
            Mark::Line(line, pen) => match pen.dash.map(|it| it as f32) {
                Some(dash) => {
                    painter.extend(Shape::dashed_line(&points(line), stroke(pen), dash, dash))
                }
                None => painter.segments(&points(line), stroke(pen)),
            },
            Mark::Label(centre, words, size, colour) => {
                painter.label(point(centre), words, size as f32, theme::rgb(colour))
            }
        }
    }
}
