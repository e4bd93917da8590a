//! Undo, files and codes in the top bar, and their keys.

use bevy::input::keyboard::KeyCode as Key;

use super::browser::Browse;
use super::edit::Edit;
use super::exchange::Exchange;
use super::{Options, Practice};
use crate::game::prelude::*;

pub(super) fn draw(
    (screen, text): (Res<Screen>, Res<Text>),
    (practice, playback): (Res<Practice>, Res<Playback>),
    (mut edits, mut exchanges): (MessageWriter<Edit>, MessageWriter<Exchange>),
    mut browse: MessageWriter<Browse>,
) {
    let (history, running) = (&practice.history, playback.is_running());
    let pressed = |ui: &mut egui::Ui, key: &str, enabled| {
        let button = ui.add_enabled(enabled, egui::Button::new(tr!(text, key)));
        (button.on_hover_text(tr!(text, &format!("{key}-about")))).clicked()
    };
    let can_reset = running || history.now.home.is_some();
    screen.top_bar(|ui| {
        widgets::centred(ui, "tools", |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.spacing_mut().button_padding.x = 9.0;
            for (key, enabled, edit) in [
                ("practice-undo", running || history.can_undo(), Edit::Undo),
                ("practice-redo", history.can_redo(), Edit::Redo),
                ("practice-reset", can_reset, Edit::Reset),
            ] {
                edits.write_batch(pressed(ui, key, enabled).then_some(edit));
            }
            ui.add_space(12.0);
            browse.write_batch(pressed(ui, "practice-files", true).then_some(Browse));
            for (key, exchange) in [
                ("practice-save", Exchange::Save(None)),
                ("practice-copy", Exchange::Copy),
                ("practice-paste", Exchange::Paste(None)),
            ] {
                exchanges.write_batch(pressed(ui, key, true).then_some(exchange));
            }
        });
    });
}

pub(super) fn read_keys(
    (shortcuts, keys): (Res<Shortcuts>, Res<ButtonInput<Key>>),
    (practice, pointer): (Res<Practice>, Res<Pointer>),
    mut options: ResMut<Options>,
    (mut edits, mut exchanges): (MessageWriter<Edit>, MessageWriter<Exchange>),
    mut browse: MessageWriter<Browse>,
) {
    let with_command = |key| shortcuts.pressed_with_command(key);
    let shifted = keys.any_pressed([Key::ShiftLeft, Key::ShiftRight]);
    let pointed_at = pointer.at.and_then(|at| practice.layout().ball_at(at));
    let asked = [
        with_command(Key::KeyZ).then_some(if shifted { Edit::Redo } else { Edit::Undo }),
        with_command(Key::KeyY).then_some(Edit::Redo),
        shortcuts.pressed(Key::Backspace).then_some(Edit::Reset),
        (pointed_at.filter(|_| shortcuts.pressed(Key::Delete))).map(|it| Edit::Remove(it.0.into())),
    ];
    edits.write_batch(asked.into_iter().flatten());
    browse.write_batch(with_command(Key::KeyO).then_some(Browse));
    for (key, exchange) in [
        (Key::KeyS, Exchange::Save(None)),
        (Key::KeyE, Exchange::Export(None)),
        (Key::KeyC, Exchange::Copy),
        (Key::KeyV, Exchange::Paste(None)),
    ] {
        exchanges.write_batch(with_command(key).then_some(exchange));
    }
    if shortcuts.pressed(Key::KeyT) {
        options.prediction ^= true;
    }
    if shortcuts.pressed(Key::KeyM) {
        options.margin ^= true;
    }
}
