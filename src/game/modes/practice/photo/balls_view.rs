//! The photo straightened under the table, with the balls to correct.

use bevy::math::DVec2;
use bevy::prelude::Deref;
use bevy_egui::egui;
use bevy_egui::egui::{Color32, Id, Painter, Rect, Sense, Ui, Vec2, vec2};

use super::draft::PhotoDraft;
use super::handles::{Handles, Handling};
use crate::files::diagram::picture_size;
use crate::game::ui::{PaintExt, TableMapping, TablePainter, Text, roomiest, theme, tr, widgets};
use crate::photo::Camera;
use crate::rules::Paint;

/// In points.
const REACH: f32 = 22.0;
const BADGE_RADIUS: f32 = 11.0;
const NAME_SIDE: f32 = 38.0;
const LOUPE: f32 = 76.0;
/// In radii of a ball.
const LOUPE_SPAN: f64 = 3.6;
/// Of a name that a ball already has.
const TAKEN_OPACITY: f32 = 0.35;

/// The table as large as fits, and upright if that is larger.
#[derive(Deref)]
struct Board {
    #[deref]
    mapping: TableMapping,
    rect: Rect,
}

impl Board {
    fn fitting(painter: &Painter, area: Rect, size: DVec2) -> Self {
        let is_upright = area.height() > area.width();
        let seen = if is_upright { size.perp().abs() } else { size };
        let mapping = TableMapping {
            is_upright,
            ..TablePainter::fitting(painter, area, seen).mapping
        };
        let rect = Rect::from_two_pos(mapping.point(size / 2.0), mapping.point(size / -2.0));
        Self { mapping, rect }
    }
}

fn name_id(paint: Paint) -> Id {
    Id::new(("photo name", paint.id()))
}

pub(super) fn handles_id() -> Id {
    Id::new("photo balls")
}

pub(super) fn show(ui: &Ui, area: Rect, draft: &mut PhotoDraft, camera: &Camera) {
    let painter = ui.painter_at(area);
    let board = Board::fitting(&painter, area, picture_size(&draft.field().table));
    let points = Vec::from_iter(
        draft
            .reading()
            .balls
            .iter()
            .map(|it| board.point(it.position)),
    );
    let handles = Handles {
        id: handles_id(),
        area: board.rect,
        points: &points,
        reach: REACH,
    };
    match handles.work(ui, &mut draft.selected) {
        Some(Handling::Moved(ball, to)) => draft.move_ball(ball, board.place(to)),
        Some(Handling::Dropped) => draft.end_move(),
        Some(Handling::Removed(ball)) => draft.remove(ball),
        Some(Handling::Clicked(None, at)) if draft.selected.is_none() => {
            draft.add(None, board.place(at))
        }
        Some(Handling::Clicked(ball, _)) => draft.selected = ball,
        Some(Handling::Confirmed) => {
            let name = draft.selected.map(|it| name_id(draft.paint_of(it)));
            name.inspect(|&it| ui.memory_mut(|memory| memory.request_focus(it)));
        }
        None => {}
    }

    // At the height of the balls' centres, so that each ring goes round its ball.
    draft
        .preview
        .paint(&painter, board.rect, |it| camera.pixel_of(board.place(it)));
    let (field, faint) = (draft.field(), (1.0, Color32::from_white_alpha(150)));
    let noses = field.table.corner();
    let noses = Rect::from_two_pos(board.point(noses), board.point(-noses));
    painter.rect_stroke(noses, 0, faint, egui::StrokeKind::Middle);
    for line in field.spec.markings().lines {
        painter.segments(
            &Vec::from_iter(line.into_iter().map(|it| board.point(it))),
            faint,
        );
    }
    for index in 0..draft.reading().balls.len() {
        paint_ball(&painter, &board, draft, index);
    }
}

