//! The lobby's first page: invite, join, and the relay.

use bevy_egui::egui;
use bevy_egui::egui::{Ui, vec2};

use super::lobby::{self, Draft, Lobby, small_print};
use super::{LobbyRequest, terms, words};
use crate::game::ui::{Device, theme, tr, widgets};
use crate::online::Relay;
use crate::text_key::described;

/// The height of the two ways in, over the relay.
const WAYS_HEIGHT: f32 = 236.0;
const LONGEST_ADDRESS: usize = 200;

pub(super) fn page(ui: &mut Ui, lobby: &mut Lobby, draft: &mut Draft) -> Option<LobbyRequest> {
    let text = lobby.text.clone();
    widgets::focus_on_appearing(ui, "invite or join");
    let [mut left, mut right] = lobby::columns(ui, 0.5);
    if lobby.settings.relay.parse::<Relay>().is_err() {
        left.disable();
        right.disable();
    }
    widgets::heading(&mut left, tr!(text, "online-invite"));
    left.label(tr!(text, "online-invite-about"));
    if widgets::primary_button(&mut left, tr!(text, "online-invite")).clicked() {
        draft.terms = terms::Draft::usual(lobby);
    }
    left.add_space(8.0);
    small_print(
        &mut left,
        tr!(
            text,
            "online-your-name",
            name = text.friend(Some(lobby.players.name()))
        ),
        theme::MUTED,
    );
    let request = join(&mut right, lobby, draft);

    ui.add_space(WAYS_HEIGHT);
    ui.separator();
    relay(ui, lobby);
    request
}

fn join(ui: &mut Ui, lobby: &mut Lobby, draft: &mut Draft) -> Option<LobbyRequest> {
    let text = lobby.text.clone();
    widgets::heading(ui, tr!(text, "online-join"));
    ui.label(tr!(text, "online-join-about"));
    let is_pasted = widgets::primary_button(ui, tr!(text, "online-paste-and-join")).clicked();
    if is_pasted {
        draft.message = lobby.paste();
    }
    ui.add_space(8.0);
    let is_typed = *lobby.device != Device::Gamepad
        && ui
            .horizontal(|ui| {
                let field = field(
                    ui,
                    &mut draft.message,
                    tr!(text, "online-code-hint"),
                    ui.available_width() - 96.0,
                );
                if field.changed() {
                    draft.code_error = None;
                }
                ui.button(tr!(text, "online-join")).clicked()
                    || field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter))
            })
            .inner;
    if is_pasted || is_typed {
        match draft.message.parse() {
            Ok(code) => return Some(LobbyRequest::Join(code)),
            Err(error) => draft.code_error = Some(words::code_error(&text, error)),
        }
        // Whatever else was on the clipboard is not for the screen.
        if is_pasted {
            draft.message.clear();
        }
    }
    if let Some(error) = &draft.code_error {
        small_print(ui, error.clone(), theme::BAD);
    }
    None
}

pub(super) fn relay(ui: &mut Ui, lobby: &mut Lobby) {
    let (text, mut setting) = (lobby.text.clone(), lobby.settings.relay.clone());
    let kinds = [
        (Relay::PUBLIC, described!("relay-public")),
        ("", described!("relay-own")),
        (Relay::OFF, described!("relay-off")),
    ];
    let mut chosen = kinds
        .into_iter()
        .find(|kind| kind.0 == setting.trim())
        .unwrap_or(kinds[1]);
    widgets::heading(ui, tr!(text, "relay"));
    if widgets::choice(
        ui,
        &mut chosen,
        kinds.map(|kind| (kind, tr!(text, kind.1.name))),
    ) {
        setting = chosen.0.into();
    }
    if chosen == kinds[1] {
        ui.horizontal(|ui| {
            if *lobby.device == Device::Gamepad {
                ui.label(&setting);
            } else {
                field(ui, &mut setting, "https://relay.example.org".into(), 300.0);
            }
            if ui.button(tr!(text, "online-paste")).clicked() {
                setting = lobby.paste().trim().into();
            }
        });
    }
    match setting.parse::<Relay>() {
        Ok(_) => small_print(ui, tr!(text, chosen.1.about), theme::MUTED),
        Err(_) => small_print(ui, tr!(text, "relay-unfit"), theme::BAD),
    }
    if setting != lobby.settings.relay {
        lobby.settings.relay = setting.chars().take(LONGEST_ADDRESS).collect();
    }
}

fn field(ui: &mut Ui, words: &mut String, hint: String, width: f32) -> egui::Response {
    ui.add(
        egui::TextEdit::singleline(words)
            .hint_text(hint)
            .margin(vec2(8.0, 6.0))
            .desired_width(width),
    )
}
