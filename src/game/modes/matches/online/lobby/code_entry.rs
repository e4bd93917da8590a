//! Taking a code from the clipboard or from a field.

use bevy_egui::egui;
use bevy_egui::egui::Ui;

use super::layout::{LobbyContext, field};
use crate::game::modes::matches::online::{LobbyRequest, words};
use crate::game::ui::{Device, theme, tr, widgets};
use crate::online::{InviteCode, OnlineMatch};

#[derive(Default)]
pub(super) struct CodeForm {
    message: String,
    error: Option<String>,
    /// The field holds the code of a link, so there is nothing to paste.
    pub is_filled: bool,
}

impl CodeForm {
    pub fn holding(code: &InviteCode) -> Self {
        Self {
            message: code.to_string(),
            error: None,
            is_filled: true,
        }
    }

    /// While there is a `current` match, only a code for that is taken.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        lobby: &mut LobbyContext,
        is_pasted: bool,
        current: Option<&OnlineMatch>,
    ) -> Option<LobbyRequest> {
        let text = lobby.text.clone();
        if is_pasted && !self.is_filled {
            self.message = lobby.paste();
        }
        let row = |ui: &mut Ui| {
            let (hint, width) = (tr!(text, "online-code-hint"), ui.available_width() - 90.0);
            let field = field(ui, &mut self.message, hint, width);
            self.is_filled &= !field.changed();
            self.error.take_if(|_| field.changed());
            ui.button(tr!(text, "online-join")).clicked()
                || field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter))
        };
        let is_typed = *lobby.device != Device::Gamepad && ui.horizontal(row).inner;
        if is_pasted || is_typed {
            self.error = Some(match self.message.parse() {
                Ok(code) if current.is_none_or(|it| it.is_guest_of(&code)) => {
                    return Some(LobbyRequest::Join(code));
                }
                Ok(_) => tr!(text, "code-of-another-match"),
                Err(error) => words::code_error(&text, error),
            });
            // Whatever else was on the clipboard is not for the screen.
            if is_pasted {
                self.message.clear();
            }
        }
        if let Some(error) = &self.error {
            widgets::small_print(ui, error.clone(), theme::BAD);
        }
        None
    }
}
