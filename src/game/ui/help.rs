//! The table of a mode's controls.

use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::Ui;

use crate::game::mode::Mode;
use crate::game::ui::{Device, Text, theme, tr, widgets};
use crate::text_key::{TextKey, key};

const DEVICES: [Device; 3] = [Device::Mouse, Device::Keyboard, Device::Gamepad];
const COLUMN_GAP: f32 = 26.0;
const CUE_WIDGETS: [TextKey; 4] = [
    key!("help-set-power"),
    key!("help-tip"),
    key!("help-elevation"),
    key!("help-centre"),
];
const LAB: [TextKey; 5] = [
    key!("help-move-disc"),
    key!("help-flick"),
    key!("help-start"),
    key!("help-next-impact"),
    key!("help-reset"),
];

/// Each row's message has a variant for every device, and the action's name as its default.
fn rows(mode: Mode) -> Vec<TextKey> {
    let (place, fine_aim) = ([key!("help-place")], key!("help-fine-aim"));
    let (hint, show_me) = (key!("help-hint"), key!("help-show-me"));
    let stroke = vec![
        key!("help-aim"),
        fine_aim,
        key!("help-shoot"),
        key!("help-by-hand"),
        key!("help-cancel"),
    ];
    let placed = [&place, &stroke[..]].concat();
    // What the mode has before the rows of the cue's widgets, and after them.
    let (before, after) = match mode {
        Mode::Classic => (placed, vec![]),
        Mode::Match(game) if game.about().has_calls => (placed, vec![key!("help-call"), hint]),
        Mode::Match(_) => (placed, vec![hint]),
        Mode::Drills => (placed, vec![show_me, key!("help-other-drills")]),
        Mode::Puzzles => (stroke, vec![show_me, key!("help-next-puzzle")]),
        Mode::Practice => (
            vec![
                key!("help-move-ball"),
                key!("help-remove-ball"),
                key!("help-hold-aim"),
                fine_aim,
            ],
            vec![
                key!("help-play-stroke"),
                hint,
                key!("help-undo"),
                key!("help-files"),
            ],
        ),
        Mode::Lab => return LAB.into(),
    };
    let watching = [key!("help-fast-forward"), key!("help-replay")];
    [&before[..], &CUE_WIDGETS, &after, &watching].concat()
}

fn view_and_menu_rows(mode: Mode) -> Vec<TextKey> {
    let view = [
        key!("help-view"),
        key!("help-turn"),
        key!("help-eye"),
        key!("help-look"),
        key!("help-zoom"),
        key!("help-pan"),
    ];
    let menus = [
        key!("help-widgets"),
        key!("help-pointer"),
        key!("help-menu"),
    ];
    [if mode == Mode::Lab { &view[4..] } else { &view }, &menus].concat()
}

pub(super) fn page(ui: &mut Ui, text: &Text, mode: Mode) {
    let tabs = [tr!(text, "help-playing"), tr!(text, "help-view-and-menus")];
    let rows = match widgets::tabs(ui, "help", tabs) {
        true => view_and_menu_rows(mode),
        false => rows(mode),
    };
    let devices = if widgets::is_for_fingers(ui) {
        &[Device::Touch][..]
    } else {
        &DEVICES
    };
    let gaps = devices.len() as f32;
    let column_width = (ui.available_width() - gaps * COLUMN_GAP) / (gaps + 1.0);
    let grid = egui::Grid::new("controls")
        .spacing([COLUMN_GAP, 5.0])
        .striped(true);
    ui.visuals_mut().faint_bg_color = theme::PANEL;
    grid.min_row_height(22.0)
        .min_col_width(column_width)
        .max_col_width(if devices.len() == 1 {
            column_width
        } else {
            f32::INFINITY
        })
        .show(ui, |ui| {
            ui.label("");
            for device in devices {
                widgets::heading(ui, tr!(text, "help-device", device = device.name()));
            }
            ui.end_row();
            // A row that none of these devices can do is left out.
            let applies = |key: &TextKey| {
                devices
                    .iter()
                    .any(|it| tr!(text, *key, device = it.name()) != "–")
            };
            for key in rows.into_iter().filter(applies) {
                let size = theme::BODY - 1.0;
                ui.label(widgets::strong(tr!(text, key, device = "action"), size));
                for device in devices {
                    ui.label(widgets::sized(tr!(text, key, device = device.name()), size));
                }
                ui.end_row();
            }
        });
}
