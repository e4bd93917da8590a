//! Small pictures of balls.

use bevy::math::DVec2;
use bevy_egui::egui::{self, Color32, Mesh, Painter, Pos2, Rect, vec2};

use crate::game::table::Face;
use crate::game::ui::{PaintExt, theme};

/// A ball as it looks from above.
pub fn paint_ball(painter: &Painter, centre: Pos2, radius: f32, face: Face) {
    let ivory = colour_of(Face::Cue);
    let painted = if face.is_stripe() {
        painter.circle_filled(centre, radius, ivory);
        let band = Rect::from_center_size(centre, vec2(3.0, 1.2) * radius);
        painter.with_clip_rect(band)
    } else {
        painter.clone()
    };
    painted.circle_filled(centre, radius, colour_of(face));
    painter.add(shading(centre, radius));
    // The 8 would be lost on a dark panel without an edge.
    painter.circle_stroke(centre, radius, (1.0, Color32::from_white_alpha(40)));
    if let Face::Number(number) = face {
        painter.circle_filled(centre, radius * 0.56, ivory);
        painter.label(centre, number, radius * 0.8, Color32::BLACK);
    }
}

/// Light from the upper left, which makes a flat disc look round.
fn shading(centre: Pos2, radius: f32) -> Mesh {
    const SIDES: u32 = 32;
    let highlight = centre - vec2(0.35, 0.4) * radius;
    let mut mesh = Mesh::default();
    mesh.colored_vertex(highlight, Color32::from_white_alpha(90));
    for side in 0..SIDES {
        let outward = egui::Vec2::angled(std::f32::consts::TAU * side as f32 / SIDES as f32);
        let rim = centre + outward * radius;
        let shade = 55.0 + 32.0 * (outward.x + outward.y);
        mesh.colored_vertex(highlight.lerp(rim, 0.5), Color32::TRANSPARENT);
        mesh.colored_vertex(rim, Color32::from_black_alpha(shade as u8));
        let (inner, next) = (1 + 2 * side, 1 + 2 * ((side + 1) % SIDES));
        mesh.add_triangle(0, inner, next);
        mesh.add_triangle(inner, inner + 1, next);
        mesh.add_triangle(inner + 1, next + 1, next);
    }
    mesh
}

pub fn colour_of(face: Face) -> Color32 {
    theme::rgb(face.colour())
}

/// Where a stroke's tip is on a picture of the cue ball.
pub fn tip_point(centre: Pos2, radius: f32, tip: DVec2) -> Pos2 {
    centre + vec2(tip.x as f32, -tip.y as f32) * radius
}
