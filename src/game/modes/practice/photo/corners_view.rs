//! The photo, with the table's four corners to drag.

use bevy::math::DVec2;
use bevy_egui::egui::{Align, Align2, Color32, Id, Painter, Pos2, Rect, Ui, Vec2, vec2};

use super::draft::PhotoDraft;
use super::handles::{Handles, Handling};
use crate::game::ui::{PaintExt, theme};

/// In points.
const HANDLE_RADIUS: f32 = 11.0;
const LOUPE: f32 = 150.0;
const MAGNIFICATION: f32 = 3.5;
/// As a share of the photo: room round it for a corner that it cuts off.
const BORDER: f64 = 0.04;
/// Nor does a corner further out than this make the photo any smaller.
const WIDEST_BORDER: f64 = 0.5;

pub(super) fn handles_id() -> Id {
    Id::new("photo corners")
}

pub(super) fn show(ui: &Ui, area: Rect, draft: &mut PhotoDraft) {
    let (id, size) = (handles_id(), draft.preview.size);
    // The frame must hold still under a drag.
    let kept = ui
        .data(|data| data.get_temp(id.with("frame")))
        .filter(|_| draft.selected.is_some());
    let frame: Rect = kept.unwrap_or_else(|| frame(draft));
    ui.data_mut(|data| data.insert_temp(id.with("frame"), frame));
    let scale = (area.size() / frame.size()).min_elem();
    let point_of = |pixel: DVec2| area.center() + (as_point(pixel) - frame.center()) * scale;
    let pixel_at = |point: Pos2| {
        let pixel = frame.center() + (point - area.center()) / scale;
        DVec2::new(pixel.x.into(), pixel.y.into())
    };
    let handles = Handles {
        id,
        area,
        points: &draft.reading().corners.0.map(|it| area.clamp(point_of(it))),
        reach: f32::INFINITY,
    };
    match handles.work(ui, &mut draft.selected) {
        Some(Handling::Moved(corner, to)) => draft.move_corner(corner, pixel_at(to)),
        Some(Handling::Clicked(Some(corner), to)) => {
            draft.move_corner(corner, pixel_at(to));
            draft.go_to(draft.step);
        }
        Some(Handling::Dropped | Handling::Confirmed) => draft.go_to(draft.step),
        _ => {}
    }

    let painter = ui.painter_at(area);
    let photo = Rect::from_min_max(point_of(DVec2::ZERO), point_of(size));
    draft.preview.paint(&painter, photo, pixel_at);
    paint_table(&painter, draft, point_of);
    if let Some(corner) = draft.selected.map(|it| draft.reading().corners.0[it]) {
        let side = if point_of(corner).x < area.center().x {
            Align::Max
        } else {
            Align::Min
        };
        let loupe =
            Align2([side, Align::Min]).align_size_within_rect(Vec2::splat(LOUPE), area.shrink(6.0));
        let zoom = scale * MAGNIFICATION;
        draft
            .preview
            .magnify(&painter, loupe, corner, (LOUPE / zoom).into());
        let magnified = |pixel| loupe.center() + (as_point(pixel) - as_point(corner)) * zoom;
        paint_table(&painter.with_clip_rect(loupe), draft, magnified);
    }
}

fn as_point(pixel: DVec2) -> Pos2 {
    Pos2::new(pixel.x as f32, pixel.y as f32)
}

/// In pixels: the photo and its table's corners.
fn frame(draft: &PhotoDraft) -> Rect {
    let size = draft.preview.size;
    let corners = (draft.reading().corners.0)
        .map(|it| it.clamp(-size * WIDEST_BORDER, size * (1.0 + WIDEST_BORDER)));
    let points = Vec::from_iter(corners.into_iter().chain([DVec2::ZERO, size]).map(as_point));
    Rect::from_points(&points).expand((size.min_element() * BORDER) as f32)
}

/// The outline, its handles, and a mark where each side pocket should be.
fn paint_table(painter: &Painter, draft: &PhotoDraft, point_of: impl Fn(DVec2) -> Pos2) {
    let (corners, camera) = (draft.reading().corners.0.map(&point_of), draft.camera());
    let ink = if camera.is_some() {
        theme::ACCENT
    } else {
        theme::BAD
    };
    let outline = [&corners[..], &corners[..1]].concat();
    painter.segments(&outline, (3.0, Color32::from_black_alpha(110)));
    painter.segments(&outline, (1.2, ink));
    for corner in corners {
        painter.circle_stroke(corner, HANDLE_RADIUS, (5.0, Color32::from_black_alpha(140)));
        painter.circle_stroke(corner, HANDLE_RADIUS + 1.0, (2.5, ink));
    }
    for middle in camera
        .iter()
        .flat_map(|it| it.long_side_middles(draft.field()))
    {
        let diamond = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT];
        for (size, colour) in [(8.0, theme::BACKDROP), (6.0, ink)] {
            painter.polygon(
                diamond.map(|it| point_of(middle) + it * vec2(size, size)),
                colour,
            );
        }
    }
}
