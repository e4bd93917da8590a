//! What the lobby's pages share.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};
use bevy_egui::{EguiClipboard, egui};

use crate::files::players::Players;
use crate::game::mode::Mode;
use crate::game::platform::{Saved, Settings, clipboard_text};
use crate::game::ui::{Device, Text, widgets};
use crate::training::my_table::MyTables;

const GUTTER: f32 = 24.0;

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

/// The row of buttons at the foot of a page. It is made first, so that its first has the keyboard
/// whenever a page with another `name` appears.
pub(super) fn buttons(ui: &mut Ui, name: &str) -> Ui {
    widgets::focus_on_appearing(ui, name);
    widgets::foot(ui, ui.max_rect(), name)
}

/// Larger buttons need more height, and so do columns that stand one above the other.
pub(super) fn page_size(ui: &Ui, usual_height: f32) -> egui::Vec2 {
    let growth = match (widgets::is_narrow(ui), widgets::is_for_fingers(ui)) {
        (true, _) => 2.7,
        (false, true) => 1.4,
        (false, false) => 1.0,
    };
    vec2(ui.available_width(), growth * usual_height)
}

/// The left one has this share of the width, or on a narrow page of the height.
pub(super) fn columns(ui: &mut Ui, share: f32) -> [Ui; 2] {
    if widgets::is_narrow(ui) {
        let halves = (ui.available_rect_before_wrap()).split_top_bottom_at_fraction(share);
        return <[_; 2]>::from(halves).map(|rect| widgets::part(ui, rect));
    }
    let (left, right) = ui
        .available_rect_before_wrap()
        .split_left_right_at_fraction(share);
    [
        left.with_max_x(left.right() - GUTTER / 2.0),
        right.with_min_x(right.left() + GUTTER / 2.0),
    ]
    .map(|rect| widgets::part(ui, rect))
}

pub(super) fn field(ui: &mut Ui, words: &mut String, hint: String, width: f32) -> egui::Response {
    ui.add(
        egui::TextEdit::singleline(words)
            .hint_text(hint)
            .margin(vec2(8.0, 6.0))
            .desired_width(width.min(ui.available_width() - 16.0)),
    )
}
