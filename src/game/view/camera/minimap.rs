//! The small overhead map in a corner of the view, and the camera's buttons under it.

use bevy::math::DVec2;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Sense, Ui, vec2};

use super::Viewpoint;
use crate::files::diagram::picture_size;
use crate::game::controls::{Control, CueOnTable, Gesture, Gestures};
use crate::game::platform::Appearance;
use crate::game::ui::{
    Canvas, Dock, PaintExt, TablePainter, Text, paint_in_bar, theme, tr, widgets,
};
use crate::text_key::{TextKey, key};

/// In points.
const WIDTH: f32 = 232.0;
const HANDHELD_WIDTH: f32 = 128.0;
const MARGIN: f32 = 8.0;
const LEAST_BALL_RADIUS: f32 = 3.0;
const BUTTON: egui::Vec2 = vec2(26.0, 24.0);
const STEPS: [(&str, TextKey, Gesture); 4] = [
    ("−", key!("view-zoom-out"), Gesture::Zoom(-1.0)),
    ("+", key!("view-zoom-in"), Gesture::Zoom(1.0)),
    ("▼", key!("view-lower-eye"), Gesture::RaiseEye(-1.0)),
    ("▲", key!("view-raise-eye"), Gesture::RaiseEye(1.0)),
];

pub(super) fn draw(
    canvas: Canvas,
    table: CueOnTable,
    viewpoint: Res<Viewpoint>,
    (appearance, dock): (Res<Appearance>, Res<Dock>),
    mut gestures: ResMut<Gestures>,
) {
    let (screen, text, field) = (&canvas.screen, &canvas.text, &table.field);
    let (area, is_overhead) = (screen.table_area(), screen.is_overhead());
    if viewpoint.is_looking_round && !screen.is_covered() {
        let words = tr!(text, "view-looking-round", device = canvas.device.name());
        paint_in_bar(&screen.topmost_painter(), screen, &dock, &words);
    }
    if is_overhead && viewpoint.overhead_zoom == 1.0 || screen.had_dialog {
        return;
    }
    screen.dodging_card("map", area.shrink(MARGIN), Align2::LEFT_TOP, |ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 4.0);
        let size = picture_size(&field.table);
        let width = if screen.is_handheld() {
            HANDHELD_WIDTH
        } else {
            WIDTH
        };
        let wanted = vec2(width, width * (size.y / size.x).min(1.0) as f32);
        let (place, response) = ui.allocate_exact_size(wanted, Sense::CLICK | Sense::DRAG);
        let painter = ui.painter_at(place);
        let map =
            TablePainter::picture(&painter, place, &field.spec, &field.table, appearance.cloth);
        if let Some(ball) = table.addressed_ball() {
            let far = ball + DVec2::from_angle(table.cue.stroke.aim.to_radians()) * size.length();
            map.path(&[ball, far], (1.0, Color32::from_white_alpha(110)));
        }
        for (face, ball) in table.balls.in_play() {
            let radius = map.mapping.length(ball.radius).max(LEAST_BALL_RADIUS);
            map.small_ball(ball.position.truncate(), radius, face);
        }
        if is_overhead {
            let seen = map.points(&[area.min, area.max].map(|corner| screen.on_table(corner)));
            let seen = egui::Rect::from_points(&seen).intersect(place);
            map.framed(seen, 2, Color32::TRANSPARENT, theme::ACCENT);
        }
        if let (Some(pointer), Control::Aim) = (response.interact_pointer_pos(), *table.control) {
            gestures.push(Gesture::AimAt(map.mapping.place(pointer)));
        }
        // Fingers pinch to zoom, and drag to raise the eye.
        let steps = if is_overhead { 2 } else { STEPS.len() };
        let steps = &STEPS[..if screen.is_handheld() { 0 } else { steps }];
        let stance = match (is_overhead, viewpoint.is_looking_round) {
            (true, _) => (key!("view-whole-table"), Gesture::ZoomOrFit),
            (false, false) => (key!("view-stand-up"), Gesture::LookRound),
            (false, true) => (key!("view-get-down"), Gesture::LookRound),
        };
        let stance = (tr!(text, stance.0, device = canvas.device.name()), stance.1);
        ui.horizontal(|ui| buttons(ui, text, steps, stance, width, &mut gestures));
    });
}

fn buttons(
    ui: &mut Ui,
    text: &Text,
    steps: &[(&str, TextKey, Gesture)],
    (label, gesture): (String, Gesture),
    width: f32,
    gestures: &mut Gestures,
) {
    let height = widgets::target(ui, BUTTON.y);
    ui.spacing_mut().button_padding = vec2(4.0, 2.0);
    ui.spacing_mut().interact_size.y = height;
    let small = |words: String| egui::Button::new(widgets::sized(words, theme::SMALL + 1.0));
    for &(sign, about, gesture) in steps {
        let button = ui.add_sized(BUTTON, small(sign.into()));
        if button.on_hover_text(tr!(text, about)).clicked() {
            gestures.push(gesture);
        }
    }
    let width = width - (BUTTON.x + ui.spacing().item_spacing.x) * steps.len() as f32;
    if ui.add_sized([width, height], small(label)).clicked() {
        gestures.push(gesture);
    }
}
