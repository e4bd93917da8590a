//! The lobby's first page: invite, join, and the relay.

use bevy_egui::egui::{self, RichText, Ui};

use super::code_entry::CodeForm;
use super::layout::LobbyContext;
use super::{relay, terms};
use crate::game::modes::matches::online::LobbyRequest;
use crate::game::ui::{Text, theme, tr, widgets};
use crate::online::Relay;
use crate::text_key::{Described, TextKey, described, key};

/// The height of the two ways in, over the relay.
const CARD_HEIGHT: f32 = 188.0;
const PADDING: f32 = 16.0;

pub(super) fn page(
    ui: &mut Ui,
    lobby: &mut LobbyContext,
    form: &mut CodeForm,
    terms: &mut Option<terms::TermsForm>,
) -> Option<LobbyRequest> {
    let text = lobby.text.clone();
    widgets::focus_on_appearing(ui, "invite or join");
    let (is_relay_fit, mut request) = (lobby.settings.relay.parse::<Relay>().is_ok(), None);
    widgets::two_columns(ui, 0.49, |ui, is_first| {
        let card = egui::Frame::new().fill(theme::PANEL).corner_radius(10);
        card.inner_margin(PADDING).show(ui, |ui| {
            let height = if widgets::is_for_fingers(ui) {
                0.0
            } else {
                CARD_HEIGHT
            };
            ui.set_min_size([ui.available_width(), height].into());
            ui.spacing_mut().item_spacing.y = 12.0;
            if !is_relay_fit || is_first && form.is_filled {
                ui.disable();
            }
            if is_first {
                if card_heading(
                    ui,
                    &text,
                    described!("online-inviting"),
                    key!("online-invite"),
                ) {
                    *terms = terms::TermsForm::usual(lobby);
                }
                let name = text.friend(Some(lobby.players.name()));
                return widgets::small_print(
                    ui,
                    tr!(text, "online-your-name", name = name),
                    theme::MUTED,
                );
            }
            let (joining, paste) = match form.is_filled {
                true => (described!("online-invited"), key!("online-join-invited")),
                false => (described!("online-joining"), key!("online-paste-and-join")),
            };
            let is_pasted = card_heading(ui, &text, joining, paste);
            request = form.show(ui, lobby, is_pasted, None);
        });
    });
    ui.add_space(PADDING / 2.0);
    relay::choose(ui, lobby);
    request
}

/// Returns whether the button was pressed.
fn card_heading(ui: &mut Ui, text: &Text, way: Described, button: TextKey) -> bool {
    ui.label(RichText::new(tr!(text, way.name)).font(theme::strong(theme::LARGE)));
    ui.label(tr!(text, way.about));
    ui.horizontal(|ui| widgets::primary_button(ui, tr!(text, button)))
        .inner
        .clicked()
}
