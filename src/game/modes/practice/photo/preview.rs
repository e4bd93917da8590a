//! Painting the photo: whole, magnified, or straightened.

use bevy::math::DVec2;
use bevy_egui::egui;
use bevy_egui::egui::epaint::Vertex;
use bevy_egui::egui::{Color32, Mesh, Painter, Pos2, Rect, TextureHandle, pos2};

use crate::game::ui::theme;
use crate::photo::Pixels;

/// A mesh bends the photo in this many steps each way, which is finer than the eye can tell.
const STEPS: u32 = 48;

pub(super) struct Preview {
    texture: TextureHandle,
    /// Of the whole picture, in pixels.
    pub size: DVec2,
}

impl Preview {
    pub fn new(ctx: &egui::Context, pixels: &Pixels, size: DVec2) -> Self {
        let image = egui::ColorImage::from_rgb(pixels.size.as_usizevec2().into(), &pixels.rgb);
        let texture = ctx.load_texture("photo", image, egui::TextureOptions::LINEAR);
        Self { texture, size }
    }

    /// Fills `area`, with the pixel of the photo that belongs at each point of it.
    pub fn paint(&self, painter: &Painter, area: Rect, pixel_at: impl Fn(Pos2) -> DVec2) {
        let mut mesh = Mesh::with_texture(self.texture.id());
        for index in 0..(STEPS + 1).pow(2) {
            let (column, row) = (index % (STEPS + 1), index / (STEPS + 1));
            let pos = area.lerp_inside(egui::vec2(column as f32, row as f32) / STEPS as f32);
            let share = (pixel_at(pos) / self.size).as_vec2();
            let uv = pos2(share.x, share.y);
            let is_in_photo = (share - 0.5).abs().max_element() < 0.501;
            let color = if is_in_photo {
                Color32::WHITE
            } else {
                Color32::BLACK
            };
            mesh.vertices.push(Vertex { pos, uv, color });
            if column > 0 && row > 0 {
                let above = index - STEPS - 1;
                mesh.add_triangle(above - 1, above, index);
                mesh.add_triangle(above - 1, index, index - 1);
            }
        }
        painter.add(mesh);
    }

    /// A framed square of the photo, `span` pixels wide.
    pub fn magnify(&self, painter: &Painter, area: Rect, middle: DVec2, span: f64) {
        self.paint(painter, area, |point| {
            let share = (point - area.center()) / area.width();
            middle + DVec2::new(share.x.into(), share.y.into()) * span
        });
        painter.rect_stroke(area, 2, (2.0, theme::ACCENT), egui::StrokeKind::Outside);
    }
}
