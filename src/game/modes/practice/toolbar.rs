//! Undo, files and codes in the top bar, and their keys.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::{Key, Modifiers, Ui};

use super::coach::CoachRequest;
use super::edit::Edit;
use super::exchange::Exchange;
use super::files_page::ShowFiles;
use super::{Practice, PracticeOptions};
use crate::game::controls::{Control, Pointer, Shortcuts};
use crate::game::modes::ShowPhoto;
use crate::game::platform::KeyNames;
use crate::game::table::Playback;
use crate::game::ui::{Screen, Text, tr, widgets};
use crate::text_key::{Described, described};

/// What the toolbar's buttons and their keys ask for.
#[derive(SystemParam)]
pub(super) struct ToolbarRequests<'w> {
    pub edits: MessageWriter<'w, Edit>,
    pub coach: MessageWriter<'w, CoachRequest>,
    pub photo: MessageWriter<'w, ShowPhoto>,
    exchanges: MessageWriter<'w, Exchange>,
    browse: MessageWriter<'w, ShowFiles>,
}

pub(super) fn draw(
    screen: Res<Screen>,
    text: Res<Text>,
    practice: Res<Practice>,
    (playback, control): (Res<Playback>, Res<Control>),
    mut requests: ToolbarRequests,
) {
    let running = playback.is_running();
    screen.top_bar(|ui| {
        widgets::centred(ui, "tools", |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.spacing_mut().button_padding.x = 9.0;
            if !screen.is_handheld() {
                return buttons(ui, &text, &practice, running, &mut requests);
            }
            // What is wanted beside a real table. The rest is in the sheet.
            if cfg!(feature = "photo") && ui.button(tr!(text, "photo-button")).clicked() {
                requests.photo.write(ShowPhoto);
            }
            let ask = widgets::brass_button(tr!(text, "ask-coach", device = "touch"));
            if ui.add_enabled(*control == Control::Aim, ask).clicked() {
                requests.coach.write(CoachRequest::Open);
            }
            let can_undo = running || practice.history.can_undo();
            if pressed(ui, &text, described!("practice-undo"), can_undo) {
                requests.edits.write(Edit::Undo);
            }
        });
    });
}

fn pressed(ui: &mut Ui, text: &Text, title: Described, enabled: bool) -> bool {
    let button = ui.add_enabled(enabled, egui::Button::new(tr!(text, title.name)));
    (button.on_hover_text(tr!(text, title.about))).clicked()
}

pub(super) fn buttons(
    ui: &mut Ui,
    text: &Text,
    practice: &Practice,
    running: bool,
    requests: &mut ToolbarRequests,
) {
    let history = &practice.history;
    let can_undo = running || history.can_undo();
    let can_reset = running || history.now.home.is_some();
    for (key, enabled, edit) in [
        (described!("practice-undo"), can_undo, Edit::Undo),
        (described!("practice-redo"), history.can_redo(), Edit::Redo),
        (described!("practice-reset"), can_reset, Edit::Reset),
    ] {
        if pressed(ui, text, key, enabled) {
            requests.edits.write(edit);
        }
    }
    ui.add_space(12.0);
    if pressed(ui, text, described!("practice-files"), true) {
        requests.browse.write(ShowFiles);
    }
    for (key, exchange) in [
        (described!("practice-save"), Exchange::SaveUnderNewName),
        (described!("practice-copy"), Exchange::Copy),
        (described!("practice-paste"), Exchange::Paste(None)),
    ] {
        if pressed(ui, text, key, true) {
            requests.exchanges.write(exchange);
        }
    }
}

pub(super) fn read_keys(
    shortcuts: Res<Shortcuts>,
    keys: Res<KeyNames>,
    practice: Res<Practice>,
    pointer: Res<Pointer>,
    mut options: ResMut<PracticeOptions>,
    mut requests: ToolbarRequests,
) {
    let with_command = |key| shortcuts.pressed_with_command(key);
    // A Mac's key named "delete" is the others' Backspace.
    let backspace = shortcuts.pressed(Key::Backspace);
    let (resets, removes) = match keys.is_mac {
        true => (with_command(Key::Backspace), backspace),
        false => (backspace, false),
    };
    let redoes = with_command(Key::Y)
        || shortcuts.pressed_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    let pointed_at = pointer.at.and_then(|at| practice.layout().ball_at(at));
    let asked = [
        with_command(Key::Z).then_some(Edit::Undo),
        redoes.then_some(Edit::Redo),
        resets.then_some(Edit::Reset),
        (pointed_at.filter(|_| removes || shortcuts.pressed(Key::Delete)))
            .map(|it| Edit::Remove(it.0.into())),
    ];
    requests.edits.write_batch(asked.into_iter().flatten());
    if with_command(Key::O) {
        requests.browse.write(ShowFiles);
    }
    for (key, exchange) in [
        (Key::S, Exchange::SaveUnderNewName),
        (Key::E, Exchange::ExportUnderNewName),
        (Key::C, Exchange::Copy),
        (Key::V, Exchange::Paste(None)),
    ] {
        if with_command(key) {
            requests.exchanges.write(exchange);
        }
    }
    if shortcuts.pressed(Key::T) {
        options.prediction ^= true;
    }
    if shortcuts.pressed(Key::M) {
        options.margin ^= true;
    }
}
