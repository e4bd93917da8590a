//! The lobby while there is an invitation or a match: its code, its terms, and how its link stands.

use bevy_egui::egui;
use bevy_egui::egui::{RichText, Ui};

use super::layout::{self, LobbyContext};
use super::{recovery, terms};
use crate::game::modes::matches::online::{LobbyRequest, words};
use crate::game::platform::as_link;
use crate::game::ui::{Text, theme, tr, widgets};
use crate::online::{GUEST, InviteCode, LinkStatus, OnlineMatch, Relay};
use crate::rules::other;
use crate::text_key::{TextKey, key};

const LEFT_SHARE: f32 = 0.56;
const CODE_HEIGHT: f32 = 84.0;

#[derive(Default)]
pub(super) struct InvitationForm {
    hints: bool,
    is_copied: bool,
    recovery: recovery::RecoveryForm,
    pub is_leaving: bool,
}

/// The step that most players will take from here.
#[derive(Clone, Copy, PartialEq)]
enum MainAction {
    Wait,
    Copy,
    Accept,
    Reconnect,
    GoToTable,
}

impl MainAction {
    fn of(online_match: &OnlineMatch) -> Self {
        let session = online_match.session();
        match online_match.status() {
            LinkStatus::Offline | LinkStatus::Ended(_) if !online_match.has_friend_left() => {
                Self::Reconnect
            }
            _ if session.current().is_some() => Self::GoToTable,
            LinkStatus::Connected
                if session.own() == GUEST && session.offer().is_some() && !session.is_ready() =>
            {
                Self::Accept
            }
            _ if session.friend().is_none() && online_match.code().is_some() => Self::Copy,
            _ => Self::Wait,
        }
    }

    fn label(self) -> Option<TextKey> {
        match self {
            Self::Wait => None,
            Self::Copy => Some(key!("online-copy")),
            Self::Accept => Some(key!("online-accept")),
            Self::Reconnect => Some(key!("online-reconnect")),
            Self::GoToTable => Some(key!("match-back")),
        }
    }
}

pub(super) fn page(
    ui: &mut Ui,
    lobby: &mut LobbyContext,
    online_match: &OnlineMatch,
    warning: Option<&str>,
    form: &mut InvitationForm,
) -> Option<LobbyRequest> {
    let text = lobby.text.clone();
    let session = online_match.session();
    let action = MainAction::of(online_match);
    let may_connect =
        action != MainAction::Reconnect || lobby.settings.relay.parse::<Relay>().is_ok();
    let mut request = match form.is_leaving {
        true => layout::buttons(ui, "leaving", |ui| confirm_leaving(ui, &text, form)),
        false => layout::buttons(ui, action.label().map_or("waiting", TextKey::name), |ui| {
            buttons(ui, &text, online_match, may_connect, form)
        }),
    };
    widgets::two_columns(ui, LEFT_SHARE, |ui, is_first| {
        if is_first {
            let asked = standing(ui, lobby, online_match, warning, form);
            request = request.take().or(asked);
        } else if let Some(offer) = session.offer() {
            let hints = session.current().map(|_| session.has_hints());
            terms::summary(ui, &text, offer, hints);
        }
    });
    request
}

