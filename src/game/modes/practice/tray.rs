//! The table's set of balls, to click or drag on and off the table.

use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::{Sense, Ui, Vec2};

use super::arrangement::Arrangement;
use super::edit::Edit;
use super::tray_balls::{self, TrayBall};

use crate::game::ui::{Screen, Text, tr, widgets};

const LEAST_COLUMNS: usize = 8;
/// Of a ball that is on the table rather than in the tray.
const TAKEN_OPACITY: f32 = 0.22;

pub(super) fn show(
    ui: &mut Ui,
    screen: &Screen,
    text: &Text,
    layout: &Arrangement,
    edits: &mut Vec<Edit>,
) {
    let set = tray_balls::of(layout.field());
    let columns = set.len().div_ceil(2).max(LEAST_COLUMNS);
    let most = (ui.available_width() / widgets::target(ui, 1.0)) as usize;
    let columns = columns.min(most).max(1);
    let cell = Vec2::splat((ui.available_width() / columns as f32).floor());
    let mut show_ball = |ui: &mut Ui, ball: &TrayBall| {
        let (id, face) = (ball.id.clone(), ball.face);
        let on_table = layout.face_of(&id).is_some();
        let (rect, response) = ui.allocate_exact_size(cell, Sense::click_and_drag());
        let (mut painter, radius) = (ui.painter().clone(), cell.x / 2.0 - 1.5);
        if on_table {
            painter.multiply_opacity(TAKEN_OPACITY);
        }
        widgets::paint_ball(&painter, rect.center(), radius, face);

        let response = (response.on_hover_cursor(egui::CursorIcon::Grab))
            .on_hover_text(tr!(text, "practice-tray"));
        let carried = response.dragged() || response.drag_stopped();
        match response.interact_pointer_pos().filter(|_| carried) {
            Some(pointer) => {
                if !on_table {
                    widgets::paint_ball(&screen.topmost_painter(), pointer, radius, face);
                }
                edits.push(Edit::Drag(id, screen.on_table(pointer)));
                edits.extend(response.drag_stopped().then_some(Edit::Drop));
            }
            None if response.clicked() && on_table => edits.push(Edit::Remove(id)),
            None if response.clicked() => edits.push(Edit::Add(id, ball.default_place)),
            None => {}
        }
    };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        for row in set.chunks(columns) {
            ui.horizontal(|ui| row.iter().for_each(|ball| show_ball(ui, ball)));
        }
    });
}
