//! Shapes that egui's painter has no one call for.

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{
    Align2, Color32, CornerRadius, FontId, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind,
    Vec2,
};

use crate::game::ui::theme;

/// In points.
const LEAST_TYPE: f32 = 12.0;

pub trait PaintExt {
    /// Strong type, centred on `at`.
    fn label(&self, at: Pos2, words: impl ToString, size: f32, colour: Color32);
    /// Set smaller if it is wider than `room`, and then cut short. Returns its place.
    fn one_line(
        &self,
        at: (Pos2, Align2),
        words: String,
        font: FontId,
        ink: Color32,
        room: f32,
    ) -> Rect;
    /// It must be convex.
    fn polygon(&self, corners: impl Into<Vec<Pos2>>, colour: Color32);
    /// Piece by piece: one mitred line would grow a spike where it turns straight back.
    fn segments(&self, points: &[Pos2], pen: impl Into<Stroke> + Copy);
    /// A rounded rectangle with a thin edge.
    fn framed(&self, rect: Rect, rounding: u8, fill: Color32, edge: Color32);
}

impl PaintExt for Painter {
    fn label(&self, at: Pos2, words: impl ToString, size: f32, colour: Color32) {
        let font = theme::strong(size);
        self.text(at, Align2::CENTER_CENTER, words, font, colour);
    }

    fn one_line(
        &self,
        (at, align): (Pos2, Align2),
        words: String,
        mut font: FontId,
        ink: Color32,
        room: f32,
    ) -> Rect {
        let whole = self
            .layout_no_wrap(words.clone(), font.clone(), ink)
            .size()
            .x;
        if whole > room {
            // In whole points, since each size takes room in the font's atlas.
            let fitting = (0.98 * font.size * room / whole).floor();
            font.size = fitting.max(LEAST_TYPE.min(font.size));
        }
        let mut job = LayoutJob::simple_singleline(words, font, ink);
        job.wrap = TextWrapping::truncate_at_width(room);
        let line = self.layout_job(job);
        let place = align.anchor_size(at, line.size());
        self.galley(place.min, line, ink);
        place
    }

    fn polygon(&self, corners: impl Into<Vec<Pos2>>, colour: Color32) {
        self.add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
    }

    fn segments(&self, points: &[Pos2], pen: impl Into<Stroke> + Copy) {
        let piece = |ends: &[Pos2]| Shape::line_segment([ends[0], ends[1]], pen);
        self.extend(points.windows(2).map(piece));
    }

    fn framed(&self, rect: Rect, rounding: u8, fill: Color32, edge: Color32) {
        self.rect(rect, rounding, fill, (1.0, edge), StrokeKind::Inside);
    }
}

/// Cloth under a lamp. The light dies away toward the left and the right, which keeps the corners round.
pub fn spotlight(rect: Rect, corners: impl Into<CornerRadius>, cloth: Color32) -> Shape {
    const STEPS: u32 = 16;
    let mut light = Mesh::default();
    for (row, column) in (0..=STEPS).flat_map(|row| (0..=STEPS).map(move |it| (row, it))) {
        let [x, y] = [column, row].map(|it| it as f32 / STEPS as f32);
        let across = (std::f32::consts::PI * x).sin().powi(2);
        let strength = 0.62 * across * (1.0 - 2.2 * (y - 0.55).powi(2));
        light.colored_vertex(rect.lerp_inside([x, y]), cloth.gamma_multiply(strength));
        if row > 0 && column > 0 {
            let (corner, above) = (row * (STEPS + 1) + column, (row - 1) * (STEPS + 1) + column);
            light.add_triangle(corner, corner - 1, above);
            light.add_triangle(corner - 1, above - 1, above);
        }
    }
    let dark = theme::BACKDROP.lerp_to_gamma(cloth, 0.27);
    Shape::Vec(vec![Shape::rect_filled(rect, corners, dark), light.into()])
}

/// Of eight places on an ellipse round `centre`, the one with most room. Above it, if that has enough.
pub fn roomiest(centre: Pos2, reach: Vec2, taken: &[Pos2]) -> Pos2 {
    let room = |place: &Pos2| {
        let others = taken.iter().filter(|it| it.distance(centre) > 1.0);
        (others.map(|it| ((*it - *place) / reach).length())).fold(1.3, f32::min)
    };
    let ways = [135.0_f32, 45.0, 225.0, 315.0, 180.0, 0.0, 90.0, 270.0];
    let places = ways.map(|it| centre + Vec2::angled(it.to_radians()) * reach);
    (places
        .into_iter()
        .max_by(|a, b| room(a).total_cmp(&room(b))))
    .unwrap_or(centre)
}

/// The area between two lines, given as pairs of points across it. It need not be convex.
pub fn strip(pairs: impl Iterator<Item = [Pos2; 2]>, colour: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    for point in pairs.flatten() {
        mesh.colored_vertex(point, colour);
    }
    for corner in 2..mesh.vertices.len() as u32 {
        mesh.add_triangle(corner - 2, corner - 1, corner);
    }
    mesh
}
