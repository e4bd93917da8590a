//! A position as a drill of one level, which is kept in no file.

use super::recorded::{ZONE_RADIUS, numbered};
use super::{Drill, DrillLevel, Goal, Zone};
use crate::files::shot::Shot;
use crate::physics::Stroke;
use crate::rules::{CAROM_CUSHIONS, CUE, Lineup, cue_body};

impl Drill {
    /// Its goal is to do what the shot's stroke does. With a stroke that hits no ball or loses the
    /// cue ball, it has neither. None if the balls are not of one set.
    pub(crate) fn of_position(shot: &Shot) -> Option<Self> {
        let (field, (kind, layout)) = (shot.table.playfield().ok()?, numbered(shot)?);
        let lineup = Lineup::new(&field, &layout);
        let played = shot.stroke.map(Stroke::from).and_then(|stroke| {
            let stroke = cue_body::raised(&field, &lineup.balls, CUE, stroke).unwrap_or(stroke);
            let facts = lineup.play_once(stroke).ok()?;
            let (hit, rest) = (facts.first_hit().lowest()?, facts.rest_of(CUE)?);
            let (pot, pocket) = facts.pots().next().unzip();
            let point = field.table.pockets.is_empty()
                && layout.object_balls().len() == 2
                && facts.cushions_before_second_ball() >= Some(CAROM_CUSHIONS);
            let zone = Zone {
                centre: rest.into(),
                size: [0.0; 2],
                radius: ZONE_RADIUS,
            };
            let goal = Goal {
                hit: Some(hit as u8),
                pot: pot.map(|it| it as u8),
                pocket,
                point,
                zone: (!point).then_some(zone),
                ..Goal::default()
            };
            Some((goal, stroke))
        });
        let (goal, solution) = played.unzip();
        let level = DrillLevel {
            task: None,
            numbers: lineup.numbers.iter().map(|&it| it as u8).collect(),
            balls: lineup.balls,
            kind,
            is_after_red: false,
            goal: goal.unwrap_or_default(),
            then: Vec::new(),
            in_hand: false,
            is_break: false,
            variations: Vec::new(),
            solution,
        };
        Some(Self {
            name: String::new(),
            task: String::new(),
            field,
            levels: vec![level],
            start: 0,
            lesson: None,
        })
    }
}
