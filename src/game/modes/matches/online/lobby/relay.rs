//! Choosing the relay.

use bevy_egui::egui::Ui;

use super::layout::{LobbyContext, field};
use crate::game::ui::{Device, theme, tr, widgets};
use crate::online::Relay;
use crate::text_key::described;

const LONGEST_ADDRESS: usize = 200;

pub(super) fn choose(ui: &mut Ui, lobby: &mut LobbyContext) {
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
        ui.horizontal_wrapped(|ui| {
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
        Ok(_) => widgets::small_print(ui, tr!(text, chosen.1.about), theme::MUTED),
        Err(_) => widgets::small_print(ui, tr!(text, "relay-unfit"), theme::BAD),
    }
    if setting != lobby.settings.relay {
        lobby.settings.relay = setting.chars().take(LONGEST_ADDRESS).collect();
    }
}
