//! The page on which a meeting is begun, taken up again or left.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Align, Layout, RichText, Ui, UiBuilder};
use bevy_egui::{EguiClipboard, EguiPrimaryContextPass, egui};

use super::{LobbyRequest, Online, invitation, start, terms};
use crate::files::players::Players;
use crate::game::mode::Mode;
use crate::game::platform::{Saved, Settings};
use crate::game::ui::{Device, Draw, Overlay, Screen, Text, modal, theme, widgets};
use crate::text_key::key;
use crate::training::my_table::MyTables;

const SIZE: egui::Vec2 = egui::vec2(860.0, 450.0);
const BUTTONS_HEIGHT: f32 = 32.0;
const GUTTER: f32 = 24.0;

/// What the pages read.
#[derive(SystemParam)]
pub(super) struct Lobby<'w> {
    pub text: Res<'w, Text>,
    pub device: Res<'w, Device>,
    pub mode: Res<'w, State<Mode>>,
    pub players: Res<'w, Saved<Players>>,
    pub own_tables: Res<'w, Saved<MyTables>>,
    pub settings: ResMut<'w, Settings>,
    clipboard: Option<ResMut<'w, EguiClipboard>>,
}

impl Lobby<'_> {
    pub fn paste(&mut self) -> String {
        self.clipboard
            .as_mut()
            .and_then(|it| it.get_text())
            .unwrap_or_default()
    }
}

/// What has been chosen or typed since the lobby opened.
#[derive(Default)]
pub(super) struct Draft {
    pub terms: Option<terms::Draft>,
    pub message: String,
    pub code_error: Option<String>,
    pub hints: bool,
    pub is_copied: bool,
    pub is_leaving: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Overlay));
}

fn draw(
    (screen, online, mut lobby): (Res<Screen>, Res<Online>, Lobby),
    mut overlay: ResMut<Overlay>,
    (mut draft, mut came_from_menu): (Local<Draft>, Local<bool>),
    mut requests: MessageWriter<LobbyRequest>,
) {
    if *overlay != Overlay::Online {
        return (*draft, *came_from_menu) = (default(), *overlay == Overlay::Menu);
    }
    let (text, mut request) = (lobby.text.clone(), None);
    let closed = modal(&screen, &text, key!("online"), SIZE.x, |ui| {
        let page = ui.allocate_space(SIZE).1;
        let ui = &mut widgets::part(ui, page);
        request = match (&online.meeting, draft.terms.is_some()) {
            (Some(meeting), _) => invitation::page(
                ui,
                &mut lobby,
                meeting,
                online.warning.as_deref(),
                &mut draft,
            ),
            (None, true) => terms::page(ui, &lobby, &mut draft),
            (None, false) => start::page(ui, &mut lobby, &mut draft),
        };
    });
    if let Some(request) = request {
        requests.write(request);
        *draft = default();
    }
    if closed && draft.terms.take().is_none() && !std::mem::take(&mut draft.is_leaving) {
        *overlay = if *came_from_menu {
            Overlay::Menu
        } else {
            Overlay::Closed
        };
    }
}

/// The row of buttons at the foot of a page. It is made first, so that its first has the keyboard
/// whenever a page with another `name` appears.
pub(super) fn buttons(ui: &mut Ui, name: &str) -> Ui {
    widgets::focus_on_appearing(ui, name);
    let page = ui.max_rect();
    let foot = UiBuilder::new().max_rect(page.with_min_y(page.bottom() - BUTTONS_HEIGHT));
    ui.new_child(
        foot.id_salt(name)
            .layout(Layout::left_to_right(Align::Center)),
    )
}

/// The left one has this share of the width.
pub(super) fn columns(ui: &mut Ui, share: f32) -> [Ui; 2] {
    let (left, right) = ui
        .available_rect_before_wrap()
        .split_left_right_at_fraction(share);
    [
        left.with_max_x(left.right() - GUTTER / 2.0),
        right.with_min_x(right.left() + GUTTER / 2.0),
    ]
    .map(|rect| widgets::part(ui, rect))
}

pub(super) fn small_print(ui: &mut Ui, words: String, ink: egui::Color32) {
    ui.add(egui::Label::new(RichText::new(words).size(theme::SMALL + 1.5).color(ink)).wrap());
}
