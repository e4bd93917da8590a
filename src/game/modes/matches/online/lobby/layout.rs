//! What the lobby's pages share.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use bevy_egui::{EguiClipboard, egui};

use crate::files::players::Players;
use crate::game::mode::Mode;
use crate::game::platform::{Saved, Settings, clipboard_text};
use crate::game::ui::{Device, Text, widgets};
use crate::training::my_table::MyTables;

/// What the pages read.
#[derive(SystemParam)]
pub(super) struct LobbyContext<'w> {
    pub text: Res<'w, Text>,
    pub device: Res<'w, Device>,
    pub mode: Res<'w, State<Mode>>,
    pub players: Res<'w, Saved<Players>>,
    pub own_tables: Res<'w, Saved<MyTables>>,
    pub settings: ResMut<'w, Settings>,
    clipboard: Option<ResMut<'w, EguiClipboard>>,
}

impl LobbyContext<'_> {
    pub fn paste(&mut self) -> String {
        self.clipboard
            .as_mut()
            .and_then(|it| clipboard_text(it))
            .unwrap_or_default()
    }
}

/// The row of buttons at the foot of a page, or at the head of one that scrolls. It is made first,
/// so that its first has the keyboard whenever a page with another `name` appears.
pub(super) fn buttons<R>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    widgets::focus_on_appearing(ui, name);
    match widgets::is_for_fingers(ui) {
        true => {
            ui.push_id(name, |ui| ui.horizontal_wrapped(contents).inner)
                .inner
        }
        false => contents(&mut widgets::foot(ui, ui.max_rect(), name)),
    }
}

pub(super) fn field(ui: &mut Ui, words: &mut String, hint: String, width: f32) -> egui::Response {
    ui.add(
        widgets::text_field(ui, words)
            .hint_text(hint)
            .desired_width(width.min(ui.available_width() - 16.0)),
    )
}
