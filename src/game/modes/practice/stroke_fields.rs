//! The stroke's five figures, to drag or to type.

use std::ops::RangeInclusive;

use bevy::math::DVec2;
use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::{DragValue, RichText, Ui, vec2};

use crate::game::controls::speed_of_share;
use crate::game::ui::{Notice, Text, theme, tr, widgets};
use crate::physics::Stroke;
use crate::text_key::{Described, described};

/// As a shot file has them. Returns whether Shoot was pressed.
pub fn show(
    ui: &mut Ui,
    text: &Text,
    stroke: &mut Stroke,
    notices: &mut MessageWriter<Notice>,
) -> bool {
    let half = widgets::target_size(ui, (ui.available_width() - 4.0) / 2.0, 24.0);
    let mut field =
        |ui: &mut Ui, title: Described, value: &mut f64, range: RangeInclusive<f64>, step| {
            let name = egui::Label::new(RichText::new(tr!(text, title.name)).color(theme::MUTED));
            ui.add_sized(vec2(half.x * 0.42, half.y), name);
            // What is shown is rounded, so it is no new value if it comes back as it was.
            let (shown, is_refused) = (format!("{value:.2}"), std::cell::Cell::new(false));
            let read = |typed: &str| {
                is_refused.set(widgets::parse_figure(typed).is_none());
                widgets::parse_figure(typed).filter(|_| typed != shown)
            };
            let field = DragValue::new(value)
                .speed(step)
                .fixed_decimals(2)
                .custom_parser(read);
            let field = field.range(range).clamp_existing_to_range(false);
            let size = vec2(half.x * 0.58 - 4.0, half.y);
            let field = ui.add_sized(size, field.update_while_editing(false));
            if is_refused.get() {
                notices.write(Notice(tr!(text, "practice-not-a-number")));
            }
            field.on_hover_text(tr!(text, title.about)).changed()
        };
    ui.horizontal(|ui| {
        let (aim, speed) = (&mut stroke.aim, &mut stroke.speed);
        if field(ui, described!("practice-aim"), aim, -720.0..=720.0, 0.01) {
            *aim = aim.rem_euclid(360.0);
        }
        let speeds = speed_of_share(0.0)..=speed_of_share(1.0);
        field(ui, described!("practice-speed"), speed, speeds, 0.01);
    });
    ui.horizontal(|ui| {
        let beside = |other: f64| {
            let reach = (Stroke::MISCUE_LIMIT.powi(2) - other * other)
                .max(0.0)
                .sqrt();
            -reach..=reach
        };
        let DVec2 { x: side, y: height } = &mut stroke.tip;
        field(ui, described!("practice-side"), side, beside(*height), 0.01);
        let heights = beside(*side);
        field(ui, described!("practice-height"), height, heights, 0.01);
    });
    let last_row = ui.horizontal(|ui| {
        let (elevation, range) = (&mut stroke.elevation, 0.0..=Stroke::MAX_ELEVATION);
        field(ui, described!("practice-raise"), elevation, range, 0.5);
        let shoot = widgets::brass_button(tr!(text, "practice-shoot"));
        ui.add_sized(half, shoot).clicked()
    });
    last_row.inner
}
