//! The card at the foot of the side panel: the friend, the shot clock and the chat.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Align, Label, Layout, RichText, Sense, Ui, vec2};
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::shot_clock::ShotClock;
use super::{Online, is_at_table, words};
use crate::game::controls::Shortcuts;
use crate::game::modes::matches::{MatchScreen, panel};
use crate::game::step::Step;
use crate::game::ui::{Device, Draw, Overlay, Screen, Text, theme, tr, widgets};
use crate::online::{LONGEST_CHAT, LinkStatus, OnlineMatch};
use crate::text_key::{TextKey, key};

const KEY: egui::Key = egui::Key::T;
const MOST_LINES: usize = 100;
const LINES_HEIGHT: f32 = 84.0;
/// From here on the clock is red.
const LAST_SECONDS: u32 = 5;
/// For a gamepad, and for a player with a hand on the mouse.
const PHRASES: [TextKey; 4] = [
    key!("chat-good-shot"),
    key!("chat-unlucky"),
    key!("chat-thanks"),
    key!("chat-good-game"),
];

#[derive(Resource, Default)]
pub(super) struct Chat {
    /// Each with whether it is the friend's.
    lines: VecDeque<(bool, String)>,
    draft: String,
    is_open: bool,
    has_unread: bool,
    wants_keyboard: bool,
}

impl Chat {
    pub fn hear(&mut self, words: String) {
        self.add(true, words);
        self.has_unread = true;
    }

    /// Once it has reached the friend.
    pub fn add_own(&mut self, words: String) {
        self.add(false, words);
    }

    fn add(&mut self, is_theirs: bool, words: String) {
        if self.lines.len() == MOST_LINES {
            self.lines.pop_front();
        }
        self.lines.push_back((is_theirs, words));
    }
}

#[derive(Message)]
enum ChatRequest {
    Say(String),
    Mute(bool),
}

pub(super) fn plugin(app: &mut App) {
    let beside_table = in_state(MatchScreen::Playing);
    app.init_resource::<Chat>()
        .add_message::<ChatRequest>()
        .add_systems(
            Update,
            handle_requests.in_set(Step::Intercept).run_if(is_at_table),
        )
        .add_systems(
            EguiPrimaryContextPass,
            draw.before(panel::draw)
                .in_set(Draw::Panels)
                .run_if(is_at_table)
                .run_if(beside_table),
        );
}

fn handle_requests(
    mut requests: MessageReader<ChatRequest>,
    shortcuts: Res<Shortcuts>,
    mut online: ResMut<Online>,
    mut chat: ResMut<Chat>,
) {
    let Some(online_match) = &mut online.active else {
        return;
    };
    for request in requests.read() {
        match *request {
            ChatRequest::Say(ref words) => online_match.say(words),
            ChatRequest::Mute(is_muted) => online_match.mute(is_muted),
        }
    }
    if shortcuts.pressed(KEY) {
        (chat.is_open, chat.wants_keyboard) = (true, true);
    }
}

/// What the card shows and edits.
#[derive(SystemParam)]
struct FriendCard<'w> {
    online: Res<'w, Online>,
    clock: Res<'w, ShotClock>,
    chat: ResMut<'w, Chat>,
}

fn draw(
    FriendCard {
        online,
        clock,
        mut chat,
    }: FriendCard,
    text: Res<Text>,
    device: Res<Device>,
    mut screen: ResMut<Screen>,
    mut overlay: ResMut<Overlay>,
    mut requests: MessageWriter<ChatRequest>,
) {
    let Some(online_match) = &online.active else {
        return;
    };
    screen.side_foot("friend", |ui| {
        ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
        ui.spacing_mut().button_padding = vec2(7.0, 3.0);
        ui.spacing_mut().interact_size.y = widgets::target(ui, 24.0);
        if chat.is_open {
            chat.has_unread = false;
            lines(ui, &text, online_match, &chat);
            requests.write_batch(compose(ui, &text, *device, online_match, &mut chat));
        } else if let Some((_, words)) = chat
            .lines
            .back()
            .filter(|_| chat.has_unread && !online_match.is_muted())
        {
            ui.add(Label::new(RichText::new(words).color(theme::ACCENT)).truncate());
        }
        let row = vec2(ui.available_width(), ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            let way_out = match online_match.status() {
                LinkStatus::Connected => None,
                _ if online_match.has_friend_left() => Some(key!("online-options")),
                _ => Some(key!("online-link-options")),
            };
            if way_out.is_some_and(|label| ui.button(tr!(text, label)).clicked()) {
                *overlay = Overlay::Online;
            }
            let button =
                egui::Button::new(tr!(text, "chat", device = device.name())).selected(chat.is_open);
            if ui.add(button).clicked() {
                chat.is_open ^= true;
            }
            if let Some(seconds) = clock.seconds_left() {
                let ink = if seconds <= LAST_SECONDS {
                    theme::BAD
                } else {
                    theme::TEXT
                };
                ui.label(
                    RichText::new(format!("{}:{:02}", seconds / 60, seconds % 60))
                        .font(theme::strong(theme::LARGE))
                        .color(ink),
                );
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                presence(ui, &text, online_match)
            });
        });
    });
}

