//! The lobby while there is a meeting: its code, its terms, and how its link stands.

use bevy_egui::egui;
use bevy_egui::egui::{RichText, Ui};

use super::parts::{self, Lobby};
use super::{relay, terms};
use crate::game::modes::matches::online::{LobbyRequest, has_friend_left, words};
use crate::game::ui::{Text, theme, tr, widgets};
use crate::online::{Code, GUEST, Meeting, Relay, Status};
use crate::rules::other;
use crate::text_key::{TextKey, key};

const LEFT_SHARE: f32 = 0.56;
const CODE_HEIGHT: f32 = 84.0;

#[derive(Default)]
pub(super) struct Draft {
    hints: bool,
    is_copied: bool,
    pub is_leaving: bool,
}

/// The step that most players will take from here.
#[derive(Clone, Copy, PartialEq)]
enum Likely {
    Wait,
    Copy,
    Accept,
    Reconnect,
    GoToTable,
}

impl Likely {
    fn of(meeting: &Meeting) -> Self {
        let session = meeting.session();
        match meeting.status() {
            Status::Offline | Status::Ended(_) if !has_friend_left(meeting) => Self::Reconnect,
            _ if session.current().is_some() => Self::GoToTable,
            Status::Connected
                if session.own() == GUEST && session.offer().is_some() && !session.is_ready() =>
            {
                Self::Accept
            }
            _ if session.friend().is_none() && meeting.code().is_some() => Self::Copy,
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
    lobby: &mut Lobby,
    meeting: &Meeting,
    warning: Option<&str>,
    draft: &mut Draft,
) -> Option<LobbyRequest> {
    let (text, session, likely) = (lobby.text.clone(), meeting.session(), Likely::of(meeting));
    let may_connect = likely != Likely::Reconnect || lobby.settings.relay.parse::<Relay>().is_ok();
    let request = match draft.is_leaving {
        true => confirm_leaving(ui, &text, draft),
        false => buttons(ui, &text, meeting, may_connect, draft),
    };
    let [mut left, mut right] = parts::columns(ui, LEFT_SHARE);
    let ink = if matches!(meeting.status(), Status::Ended(_)) {
        theme::BAD
    } else {
        theme::TEXT
    };
    left.add(
        egui::Label::new(
            RichText::new(words::status(&text, meeting))
                .font(theme::strong(theme::BODY + 2.0))
                .color(ink),
        )
        .wrap(),
    );
    if let Some(won) = session.current().map(|current| current.won()) {
        let (own, rival) = (won[session.own()], won[other(session.own())]);
        left.colored_label(
            theme::ACCENT,
            tr!(
                text,
                "online-standing",
                friend = words::friend(&text, session),
                own = own,
                rival = rival
            ),
        );
    }
    if let Some(warning) = warning {
        widgets::small_print(&mut left, warning.into(), theme::BAD);
    }
    match (likely, meeting.code()) {
        (Likely::Copy, Some(code)) => show_code(&mut left, &text, code),
        (Likely::Accept, _) if session.offer().is_some_and(|offer| offer.hints) => {
            left.checkbox(&mut draft.hints, tr!(text, "online-allow-hints"));
            widgets::small_print(
                &mut left,
                tr!(text, "online-allow-hints-about"),
                theme::MUTED,
            );
        }
        (Likely::Reconnect, _) => {
            left.add_space(12.0);
            relay::choose(&mut left, lobby);
        }
        (Likely::Wait, _) if session.own() == GUEST && session.friend().is_none() => {
            widgets::small_print(&mut left, tr!(text, "online-dialling-about"), theme::MUTED)
        }
        _ => {}
    }
    if let Some(offer) = session.offer() {
        terms::summary(
            &mut right,
            &text,
            offer,
            session.current().map(|_| session.has_hints()),
        );
    }
    request
}

fn buttons(
    ui: &mut Ui,
    text: &Text,
    meeting: &Meeting,
    may_connect: bool,
    draft: &mut Draft,
) -> Option<LobbyRequest> {
    let (likely, session) = (Likely::of(meeting), meeting.session());
    let mut foot = parts::buttons(ui, likely.label().map_or("waiting", TextKey::name));
    let is_taken = likely.label().is_some_and(|label| {
        foot.add_enabled_ui(may_connect, |ui| {
            widgets::primary_button(ui, tr!(text, label))
        })
        .inner
        .clicked()
    });
    let leave = match (likely, session.current()) {
        (Likely::Accept, _) => key!("match-decline"),
        (_, None) => key!("online-cancel"),
        (_, Some(_)) => key!("online-leave"),
    };
    if foot.button(tr!(text, leave)).clicked() {
        draft.is_leaving =
            session.current().is_some() && !session.is_over() && !has_friend_left(meeting);
        return (!draft.is_leaving).then_some(LobbyRequest::Leave);
    }
    if draft.is_copied && likely == Likely::Copy {
        foot.colored_label(theme::GOOD, tr!(text, "online-copied"));
    }
    match (likely, meeting.code()) {
        _ if !is_taken => None,
        (Likely::Copy, Some(code)) => {
            ui.ctx().copy_text(code.to_string());
            draft.is_copied = true;
            None
        }
        (Likely::Accept, _) => Some(LobbyRequest::Accept { hints: draft.hints }),
        _ => Some(LobbyRequest::Resume),
    }
}

fn confirm_leaving(ui: &mut Ui, text: &Text, draft: &mut Draft) -> Option<LobbyRequest> {
    let mut foot = parts::buttons(ui, "leaving");
    draft.is_leaving = !widgets::primary_button(&mut foot, tr!(text, "online-stay")).clicked();
    let is_sure = foot.button(tr!(text, "online-leave")).clicked();
    foot.colored_label(theme::BAD, tr!(text, "online-leave-about"));
    is_sure.then_some(LobbyRequest::Leave)
}

fn show_code(ui: &mut Ui, text: &Text, code: &Code) {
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
    widgets::small_print(ui, tr!(text, "online-code-about"), theme::MUTED);
}
