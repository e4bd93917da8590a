//! A card in words: where the balls go, what to do, and how.

use glam::DVec2;

use super::grid::{DIAMONDS, EIGHTH, Grid, Place, QUARTER};
use super::{Card, Course, Exercise};
use crate::coach::{Diamond, SpokenStroke};
use crate::rules::{CUE, Paint, Playfield};
use crate::text::{Text, Viewpoint, tr};
use crate::text_key::key;
use crate::training::caption::capitalised;
use crate::training::drill::{DiagramKind, DrillLevel, Zone, words};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Brief {
    pub task: Option<String>,
    /// What counts as made.
    pub goals: Vec<String>,
    pub places: Vec<PlaceWords>,
    pub stroke: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlaceWords {
    /// None for a zone or a cluster.
    pub ball: Option<Paint>,
    pub is_zone: bool,
    pub name: String,
    pub place: String,
}

impl Brief {
    pub(crate) fn of(text: &Text, course: &Course, station: usize, card: &Card) -> Self {
        let (drill, level) = (&course.stations[station].drill, &card.level);
        let (task, goals) = match &course.exercise {
            Exercise::Puzzle(puzzle) => {
                let goal = tr!(
                    text,
                    puzzle.theme.title().about,
                    balls = puzzle.solution.len()
                );
                (
                    level
                        .solution
                        .map(|_| tr!(text, "real-puzzle-way", shots = puzzle.solution.len())),
                    vec![goal],
                )
            }
            Exercise::Position(_) if level.solution.is_none() => {
                (None, vec![tr!(text, "real-own-goal")])
            }
            Exercise::Position(_) => (None, words::level(text, level)),
            Exercise::Placement | Exercise::Drill(_) => {
                let task = level.task.as_ref().unwrap_or(&drill.task);
                let mut task = vec![words::of_drill(text, task)];
                let counts_diamonds = drill.lesson == Some(DiagramKind::Diamonds);
                task.extend(counts_diamonds.then(|| tr!(text, "real-system-numbers")));
                (Some(text.paragraph(&task)), goals(text, level))
            }
        };
        Self {
            task,
            goals,
            places: places(text, &drill.field, level),
            stroke: stroke(text, &drill.field, level),
        }
    }
}

/// On the screen, each later shot's goal comes up in its turn. Here they are all needed at once.
fn goals(text: &Text, level: &DrillLevel) -> Vec<String> {
    let mut step = level.with_solution(None);
    let later = std::mem::take(&mut step.then);
    let mut lines = words::level(text, &step);
    (step.in_hand, step.is_break) = (false, false);
    for mut goal in later {
        (goal.pocket, goal.zone) = (None, None);
        step.goal = goal;
        let words = text.paragraph(&words::level(text, &step));
        lines.extend((!words.is_empty()).then(|| tr!(text, "real-then", goal = words)));
    }
    lines
}

/// As in 2¼.
fn figure(text: &Text, diamonds: f64) -> String {
    let eighths = (diamonds / EIGHTH).round() as u32;
    let whole = Some(eighths / 8).filter(|&it| it > 0 || eighths == 0);
    let whole = whole.map_or(String::new(), |it| it.to_string());
    whole + &tr!(text, "real-eighths", eighths = eighths % 8)
}

fn point(text: &Text, diamonds: DVec2) -> String {
    tr!(
        text,
        "real-point",
        along = figure(text, diamonds.x),
        across = figure(text, diamonds.y)
    )
}

fn measured(text: &Text, metres: DVec2) -> String {
    tr!(
        text,
        "real-point",
        along = text.length(metres.x),
        across = text.length(metres.y)
    )
}

fn places(text: &Text, field: &Playfield, level: &DrillLevel) -> Vec<PlaceWords> {
    let (grid, wording) = (Grid(field), level.kind.wording(text));
    let name = |index: usize| match index {
        CUE => tr!(text, "real-cue-ball"),
        _ => wording.ball(level.numbers[index].into()),
    };
    let (places, mut lines) = (grid.places(level), Vec::new());
    let mut order = Vec::from_iter(0..places.len());
    order.sort_by_key(|&it| level.numbers[it]);
    for &index in &order {
        let place = match places[index] {
            Place::Touching(_) => continue,
            Place::InHand => tr!(text, "real-in-hand"),
            Place::Spot => tr!(text, "real-on-spot"),
            Place::Diamonds(at) if at.cmpeq(DVec2::ZERO).any() || at.cmpeq(DIAMONDS).any() => {
                tr!(text, "real-on-cushion", place = point(text, at))
            }
            Place::Diamonds(at) => point(text, at),
            Place::Measured(metres) => measured(text, metres),
        };
        let paint = level.kind.paint(level.numbers[index]);
        let own = match paint {
            Paint::Number(number) if index != CUE => tr!(text, "real-numbered", number = number),
            _ => capitalised(name(index)),
        };
        lines.push(PlaceWords {
            ball: Some(paint),
            is_zone: false,
            name: own,
            place,
        });
        let cluster = Vec::from_iter(
            order
                .iter()
                .filter(|&&it| places[it] == Place::Touching(index)),
        );
        if !cluster.is_empty() {
            let names = match cluster.len() {
                ..=3 => wording.list(cluster.iter().map(|&&it| name(it))),
                count => tr!(text, "real-more-balls", count = count),
            };
            lines.push(PlaceWords {
                ball: None,
                is_zone: false,
                name: capitalised(names),
                place: tr!(
                    text,
                    "real-touching",
                    count = cluster.len(),
                    ball = name(index)
                ),
            });
        }
    }
    lines.extend(level.goal.zone.map(|it| PlaceWords {
        ball: None,
        is_zone: true,
        name: tr!(text, "real-zone"),
        place: zone(text, grid, it),
    }));
    lines
}

fn zone(text: &Text, grid: Grid, zone: Zone) -> String {
    let (centre, diamonds) = (DVec2::from(zone.centre), |place| {
        grid.rounded(place, EIGHTH)
    });
    if zone.size == [0.0; 2] {
        return tr!(
            text,
            "real-circle",
            diamonds = figure(text, zone.radius / grid.square().x),
            length = text.length(zone.radius).replace(' ', "\u{a0}"),
            place = point(text, diamonds(centre))
        );
    }
    let [low, high] = [-0.5, 0.5].map(|side| diamonds(centre + zone.extent() * side));
    let span = |axis: usize| format!("{}–{}", figure(text, low[axis]), figure(text, high[axis]));
    tr!(text, "real-point", along = span(0), across = span(1))
}

fn stroke(text: &Text, field: &Playfield, level: &DrillLevel) -> Option<String> {
    let (stroke, layout) = (level.solution?, level.layout());
    let mut spoken = SpokenStroke::as_played(field, &layout, stroke);
    // The coach counts diamonds as the player faces each rail, and here the grid counts them.
    let is_kick = spoken.cushions_first > 0;
    let diamond = spoken
        .diamond
        .take()
        .map(|it| on_rail(text, field, it, is_kick));
    // Nobody judges a cut after a cushion.
    spoken.cut.take_if(|_| is_kick);
    let is_stunned = !is_kick && SpokenStroke::is_stunned(field, &layout, stroke);
    let kind = is_stunned.then(|| match spoken.eighths() {
        Some(8) => tr!(text, "coach-stop"),
        _ => tr!(text, "coach-stun"),
    });
    let wears_off = !is_stunned && SpokenStroke::wears_off(field, &layout, stroke);
    let how = (level.kind.wording(text)).spoken(&spoken, wears_off, stroke.elevation);
    Some(capitalised(
        Vec::from_iter(kind.into_iter().chain(diamond).chain([how])).join(" · "),
    ))
}

fn on_rail(text: &Text, field: &Playfield, diamond: Diamond, is_kick: bool) -> String {
    let at = Grid(field).rounded(diamond.place, QUARTER);
    let number = figure(text, if diamond.rail.x == 0.0 { at.x } else { at.y });
    let mut overhead = text.clone();
    overhead.viewpoint = Viewpoint::Overhead;
    tr!(
        text,
        if is_kick {
            key!("real-diamond")
        } else {
            key!("real-bank-diamond")
        },
        number = number,
        rail = overhead.rail(diamond.rail)
    )
}