/// A full disc while the link is up, and a ring while it is not.
fn presence(ui: &mut Ui, text: &Text, online_match: &OnlineMatch) {
    let centre = ui
        .allocate_exact_size(vec2(12.0, 12.0), Sense::hover())
        .0
        .center();
    match online_match.status() {
        LinkStatus::Connected => ui.painter().circle_filled(centre, 5.0, theme::GOOD),
        _ => ui.painter().circle_stroke(centre, 4.5, (1.5, theme::BAD)),
    };
    ui.add(Label::new(words::friend(text, online_match.session())).truncate());
}

fn lines(ui: &mut Ui, text: &Text, online_match: &OnlineMatch, chat: &Chat) {
    let scrolling = egui::ScrollArea::vertical()
        .max_height(LINES_HEIGHT)
        .min_scrolled_height(LINES_HEIGHT);
    scrolling
        .auto_shrink(false)
        .stick_to_bottom(true)
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for (is_theirs, said) in chat
                .lines
                .iter()
                .filter(|(is_theirs, _)| !(*is_theirs && online_match.is_muted()))
            {
                let line = match is_theirs {
                    true => RichText::new(words::quoted(text, online_match.session(), said))
                        .color(theme::ACCENT),
                    false => RichText::new(tr!(
                        text,
                        "chat-line",
                        name = tr!(text, "match-you"),
                        words = said.as_str()
                    )),
                };
                ui.add(Label::new(line.size(theme::BODY - 1.5)).wrap());
            }
            for words in online_match.chat().undelivered() {
                let line = match online_match.status() {
                    LinkStatus::Ended(_) => key!("chat-undelivered"),
                    _ => key!("chat-sending"),
                };
                let line = widgets::sized(tr!(text, line, words = words), theme::BODY - 1.5);
                ui.add(Label::new(line.color(theme::MUTED)).wrap());
            }
        });
}

fn compose(
    ui: &mut Ui,
    text: &Text,
    device: Device,
    online_match: &OnlineMatch,
    chat: &mut Chat,
) -> Option<ChatRequest> {
    let mut request = None;
    if device != Device::Gamepad {
        let field = egui::TextEdit::singleline(&mut chat.draft)
            .char_limit(LONGEST_CHAT)
            .hint_text(tr!(text, "chat-hint"));
        let field = ui.add(field.margin(vec2(6.0, 4.0)).desired_width(f32::INFINITY));
        if !ui.is_sizing_pass() && std::mem::take(&mut chat.wants_keyboard) {
            field.request_focus();
        }
        let refusal = match widgets::missing_glyph(ui, &chat.draft) {
            Some(code) => Some(tr!(text, "chat-no-glyph", code = code)),
            None => online_match
                .chat()
                .is_full()
                .then(|| tr!(text, "chat-full")),
        };
        let is_entered =
            field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        match refusal {
            Some(refusal) => {
                chat.wants_keyboard |= is_entered;
                widgets::small_print(ui, refusal, theme::BAD);
            }
            None if is_entered => request = Some(ChatRequest::Say(std::mem::take(&mut chat.draft))),
            None => {}
        }
    }
    ui.horizontal_wrapped(|ui| {
        let small = |key| {
            egui::Button::new(RichText::new(tr!(text, key)).size(theme::SMALL + 1.0))
                .wrap_mode(egui::TextWrapMode::Extend)
        };
        for phrase in PHRASES {
            if ui
                .add_enabled(!online_match.chat().is_full(), small(phrase))
                .clicked()
            {
                request = Some(ChatRequest::Say(tr!(text, phrase)));
            }
        }
        let mute = if online_match.is_muted() {
            key!("chat-unmute")
        } else {
            key!("chat-mute")
        };
        if ui
            .add(small(mute).selected(online_match.is_muted()))
            .clicked()
        {
            request = Some(ChatRequest::Mute(!online_match.is_muted()));
        }
    });
    request
}
