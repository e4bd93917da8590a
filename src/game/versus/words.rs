//! One sentence for each foul, win and choice.

use super::contest::{Contest, News};
use crate::game::prelude::*;
use crate::opponent::Level;
use crate::rules::{Call, Choice, Foul, Game, Group, Pick, Player, Reason, Stage, Verdict, other};

pub(super) fn name(text: &Text, contest: &Contest, player: Player) -> String {
    match (contest.terms.computer, contest.level(player)) {
        (_, Some(computer)) => level(text, computer),
        (Some(_), None) => tr!(text, "versus-you"),
        (None, _) => tr!(text, "versus-player", number = player + 1),
    }
}

pub(super) fn level_key(level: Level) -> &'static str {
    match level {
        Level::Beginner => "level-beginner",
        Level::Amateur => "level-amateur",
        Level::Strong => "level-strong",
        Level::Pro => "level-pro",
    }
}

pub(super) fn level(text: &Text, level: Level) -> String {
    tr!(text, level_key(level))
}

pub(super) fn group(text: &Text, group: Group) -> String {
    match group {
        Group::Solids => tr!(text, "versus-solids"),
        Group::Stripes => tr!(text, "versus-stripes"),
    }
}

/// The subject of a sentence: a level's name would read oddly there.
pub(super) fn subject(text: &Text, contest: &Contest, player: Player) -> String {
    match contest.level(player) {
        Some(_) => tr!(text, "versus-computer"),
        None => name(text, contest, player),
    }
}

/// The same side later in a sentence.
fn object(text: &Text, contest: &Contest, player: Player) -> String {
    match (contest.terms.computer, contest.level(player)) {
        (_, Some(_)) => tr!(text, "versus-computer-object"),
        (Some(_), None) => tr!(text, "versus-you-object"),
        (None, _) => name(text, contest, player),
    }
}

pub(super) fn news(text: &Text, contest: &Contest, news: &News) -> String {
    match news {
        News::Shot(player, verdict) => shot(text, contest, *player, verdict),
        News::Picked(player, picked) => {
            let key = format!("{}-done", pick_key(*picked));
            tr!(text, &key, player = subject(text, contest, *player))
        }
        News::Stalemate => tr!(text, "versus-stalemate-agreed"),
        News::StalemateRefused => tr!(text, "versus-stalemate-refused"),
    }
}

fn shot(text: &Text, contest: &Contest, shooter: Player, verdict: &Verdict) -> String {
    let next = &verdict.next;
    let key = match verdict.reason {
        Reason::Potted => "shot-potted",
        Reason::PottedOnBreak => "shot-potted-on-break",
        Reason::PottedBothGroups => "shot-both-groups",
        Reason::TookGroup(Group::Solids) => "shot-took-solids",
        Reason::TookGroup(Group::Stripes) => "shot-took-stripes",
        Reason::EightOnBreak => "shot-eight-on-break",
        Reason::Missed => "shot-missed",
        Reason::NotAsCalled => "shot-not-as-called",
        Reason::Safety => "shot-safety",
        Reason::PushOut => "shot-push-out",
        Reason::Foul if next.game == Game::Classic => "shot-foul-classic",
        Reason::Foul if matches!(next.stage, Stage::Choose(_)) => "shot-foul",
        Reason::Foul if next.is_behind_line_in_hand() => "shot-foul-behind-line",
        Reason::Foul => "shot-foul-in-hand",
        Reason::EightPotted => "won-eight",
        Reason::NinePotted => "won-nine",
        Reason::NineByCombination => "won-nine-combination",
        Reason::NineOnBreak => "won-nine-break",
        Reason::MostBalls => "won-most-balls",
        Reason::EightEarly => "lost-eight-early",
        Reason::EightOnFoul => "lost-eight-foul",
        Reason::EightNotAsCalled => "lost-eight-not-as-called",
        Reason::EightOffTable => "lost-eight-off-table",
        Reason::ThreeFouls => "lost-three-fouls",
    };
    let foul = verdict.foul.map_or_else(String::new, |it| foul(text, it));
    let (player, other) = (
        subject(text, contest, shooter),
        object(text, contest, other(shooter)),
    );
    tr!(text, key, player = player, other = other, foul = foul)
}

fn foul(text: &Text, foul: Foul) -> String {
    match foul {
        Foul::OffTable => tr!(text, "foul-off-table"),
        Foul::Scratch => tr!(text, "foul-scratch"),
        Foul::NoHit => tr!(text, "foul-no-hit"),
        Foul::WrongBall(ball) => tr!(text, "foul-wrong-ball", ball = ball),
        Foul::BehindLine => tr!(text, "foul-behind-line"),
        Foul::WeakBreak => tr!(text, "foul-weak-break"),
        Foul::NoCushion => tr!(text, "foul-no-cushion"),
    }
}

pub(super) fn choice(text: &Text, choice: Choice) -> String {
    let key = match choice {
        Choice::IllegalBreak => "choice-illegal-break",
        Choice::EightOnBreak => "choice-eight-on-break",
        Choice::EightOnFoulBreak => "choice-eight-on-foul-break",
        Choice::FoulBreak => "choice-foul-break",
        Choice::AfterPushOut => "choice-push-out",
        Choice::AllBehindLine => "choice-all-behind-line",
    };
    tr!(text, key)
}

/// The key of a pick's button. With `-done` after it, of the sentence that reports it.
pub(super) fn pick_key(pick: Pick) -> &'static str {
    match pick {
        Pick::PlayOn => "pick-play-on",
        Pick::InHand => "pick-in-hand",
        Pick::Break => "pick-break",
        Pick::OpponentBreaks => "pick-opponent-breaks",
        Pick::OpponentShoots => "pick-opponent-shoots",
        Pick::SpotNearest => "pick-spot-nearest",
    }
}

/// Pockets are named as they lie on the screen.
pub(super) fn call(text: &Text, game: Game, call: Call) -> String {
    match call {
        Call::Pot { ball, pocket } => {
            let pocket = tr!(text, "call-pocket", pocket = pocket.name());
            match game {
                Game::Classic => tr!(text, "call-any-ball", pocket = pocket),
                _ => tr!(text, "call-pot", ball = ball, pocket = pocket),
            }
        }
        Call::Safety => tr!(text, "call-safety"),
        Call::PushOut => tr!(text, "call-push-out"),
    }
}
