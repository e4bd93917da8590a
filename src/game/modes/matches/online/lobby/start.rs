//! The lobby's first page: invite, join, and the relay.

use bevy_egui::egui;
use bevy_egui::egui::Ui;

use super::parts::{self, Lobby, field, small_print};
use super::{relay, terms};
use crate::game::modes::matches::online::{LobbyRequest, words};
use crate::game::ui::{Device, theme, tr, widgets};
use crate::online::Relay;

/// The height of the two ways in, over the relay.
const WAYS_HEIGHT: f32 = 236.0;

#[derive(Default)]
pub(super) struct Draft {
    message: String,
    code_error: Option<String>,
}

pub(super) fn page(
    ui: &mut Ui,
    lobby: &mut Lobby,
    draft: &mut Draft,
    terms: &mut Option<terms::Draft>,
) -> Option<LobbyRequest> {
    let text = lobby.text.clone();
    widgets::focus_on_appearing(ui, "invite or join");
    let [mut left, mut right] = parts::columns(ui, 0.5);
    if lobby.settings.relay.parse::<Relay>().is_err() {
        left.disable();
        right.disable();
    }
    widgets::heading(&mut left, tr!(text, "online-invite"));
    left.label(tr!(text, "online-invite-about"));
    if widgets::primary_button(&mut left, tr!(text, "online-invite")).clicked() {
        *terms = terms::Draft::usual(lobby);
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
    relay::choose(ui, lobby);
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
