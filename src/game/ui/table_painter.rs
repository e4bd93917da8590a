//! Painting in the table's metres: on the cloth itself, or on a small picture of the table.

use bevy::math::DVec2;
use bevy::prelude::{Deref, DerefMut};
use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};

use crate::files::diagram::{Outline, picture_size, table_parts};
use crate::game::platform::Cloth;
use crate::game::table::Face;
use crate::game::ui::{PaintExt, theme, widgets};
use crate::physics::{Table, TableSpec};

/// In points, so that a diamond shows on the smallest picture.
const LEAST_RADIUS: f32 = 0.9;

/// Between places on the table and points of the window.
#[derive(Clone, Copy)]
pub struct TableMapping {
    pub origin: Pos2,
    pub points_per_metre: f32,
    /// The table's length runs up the window, and not to the right.
    pub is_upright: bool,
}

impl TableMapping {
    pub fn point(self, place: DVec2) -> Pos2 {
        let place = if self.is_upright { place.perp() } else { place };
        self.origin + vec2(self.length(place.x), -self.length(place.y))
    }

    pub fn length(self, metres: f64) -> f32 {
        metres as f32 * self.points_per_metre
    }

    pub fn place(self, point: Pos2) -> DVec2 {
        let offset = (point - self.origin) / self.points_per_metre;
        let place = DVec2::new(offset.x.into(), (-offset.y).into());
        if self.is_upright {
            -place.perp()
        } else {
            place
        }
    }
}

/// Places are in metres. Radii and widths are in points.
#[derive(Deref, DerefMut)]
pub struct TablePainter {
    #[deref]
    pub painter: Painter,
    pub mapping: TableMapping,
}

impl TablePainter {
    /// With `size` metres about the table's middle as large as fit `area`.
    pub fn fitting(painter: &Painter, area: Rect, size: DVec2) -> Self {
        let mapping = TableMapping {
            origin: area.center(),
            points_per_metre: (area.size() / vec2(size.x as f32, size.y as f32)).min_elem(),
            is_upright: false,
        };
        let painter = painter.clone();
        Self { painter, mapping }
    }

    /// Paints a table that fills `area`, to go on painting on.
    pub fn picture(
        painter: &Painter,
        area: Rect,
        spec: &TableSpec,
        table: &Table,
        cloth: Cloth,
    ) -> Self {
        let picture = Self::fitting(painter, area, picture_size(table));
        let length = |metres| picture.mapping.length(metres);
        for part in table_parts(table, spec, cloth.srgb()) {
            let colour = theme::rgb(part.colour).gamma_multiply(part.opacity);
            match part.outline {
                Outline::Rectangle(corner, radius) => {
                    picture.rectangle([-corner, corner], length(radius), colour)
                }
                Outline::Disc(at, radius) => {
                    picture.disc(at, length(radius).max(LEAST_RADIUS), colour)
                }
                Outline::Polygon(corners) => picture.polygon(picture.points(&corners), colour),
                Outline::Line(places) => _ = picture.line(picture.points(&places), (1.0, colour)),
            }
        }
        picture
    }

    pub fn points(&self, places: &[DVec2]) -> Vec<Pos2> {
        places.iter().map(|&it| self.mapping.point(it)).collect()
    }

    pub fn rectangle(&self, corners: [DVec2; 2], rounding: f32, colour: Color32) {
        self.rect_filled(Rect::from_points(&self.points(&corners)), rounding, colour);
    }

    pub fn disc(&self, place: DVec2, radius: f32, colour: Color32) {
        self.circle_filled(self.mapping.point(place), radius, colour);
    }

    pub fn ring(&self, place: DVec2, radius: f32, pen: impl Into<Stroke>) {
        self.circle_stroke(self.mapping.point(place), radius, pen);
    }

    /// A ball that is too small for its number.
    pub fn small_ball(&self, place: DVec2, radius: f32, face: Face) {
        self.disc(place, radius, widgets::colour_of(face));
        if face.is_stripe() {
            self.disc(place, radius / 2.0, Color32::WHITE);
        }
    }

    pub fn path(&self, places: &[DVec2], pen: impl Into<Stroke> + Copy) {
        self.segments(&self.points(places), pen);
    }

    /// With the length of a dash and of a gap.
    pub fn dashes(&self, places: &[DVec2], pen: impl Into<Stroke>, [dash, gap]: [f32; 2]) {
        self.extend(Shape::dashed_line(&self.points(places), pen, dash, gap));
    }
}
