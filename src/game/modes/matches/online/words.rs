//! What is said of the link and of the friend.

use crate::game::ui::{Text, tr};
use crate::online::{Breach, CodeError, Ending, HOST, Meeting, Session, Status, Versions};
use crate::text_key::key;

pub(super) fn friend(text: &Text, session: &Session) -> String {
    text.friend(session.friend())
}

pub(super) fn quoted(text: &Text, session: &Session, words: &str) -> String {
    tr!(
        text,
        "chat-line",
        name = friend(text, session),
        words = words
    )
}

pub(super) fn status(text: &Text, meeting: &Meeting) -> String {
    let session = meeting.session();
    let key = match (meeting.status(), session.friend()) {
        (Status::Ended(why), _) => return ending(text, meeting, why),
        (Status::Offline, _) => key!("online-offline"),
        (Status::Connected, Some(_)) if session.current().is_some() => key!("online-connected"),
        (Status::Connected, Some(_)) if session.own() == HOST => key!("online-reading-terms"),
        (Status::Connected, Some(_)) => key!("online-invites-you"),
        (_, Some(_)) => key!("online-reconnecting"),
        (_, None) if session.own() != HOST => key!("online-dialling"),
        (_, None) if meeting.code().is_some() => key!("online-awaiting-guest"),
        (_, None) => key!("online-making-code"),
    };
    tr!(text, key, friend = friend(text, session))
}

pub(super) fn ending(text: &Text, meeting: &Meeting, ending: &Ending) -> String {
    let friend = friend(text, meeting.session());
    let numbers = |it: Versions| format!("{}.{}", it.protocol, it.engine);
    match *ending {
        Ending::Left => tr!(text, "online-left", friend = friend),
        Ending::OtherVersion(theirs) => tr!(
            text,
            "online-other-version",
            theirs = numbers(theirs),
            own = numbers(Versions::OWN)
        ),
        Ending::WrongSecret => tr!(text, "online-wrong-secret"),
        Ending::SeatTaken => tr!(text, "online-seat-taken"),
        Ending::Breached(what) => tr!(text, "online-breached", breach = breach(text, what)),
        Ending::Accused(what) => tr!(text, "online-accused", breach = breach(text, what)),
        Ending::NoNetwork(ref cause) => tr!(text, "online-no-network", cause = cause.as_str()),
    }
}

fn breach(text: &Text, breach: Breach) -> String {
    let key = match breach {
        Breach::OutOfTurn => key!("breach-out-of-turn"),
        Breach::IllegalStroke => key!("breach-stroke"),
        Breach::IllegalPlace => key!("breach-place"),
        Breach::WrongTerms => key!("breach-terms"),
        Breach::BrokenCommitment => key!("breach-commitment"),
        Breach::OutOfStep => key!("breach-out-of-step"),
        Breach::Oversized => key!("breach-oversized"),
        Breach::Malformed => key!("breach-malformed"),
        Breach::Flood => key!("breach-flood"),
    };
    tr!(text, key)
}

pub(super) fn code_error(text: &Text, error: CodeError) -> String {
    let key = match error {
        CodeError::Missing => key!("code-missing"),
        CodeError::Damaged => key!("code-damaged"),
        CodeError::Newer => key!("code-newer"),
        CodeError::TooLong => key!("code-too-long"),
    };
    tr!(text, key)
}
