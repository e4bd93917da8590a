//! Exercises, skills and the reasons of a plan, in the player's language.

use super::course::Station;
use super::grid::Grid;
use super::week::{Item, Reason};
use super::{Assessment, Course, Exercise, Skill};
use crate::skill::Habits;
use crate::text::{Text, tr};
use crate::text_key::key;
use crate::training::drill::words::of_drill;

/// From these points of steadiness below their own, a skill is called weak.
const MARKED_HABIT: f64 = 40.0;

pub(crate) fn title(text: &Text, course: &Course) -> String {
    match &course.exercise {
        Exercise::Placement => tr!(text, "real-test"),
        Exercise::Drill(_) => of_drill(text, &course.stations[0].drill.name),
        Exercise::Puzzle(puzzle) => {
            let game = tr!(text, puzzle.start.game.about().title.name);
            format!("{game} · {}", tr!(text, puzzle.theme.title().name))
        }
        Exercise::Position(_) => tr!(text, "real-position"),
    }
}

/// In the placement test, with the part and its drill.
pub(crate) fn station_title(text: &Text, course: &Course, station: usize) -> String {
    match course.stations.len() {
        1 => title(text, course),
        parts => {
            let name = of_drill(text, &course.stations[station].drill.name);
            tr!(
                text,
                "real-test-part",
                part = station + 1,
                parts = parts,
                name = name
            )
        }
    }
}

pub(crate) fn level(text: &Text, station: &Station, level: usize) -> Option<String> {
    let key = station
        .drill
        .lesson
        .map_or(key!("real-level"), |_| key!("real-step"));
    let levels = station.levels().len();
    (levels > 1).then(|| tr!(text, key, level = level + 1, levels = levels))
}

/// How places are read.
pub(crate) fn legend(text: &Text, station: &Station) -> String {
    let field = station.field();
    let key = match field.spec.markings().diamonds.is_empty() {
        true => key!("real-legend-squares"),
        false => key!("real-legend"),
    };
    let mut sentences = vec![tr!(text, key, length = text.length(Grid(field).square().x))];
    let has_stroke = station.levels().iter().any(|it| it.solution.is_some());
    sentences.extend(has_stroke.then(|| tr!(text, "real-legend-stroke")));
    text.paragraph(&sentences)
}

pub(crate) fn skill(text: &Text, skill: Skill) -> String {
    let key = match skill {
        Skill::LongPots => key!("progress-long-pots"),
        Skill::Cuts => key!("real-skill-cuts"),
        Skill::Position => key!("progress-position"),
        Skill::Cushions => key!("real-skill-cushions"),
        Skill::Safeties => key!("progress-safeties"),
    };
    tr!(text, key)
}

/// Which way the player misses position, if they have said so of any miss.
pub(crate) fn pace(text: &Text, assessment: &Assessment) -> Option<String> {
    let (short, long) = (assessment.short, assessment.long);
    let way = way_of(assessment.overrun).unwrap_or("even");
    (short + long > 0).then(|| tr!(text, "real-pace", way = way, short = short, long = long))
}

fn way_of(overrun: f64) -> Option<&'static str> {
    (overrun.abs() >= Assessment::MARKED_OVERRUN).then_some(if overrun > 0.0 {
        "long"
    } else {
        "short"
    })
}

/// What the coach allows for.
pub(crate) fn tuning(text: &Text, habits: &Habits) -> String {
    let weak = [
        (habits.long_pots, key!("real-tuned-long-pots")),
        (habits.cuts, key!("real-tuned-cuts")),
        (habits.position, key!("real-tuned-position")),
        (habits.cushions, key!("real-tuned-cushions")),
    ];
    let weakest =
        (weak.into_iter().filter(|it| it.0 <= -MARKED_HABIT)).min_by(|a, b| a.0.total_cmp(&b.0));
    let sentences = [
        Some(tr!(text, "real-tuned")),
        weakest.map(|it| tr!(text, it.1)),
        way_of(habits.overrun).map(|way| tr!(text, "real-tuned-pace", way = way)),
    ];
    text.paragraph(&Vec::from_iter(sentences.into_iter().flatten()))
}

/// How much of it there is.
pub(crate) fn amount(text: &Text, item: &Item, course: &Course) -> String {
    let (tries, minutes) = (course.tries(), item.minutes);
    match item.exercise {
        Exercise::Drill(_) => tr!(
            text,
            "real-rounds",
            rounds = item.rounds,
            tries = tries,
            minutes = minutes
        ),
        _ => tr!(text, "real-tries", tries = tries, minutes = minutes),
    }
}

pub(crate) fn reason(text: &Text, item: &Item) -> String {
    let name = |it| skill(text, it);
    let differs = |key, percent: i16| {
        let way = if percent > 0 { "more" } else { "less" };
        tr!(text, key, way = way, percent = percent.unsigned_abs())
    };
    match item.reason {
        Reason::FirstTest => tr!(text, "real-why-first-test"),
        Reason::TestTaken => tr!(text, "real-why-test-taken"),
        Reason::TestAgain => tr!(text, "real-why-test-again"),
        Reason::Weakest(it, own, all) => tr!(
            text,
            "real-why-weakest",
            skill = name(it),
            own = own.0,
            all = all.0
        ),
        Reason::Weak(it, own, all) => tr!(
            text,
            "real-why-weak",
            skill = name(it),
            own = own.0,
            all = all.0
        ),
        Reason::Even(it) => tr!(text, "real-why-even", skill = name(it)),
        Reason::KeepUp(it, own) => tr!(text, "real-why-keep-up", skill = name(it), own = own.0),
        Reason::WeakOnScreen(it) => tr!(text, "real-why-screen", skill = name(it)),
        Reason::Untried(it) => tr!(text, "real-why-untried", skill = name(it)),
        Reason::Pace {
            short,
            long,
            is_long,
        } => {
            tr!(
                text,
                "real-pace",
                way = if is_long { "long" } else { "short" },
                short = short,
                long = long
            )
        }
        Reason::Mistake => tr!(text, "real-why-mistake"),
        Reason::Cloth(percent) => differs(key!("real-why-cloth"), percent),
        Reason::Pockets(percent) => differs(key!("real-why-pockets"), percent),
        Reason::Cushions(percent) => differs(key!("real-why-cushions"), percent),
        Reason::OwnTable => tr!(text, "real-why-own-table"),
        Reason::RunOut => tr!(text, "real-why-run-out"),
    }
}