/// A ring round the ball in the photo, and beside it the ball that it is taken for.
fn paint_ball(painter: &Painter, board: &Board, draft: &PhotoDraft, index: usize) {
    let (ball, is_selected) = (&draft.reading().balls[index], draft.selected == Some(index));
    let (centre, radius) = (
        board.point(ball.position),
        board.mapping.length(draft.field().radius()),
    );
    let ink = match (is_selected, ball.doubtful) {
        (true, _) => theme::ACCENT,
        (false, true) => theme::BAD,
        (false, false) => Color32::WHITE,
    };
    let width = if is_selected || ball.doubtful {
        2.5
    } else {
        1.2
    };
    painter.circle_stroke(
        centre,
        radius,
        (width + 2.0, Color32::from_black_alpha(120)),
    );
    painter.circle_stroke(centre, radius + 1.0, (width, ink));
    let others = draft.reading().balls.iter().filter(|it| it.id != ball.id);
    let others = Vec::from_iter(others.map(|it| board.point(it.position)));
    let badge = roomiest(centre, Vec2::splat(radius + BADGE_RADIUS + 3.0), &others);
    painter.circle_filled(
        badge,
        BADGE_RADIUS + 1.5,
        if ball.doubtful { ink } else { theme::BACKDROP },
    );
    widgets::paint_ball(painter, badge, BADGE_RADIUS, draft.paint_of(index).into());
    if ball.doubtful {
        let mark = badge + vec2(BADGE_RADIUS, -BADGE_RADIUS);
        painter.circle_filled(mark, 7.0, theme::BAD);
        painter.label(mark, "?", theme::SMALL, theme::BACKDROP);
    }
}

/// The chosen ball as the photo has it, the names that it can take, and a button to remove it.
pub(super) fn names(ui: &mut Ui, text: &Text, draft: &mut PhotoDraft, camera: &Camera) {
    let (loupe, _) = ui.allocate_exact_size(Vec2::splat(LOUPE), Sense::hover());
    if let Some(ball) = draft.selected.map(|it| &draft.reading().balls[it]) {
        let span = LOUPE_SPAN * camera.radius_at(ball.position);
        draft.preview.magnify(ui.painter(), loupe, ball.pixel, span);
    } else {
        let add = tr!(text, "photo-add");
        ui.painter()
            .label(loupe.center(), add, theme::BODY, theme::MUTED);
    }
    let mut paints = Vec::from_iter(draft.set().iter().map(|it| it.paint));
    paints.dedup();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        for paint in paints {
            if name_button(ui, draft, paint) {
                choose_name(ui, draft, paint);
            }
        }
        ui.add_space(8.0);
        let remove = egui::Button::new(tr!(text, "photo-remove"));
        if ui.add_enabled(draft.selected.is_some(), remove).clicked() {
            draft.selected.inspect(|&it| draft.remove(it));
        }
    });
}

fn name_button(ui: &mut Ui, draft: &PhotoDraft, paint: Paint) -> bool {
    let (_, rect) = ui.allocate_space(Vec2::splat(widgets::target(ui, NAME_SIDE)));
    let response = ui.interact(rect, name_id(paint), Sense::click());
    let mut painter = ui.painter().clone();
    if draft.selected.is_some_and(|it| draft.paint_of(it) == paint) {
        painter.framed(rect, 8, theme::RAISED, theme::ACCENT);
    } else if response.hovered() {
        painter.rect_filled(rect, 8, theme::LINE);
    } else if draft.selected.is_none() && draft.spare_balls().all(|it| it.paint != paint) {
        painter.multiply_opacity(TAKEN_OPACITY);
    }
    widgets::paint_ball(&painter, rect.center(), NAME_SIDE / 2.0 - 4.0, paint.into());
    response.clicked()
}

/// Renames the chosen ball. With none chosen it adds that ball, or chooses it if it is there.
fn choose_name(ui: &Ui, draft: &mut PhotoDraft, paint: Paint) {
    let renamed = draft.selected;
    match renamed {
        Some(ball) => draft.rename(ball, paint),
        None if draft.spare_balls().any(|it| it.paint == paint) => {
            draft.add(Some(paint), DVec2::ZERO)
        }
        None => {
            draft.selected =
                (0..draft.reading().balls.len()).find(|&it| draft.paint_of(it) == paint)
        }
    }
    // The keyboard goes back to the table, unless it was never in use.
    if let Some(ball) = renamed
        .or(draft.selected)
        .filter(|_| ui.memory(|it| it.has_focus(name_id(paint))))
    {
        Handles::focus(ui, handles_id(), ball);
    }
}