fn standing(
    ui: &mut Ui,
    lobby: &mut LobbyContext,
    online_match: &OnlineMatch,
    warning: Option<&str>,
    form: &mut InvitationForm,
) -> Option<LobbyRequest> {
    let (text, session) = (&lobby.text.clone(), online_match.session());
    let action = MainAction::of(online_match);
    let ink = if matches!(online_match.status(), LinkStatus::Ended(_))
        || online_match.relay_fault().is_some()
    {
        theme::BAD
    } else {
        theme::TEXT
    };
    let status = RichText::new(words::status(text, online_match)).color(ink);
    ui.add(egui::Label::new(status.font(theme::strong(theme::BODY + 2.0))).wrap());
    if let Some(won) = session.current().map(|current| current.won()) {
        let (own, rival) = (won[session.own()], won[other(session.own())]);
        ui.colored_label(
            theme::ACCENT,
            tr!(
                text,
                "online-standing",
                friend = words::friend(text, session),
                own = own,
                rival = rival
            ),
        );
    }
    if let Some(warning) = warning {
        widgets::small_print(ui, warning.into(), theme::BAD);
    }
    match (action, online_match.code()) {
        _ if recovery::is_needed(online_match) => {
            return recovery::show(ui, lobby, online_match, &mut form.recovery);
        }
        (MainAction::Copy, Some(code)) => show_code(ui, text, code),
        (MainAction::Accept, _) if session.offer().is_some_and(|offer| offer.hints) => {
            widgets::tick_box(ui, &mut form.hints, tr!(text, "online-allow-hints"));
            let about = tr!(text, "online-allow-hints-about");
            widgets::small_print(ui, about, theme::MUTED);
        }

        (MainAction::Wait, _) if session.own() == GUEST && session.friend().is_none() => {
            widgets::small_print(ui, tr!(text, "online-dialling-about"), theme::MUTED)
        }
        _ => {}
    }
    None
}

fn buttons(
    ui: &mut Ui,
    text: &Text,
    online_match: &OnlineMatch,
    may_connect: bool,
    form: &mut InvitationForm,
) -> Option<LobbyRequest> {
    let (action, session) = (MainAction::of(online_match), online_match.session());
    let is_taken = action.label().is_some_and(|label| {
        ui.add_enabled_ui(may_connect, |ui| {
            widgets::primary_button(ui, tr!(text, label))
        })
        .inner
        .clicked()
    });
    let leave = match (action, session.current()) {
        (MainAction::Accept, _) => key!("match-decline"),
        (_, None) => key!("online-cancel"),
        (_, Some(_)) => key!("online-leave"),
    };
    if ui.button(tr!(text, leave)).clicked() {
        form.is_leaving =
            session.current().is_some() && !session.is_over() && !online_match.has_friend_left();
        return (!form.is_leaving).then_some(LobbyRequest::Leave);
    }
    if form.is_copied && action == MainAction::Copy {
        ui.colored_label(theme::GOOD, tr!(text, "online-copied"));
    }
    match (action, online_match.code()) {
        _ if !is_taken => None,
        (MainAction::Copy, Some(code)) => {
            ui.ctx().copy_text(as_link(&code.to_string()));
            form.is_copied = true;
            None
        }
        (MainAction::Accept, _) => Some(LobbyRequest::Accept { hints: form.hints }),
        _ => Some(LobbyRequest::Resume),
    }
}

fn confirm_leaving(ui: &mut Ui, text: &Text, form: &mut InvitationForm) -> Option<LobbyRequest> {
    form.is_leaving = !widgets::primary_button(ui, tr!(text, "online-stay")).clicked();
    let is_sure = ui.button(tr!(text, "online-leave")).clicked();
    ui.colored_label(theme::BAD, tr!(text, "online-leave-about"));
    is_sure.then_some(LobbyRequest::Leave)
}

fn show_code(ui: &mut Ui, text: &Text, code: &InviteCode) {
    let frame = egui::Frame::new()
        .fill(theme::BACKDROP)
        .corner_radius(8)
        .inner_margin(10);
    frame.show(ui, |ui| {
        let word = RichText::new(code.to_string())
            .monospace()
            .size(theme::SMALL + 1.0)
            .color(theme::ACCENT);
        egui::ScrollArea::vertical()
            .max_height(CODE_HEIGHT)
            .auto_shrink([false, true])
            .show(ui, |ui| ui.add(egui::Label::new(word).wrap()));
    });
    let about = match code.has_addresses() {
        true => key!("online-code-with-addresses"),
        false => key!("online-code-about"),
    };
    widgets::small_print(ui, tr!(text, about), theme::MUTED);
}
