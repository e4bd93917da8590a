//! Drills and their goals in the player's language.

use super::{BallKind, Clear, DrillLevel};
use crate::text::{Text, tr};

/// What the keys of the shipped drills' names and tasks begin with.
const KEY_PREFIX: &str = "drill-";

/// A drill's name or task.
pub(crate) fn of_drill(text: &Text, words: &str) -> String {
    (text
        .named(words, Vec::new())
        .filter(|_| words.starts_with(KEY_PREFIX)))
    .unwrap_or(words.into())
}

pub(crate) fn name_of_shipped(text: &Text, id: &str) -> String {
    of_drill(text, &format!("{KEY_PREFIX}{id}"))
}

/// What is asked of the next shot.
pub(crate) fn level(text: &Text, level: &DrillLevel) -> Vec<String> {
    let before = [
        level.is_break.then(|| tr!(text, "drills-goal-break")),
        level.in_hand.then(|| tr!(text, "drills-goal-in-hand")),
    ];
    let after =
        (!level.then.is_empty()).then(|| tr!(text, "drills-goal-then", count = level.then.len()));
    before
        .into_iter()
        .flatten()
        .chain(goal(text, level))
        .chain(after)
        .collect()
}

/// One line for each condition, in the order in which the shot meets them.
fn goal(text: &Text, level: &DrillLevel) -> Vec<String> {
    let (goal, name) = (&level.goal, |ball| level.kind.paint(ball).id());
    let avoid = |(&last, others): (&u8, &[u8])| {
        let balls: Vec<_> = others.iter().map(u8::to_string).collect();
        match (balls.join(", "), level.kind) {
            (_, BallKind::Snooker | BallKind::Carom(_)) => {
                tr!(text, "drills-goal-avoid-marked", count = goal.avoid.len())
            }
            (balls, _) if balls.is_empty() => tr!(text, "drills-goal-avoid", ball = last),
            (balls, _) => tr!(text, "drills-goal-avoid-all", balls = balls, last = last),
        }
    };
    let pot = |ball: u8| match goal.pocket {
        Some(_) => tr!(text, "drills-goal-pocket", ball = name(ball)),
        None => tr!(text, "drills-goal-pot", ball = name(ball)),
    };
    let jump = |jump| match jump {
        true => tr!(text, "drills-goal-jump"),
        false => tr!(text, "drills-goal-no-jump"),
    };
    let lines = [
        goal.jump.map(jump),
        goal.avoid.split_last().map(avoid),
        (goal.kicks).map(|count| tr!(text, "drills-goal-kicks", count = count)),
        (goal.hit.filter(|&ball| goal.pot != Some(ball)))
            .map(|ball| tr!(text, "drills-goal-hit", ball = name(ball))),
        goal.pot.map(pot),
        (goal.second).map(|ball| tr!(text, "drills-goal-second", ball = name(ball))),
        goal.point.then(|| tr!(text, "drills-goal-point")),
        (goal.banks).map(|count| tr!(text, "drills-goal-banks", count = count)),
        (goal.rails).map(|count| tr!(text, "drills-goal-rails", count = count)),
        (goal.spread).map(|count| tr!(text, "drills-goal-spread", count = count)),
        goal.zone.map(|_| tr!(text, "drills-goal-zone")),
        (goal.hide).map(|ball| tr!(text, "drills-goal-hide", ball = name(ball))),
        goal.clear.map(|clear| match clear {
            Clear::InOrder if level.kind == BallKind::Snooker => {
                tr!(text, "drills-goal-as-a-frame")
            }
            Clear::InOrder => tr!(text, "drills-goal-in-order"),
            Clear::AnyOrder => tr!(text, "drills-goal-any-order"),
        }),
    ];
    lines.into_iter().flatten().collect()
}
