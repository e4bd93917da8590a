//! What is said of the link and of the friend.

use crate::game::platform::IS_PAGE;
use crate::game::ui::{Text, tr};
use crate::online::{
    EndReason, HOST, InviteCodeError, LinkStatus, OnlineMatch, RelayFault, Session, Versions,
    Violation,
};

use crate::text_key::{Described, described, key};

pub(super) fn friend(text: &Text, session: &Session) -> String {
    text.friend(session.friend())
}

pub(super) fn quoted(text: &Text, session: &Session, words: &str) -> String {
    let name = friend(text, session);
    tr!(text, "chat-line", name = name, words = words)
}

pub(super) fn status(text: &Text, online_match: &OnlineMatch) -> String {
    let session = online_match.session();
    if let Some(fault) = online_match.relay_fault() {
        return tr!(text, relay_fault(fault).name);
    }
    let key = match (online_match.status(), session.friend()) {
        (LinkStatus::Ended(why), _) => return ending(text, online_match, why),
        (LinkStatus::Offline, _) => key!("online-offline"),
        (LinkStatus::Connected, Some(_)) if session.current().is_some() => key!("online-connected"),
        (LinkStatus::Connected, Some(_)) if session.own() == HOST => key!("online-reading-terms"),
        (LinkStatus::Connected, Some(_)) => key!("online-invites-you"),
        (_, Some(_)) => key!("online-reconnecting"),
        (_, None) if session.own() != HOST => key!("online-dialling"),
        (_, None) if online_match.code().is_some() => key!("online-awaiting-guest"),
        (_, None) => key!("online-making-code"),
    };
    tr!(text, key, friend = friend(text, session))
}

pub(super) fn ending(text: &Text, online_match: &OnlineMatch, ending: &EndReason) -> String {
    let friend = friend(text, online_match.session());
    let numbers = |it: Versions| format!("{}.{}", it.protocol, it.engine);
    match *ending {
        EndReason::Left => tr!(text, "online-left", friend = friend),
        EndReason::OtherVersion(theirs) => tr!(
            text,
            "online-other-version",
            theirs = numbers(theirs),
            own = numbers(Versions::OWN)
        ),
        EndReason::WrongSecret => tr!(text, "online-wrong-secret"),
        EndReason::NeedsRelay if IS_PAGE => tr!(text, "online-page-needs-relay"),
        EndReason::NeedsRelay => tr!(text, "online-needs-relay"),
        EndReason::SeatTaken => tr!(text, "online-seat-taken"),
        EndReason::PeerViolated(what) => {
            tr!(text, "online-breached", breach = violation(text, what))
        }
        EndReason::AccusedByPeer(what) => {
            tr!(text, "online-accused", breach = violation(text, what))
        }
        EndReason::NoNetwork(ref cause) => tr!(text, "online-no-network", cause = cause.as_str()),
    }
}

/// The cause, and what to try.
pub(super) fn relay_fault(fault: RelayFault) -> Described {
    match fault {
        RelayFault::NameNotFound => described!("relay-not-found"),
        RelayFault::Refused => described!("relay-refused"),
        RelayFault::NoAnswer => described!("relay-silent"),
    }
}

fn violation(text: &Text, violation: Violation) -> String {
    let key = match violation {
        Violation::OutOfTurn => key!("breach-out-of-turn"),
        Violation::IllegalStroke => key!("breach-stroke"),
        Violation::IllegalPlace => key!("breach-place"),
        Violation::WrongTerms => key!("breach-terms"),
        Violation::BrokenCommitment => key!("breach-commitment"),
        Violation::OutOfStep => key!("breach-out-of-step"),
        Violation::Oversized => key!("breach-oversized"),
        Violation::Malformed => key!("breach-malformed"),
        Violation::Flood => key!("breach-flood"),
    };
    tr!(text, key)
}

pub(super) fn code_error(text: &Text, error: InviteCodeError) -> String {
    let key = match error {
        InviteCodeError::Missing => key!("code-missing"),
        InviteCodeError::Damaged => key!("code-damaged"),
        InviteCodeError::Newer => key!("code-newer"),
        InviteCodeError::TooLong => key!("code-too-long"),
    };
    tr!(text, key)
}
