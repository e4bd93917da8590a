//! The lobby's first page: invite, join, and the relay.

use bevy_egui::egui::{RichText, Ui};

use super::code_entry::CodeForm;
use super::layout::{self, LobbyContext};
use super::{relay, terms};
use crate::game::modes::matches::online::LobbyRequest;
use crate::game::ui::{Text, theme, tr, widgets};
use crate::online::Relay;
use crate::text_key::{Described, TextKey, described, key};

/// The height of the two ways in, over the relay.
const CARD_HEIGHT: f32 = 220.0;
const PADDING: f32 = 16.0;

pub(super) fn page(
    ui: &mut Ui,
    lobby: &mut LobbyContext,
    form: &mut CodeForm,
    terms: &mut Option<terms::TermsForm>,
) -> Option<LobbyRequest> {
    let text = lobby.text.clone();
    widgets::focus_on_appearing(ui, "invite or join");
    let rows = if widgets::is_narrow(ui) { 2.0 } else { 1.0 };
    let cards = ui
        .max_rect()
        .with_max_y(ui.max_rect().top() + rows * (CARD_HEIGHT + PADDING));
    let [mut left, mut right] = layout::columns(&mut widgets::part(ui, cards), 0.5).map(card_in);
    if lobby.settings.relay.parse::<Relay>().is_err() {
        left.disable();
        right.disable();
    }
    if form.is_filled {
        left.disable();
    }
    if card_heading(
        &mut left,
        &text,
        described!("online-inviting"),
        key!("online-invite"),
    ) {
        *terms = terms::TermsForm::usual(lobby);
    }
    widgets::small_print(
        &mut left,
        tr!(
            text,
            "online-your-name",
            name = text.friend(Some(lobby.players.name()))
        ),
        theme::MUTED,
    );
    let (joining, paste) = match form.is_filled {
        true => (described!("online-invited"), key!("online-join-invited")),
        false => (described!("online-joining"), key!("online-paste-and-join")),
    };
    let is_pasted = card_heading(&mut right, &text, joining, paste);
    let request = form.show(&mut right, lobby, is_pasted, None);

    ui.add_space(cards.height());
    relay::choose(ui, lobby);
    request
}

/// The inside of a card at the top of the column.
fn card_in(mut column: Ui) -> Ui {
    let mut card = column.max_rect();
    card.set_height(CARD_HEIGHT);
    column.spacing_mut().item_spacing.y = 12.0;
    column.painter().rect_filled(card, 10, theme::PANEL);
    widgets::part(&mut column, card.shrink(PADDING))
}

/// Returns whether the button was pressed.
fn card_heading(ui: &mut Ui, text: &Text, way: Described, button: TextKey) -> bool {
    ui.label(RichText::new(tr!(text, way.name)).font(theme::strong(theme::LARGE)));
    ui.label(tr!(text, way.about));
    ui.horizontal(|ui| widgets::primary_button(ui, tr!(text, button)))
        .inner
        .clicked()
}
