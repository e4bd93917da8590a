//! A shot written down as a drill, whose goal is to do what that shot does.

use std::fmt::Write;

use super::format::{LONGEST_NAME, VERSION, inline};
use super::{BallKind, Drill};
use crate::files::shot::Shot;
use crate::physics::{DVec2, Stroke};
use crate::rules::{CUE, Layout, Lineup, Number, cue_body};

/// In metres: around where the cue ball stops, and how far it is moved from one try to the next.
pub(super) const ZONE_RADIUS: f64 = 0.15;
const VARIATION: f64 = 0.01;
const HIGHEST_NUMBER: Number = 15;

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum NoDrill {
    #[error("a drill has a cue ball and at most {HIGHEST_NUMBER} others")]
    Balls,
    #[error("the cue ball does not stay on the table")]
    CueBallLost,
    #[error("{0}")]
    Refused(String),
}

/// The text of the drill's file.
pub(crate) fn recorded(shot: &Shot, name: &str, task: &str) -> Result<String, NoDrill> {
    let refused = |error: &dyn ToString| NoDrill::Refused(error.to_string());
    let field = shot.table.playfield().map_err(|error| refused(&error))?;
    let (kind, layout) = numbered(shot).ok_or(NoDrill::Balls)?;
    let id = |ball: Number| match kind {
        BallKind::Pool => ball.to_string(),
        _ => format!("{:?}", kind.id(ball as u8)),
    };
    let lineup = Lineup::new(&field, &layout);
    let stroke = shot.stroke.map(Stroke::from).unwrap_or_default();
    let stroke = cue_body::raised(&field, &lineup.balls, CUE, stroke).unwrap_or(stroke);
    let facts = lineup.play_once(stroke).map_err(|error| refused(&error))?;
    let rest = facts.rest_of(CUE).ok_or(NoDrill::CueBallLost)?;

    let table = toml::Value::try_from(shot.table).map_err(|error| refused(&error))?;
    let [name, task] = [
        String::from_iter(name.chars().take(LONGEST_NAME)),
        task.into(),
    ]
    .map(toml::Value::String);
    let mut text = format!(
        "version = {VERSION}\nname = {name}\ntask = {task}\ntable = {table}\n\n[[level]]\n"
    );
    let mut line = |key: &str, value: &dyn std::fmt::Display| _ = writeln!(text, "{key} = {value}");
    let pair = |place: DVec2| format!("{:?}", place.to_array());
    line("cue", &pair(layout[CUE]));
    for (number, place) in layout.iter().skip(1) {
        line(&format!("balls.{}", kind.id(number as u8)), &pair(place));
    }
    line("vary.cue", &VARIATION);
    if let Some(ball) = facts.first_hit().lowest() {
        line("goal.hit", &id(ball));
    }
    if let Some((ball, pocket)) = facts.pots().next() {
        line("goal.pot", &id(ball));
        line("goal.pocket", &format!("{:?}", pocket.name()));
    }
    let half = field.reach();
    line(
        "goal.zone",
        &format!(
            "{{ centre = {}, radius = {ZONE_RADIUS} }}",
            pair((rest.clamp(-half, half) * 1e3).round() / 1e3)
        ),
    );
    line("stroke", &inline(&stroke));
    Drill::parse(&text).map_err(NoDrill::Refused)?;
    Ok(text)
}

/// Snooker and carom balls keep their ids, if all are of one set. Otherwise they are pool balls,
/// and those without a number of their own take the free ones.
pub(crate) fn numbered(shot: &Shot) -> Option<(BallKind, Layout)> {
    let mut balls = Vec::from_iter(&shot.balls);
    let cue = balls.remove(shot.cue_ball()?);
    let kind = Some(BallKind::of(balls.iter().map(|ball| &*ball.id)))
        .filter(|kind| balls.iter().all(|ball| kind.number(&ball.id).is_some()))
        .unwrap_or(BallKind::Pool);
    let mut layout = Layout::from_iter([(CUE, cue.position.0.truncate())]);
    balls.sort_by_key(|ball| kind.number(&ball.id).is_none());
    for ball in balls {
        let own = kind.number(&ball.id).map(Number::from);
        let mut numbers = own.into_iter().chain(1..=HIGHEST_NUMBER);
        let number = numbers.find(|&it| layout.get(it).is_none())?;
        layout.put(number, ball.position.0.truncate());
    }
    Some((kind, layout))
}
