//! The table of controls.

use egui::{RichText, Ui};

use crate::game::prelude::*;

/// Each message has a variant for every device, and the action's name as its default.
const ROWS: [&str; 14] = [
    "help-place",
    "help-aim",
    "help-fine-aim",
    "help-shoot",
    "help-cancel",
    "help-set-power",
    "help-tip",
    "help-elevation",
    "help-centre",
    "help-fast-forward",
    "help-replay",
    "help-widgets",
    "help-pointer",
    "help-menu",
];
const DEVICES: [Device; 3] = [Device::Mouse, Device::Keyboard, Device::Gamepad];

pub(super) fn page(ui: &mut Ui, text: &Text) {
    let grid = egui::Grid::new("controls")
        .spacing([26.0, 7.0])
        .striped(true);
    ui.visuals_mut().faint_bg_color = theme::PANEL;
    grid.min_row_height(22.0)
        .min_col_width(190.0)
        .show(ui, |ui| {
            ui.label("");
            for device in DEVICES {
                widgets::heading(ui, tr!(text, "help-device", device = device.name()));
            }
            ui.end_row();
            for key in ROWS {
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
