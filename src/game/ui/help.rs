//! The table of a mode's controls.

use egui::{RichText, Ui};

use crate::game::prelude::*;

const DEVICES: [Device; 3] = [Device::Mouse, Device::Keyboard, Device::Gamepad];
const COLUMN_GAP: f32 = 26.0;

/// Each row's message has a variant for every device, and the action's name as its default.
fn rows(mode: Mode) -> Vec<&'static str> {
    let stroke = ["aim", "fine-aim", "shoot", "cancel"];
    let cue = ["set-power", "tip", "elevation", "centre"];
    let watching = ["fast-forward", "replay"];
    let own: &[&[&str]] = match mode {
        Mode::Classic => &[&["place"], &stroke, &cue, &watching],
        Mode::ClassicMatch | Mode::NineBall => &[&["place"], &stroke, &cue, &["hint"], &watching],
        Mode::EightBall => &[&["place"], &stroke, &cue, &["call", "hint"], &watching],
        Mode::Drills => &[&stroke, &cue, &["show-me", "other-drills"], &watching],
        Mode::Practice => &[
            &["move-ball", "remove-ball", "hold-aim", "fine-aim"],
            &cue,
            &["play-stroke", "undo", "files"],
            &watching,
        ],
        Mode::Lab => &[&["move-disc", "start", "next-impact", "reset"]],
    };
    [&own.concat()[..], &["widgets", "pointer", "menu"]].concat()
}

pub(super) fn page(ui: &mut Ui, text: &Text, mode: Mode) {
    let gaps = DEVICES.len() as f32;
    let column_width = (ui.available_width() - gaps * COLUMN_GAP) / (gaps + 1.0);
    let grid = egui::Grid::new("controls")
        .spacing([COLUMN_GAP, 5.0])
        .striped(true);
    ui.visuals_mut().faint_bg_color = theme::PANEL;
    grid.min_row_height(22.0)
        .min_col_width(column_width)
        .show(ui, |ui| {
            ui.label("");
            for device in DEVICES {
                widgets::heading(ui, tr!(text, "help-device", device = device.name()));
            }
            ui.end_row();
            for row in rows(mode) {
                let key = &format!("help-{row}");
                let action = RichText::new(tr!(text, key, device = "action"));
                ui.label(action.font(theme::strong(theme::BODY - 1.0)));
                for device in DEVICES {
                    let control = RichText::new(tr!(text, key, device = device.name()));
                    ui.label(control.size(theme::BODY - 1.0));
                }
                ui.end_row();
            }
        });
}
