//! The cup that a tournament is played for.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::epaint::CubicBezierShape;
use bevy_egui::egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Vec2, vec2};

use crate::game::ui::{PaintExt, theme};

const DEEP_GOLD: Color32 = Color32::from_rgb(146, 96, 28);
const PALE_GOLD: Color32 = Color32::from_rgb(255, 240, 186);
const PLINTH: Color32 = Color32::from_rgb(58, 36, 26);
/// The light on the metal, from its left edge to its right.
const SHEEN: [(f32, Color32); 6] = [
    (-1.0, DEEP_GOLD),
    (-0.72, theme::ACCENT),
    (-0.42, PALE_GOLD),
    (0.0, theme::ACCENT),
    (0.75, DEEP_GOLD),
    (1.0, theme::ACCENT),
];
/// Heights and half widths, in shares of the whole height, with y down from the middle.
const STEM: [(f32, f32); 9] = [
    (0.06, 0.06),
    (0.11, 0.032),
    (0.13, 0.034),
    (0.15, 0.07),
    (0.17, 0.034),
    (0.23, 0.04),
    (0.27, 0.075),
    (0.3, 0.15),
    (0.325, 0.16),
];
const RIM: [(f32, f32); 3] = [(-0.5, 0.285), (-0.475, 0.295), (-0.45, 0.275)];
const RAYS: u8 = 14;

pub fn paint(painter: &Painter, centre: Pos2, height: f32) {
    let at = |x: f32, y: f32| centre + vec2(x, y) * height;
    for side in [-1.0, 1.0] {
        let curve = [(0.24, -0.38), (0.52, -0.48), (0.46, -0.1), (0.14, -0.04)];
        for (width, colour) in [(0.05, DEEP_GOLD), (0.026, theme::ACCENT)] {
            let (points, pen) = (
                curve.map(|(x, y)| at(side * x, y)),
                (width * height, colour),
            );
            let clear = Color32::TRANSPARENT;
            painter.add(CubicBezierShape::from_points_stroke(
                points, false, clear, pen,
            ));
        }
    }
    let bowl = (0..=12_u8).map(|step| {
        let angle = 0.47 * PI * f32::from(step) / 12.0;
        (-0.46 + 0.53 * angle.sin(), 0.265 * angle.cos().powf(0.7))
    });
    for profile in [STEM.to_vec(), bowl.collect(), RIM.to_vec()] {
        turned(painter, &profile, at);
    }
    let block = |half: f32, top, bottom, colour| {
        let rect = Rect::from_min_max(at(-half, top), at(half, bottom));
        painter.rect_filled(rect, 0.015 * height, colour);
    };
    block(0.2, 0.32, 0.47, PLINTH);
    block(0.24, 0.46, 0.5, PLINTH.lerp_to_gamma(theme::ACCENT, 0.15));
    block(0.11, 0.36, 0.425, theme::ACCENT);
    painter.label(at(0.0, -0.24), '★', 0.25 * height, DEEP_GOLD);
}

/// Light that fans out from behind it.
pub fn paint_rays(painter: &Painter, centre: Pos2, reach: f32) {
    let mut mesh = Mesh::default();
    mesh.colored_vertex(centre, PALE_GOLD.gamma_multiply(0.4));
    for ray in 0..RAYS {
        for edge in [-0.22, 0.22] {
            let way = Vec2::angled(TAU * (f32::from(ray) + edge) / f32::from(RAYS));
            mesh.colored_vertex(centre + way * reach, Color32::TRANSPARENT);
        }
        mesh.add_triangle(0, 2 * u32::from(ray) + 1, 2 * u32::from(ray) + 2);
    }
    painter.add(mesh);
}

/// A piece of metal as a lathe would make it.
fn turned(painter: &Painter, profile: &[(f32, f32)], at: impl Fn(f32, f32) -> Pos2) {
    let (mut mesh, across) = (Mesh::default(), SHEEN.len() as u32);
    for (row, &(y, half)) in (0..).zip(profile) {
        for (column, (x, colour)) in (0..).zip(SHEEN) {
            mesh.colored_vertex(at(x * half, y), colour);
            if row > 0 && column > 0 {
                let corner = row * across + column;
                mesh.add_triangle(corner, corner - 1, corner - across);
                mesh.add_triangle(corner - 1, corner - across - 1, corner - across);
            }
        }
    }
    painter.add(mesh);
    // A mesh has no smooth edge of its own.
    let right = profile.iter().map(|&(y, half)| at(half, y));
    let left = profile.iter().rev().map(|&(y, half)| at(-half, y));
    let outline = right.chain(left).collect();
    painter.add(Shape::closed_line(outline, (1.0, DEEP_GOLD)));
}
