//! A stroke as one would say it at a table.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::advice::STUNNED;
use super::first_hit::FirstHit;
use super::play;
use crate::physics::{Ball, EventKind, Setup, Stroke, simulate};
use crate::rules::{CUE, Call, Layout, Playfield, ShotFacts, cushions_of};
use crate::search::{ShotPath, ShotType};

/// One tip of spin, in ball radii: the tip starts to slip at two.
const TIP: f64 = Stroke::MISCUE_LIMIT / 2.0;
/// A tip that is nearer the centre than this many radii is at the centre.
const CENTRE: f64 = 0.02;
/// From a cushion's nose to the row of diamonds behind it, in metres.
pub const DIAMONDS_BEHIND: f64 = 0.094;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SpokenStroke {
    /// In degrees, above zero to the left. None if the stroke hits nothing.
    pub cut: Option<f64>,
    /// To the right and up, to the nearest half.
    pub tips: DVec2,
    /// How far this speed sends a lone ball up and down the table, to the nearest half.
    pub lengths: f64,
    /// What a kick sends the cue ball at, or a bank the object ball.
    pub diamond: Option<Diamond>,
    /// The cue ball's, before its first hit.
    pub cushions_first: usize,
    /// In carom, where the cue ball meets its first three cushions.
    pub cushions: Option<[Diamond; 3]>,
}

/// A place in the row of diamonds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diamond {
    pub place: DVec2,
    /// The ball that is sent at it.
    pub from: DVec2,
    /// The outward normal of its rail.
    pub rail: DVec2,
    /// From the rail's left end as the shooter faces it, to the nearest quarter.
    pub number: f64,
}

impl SpokenStroke {
    /// Of a stroke that comes with no plan, and is taken to be meant for whatever it does.
    pub fn as_played(field: &Playfield, layout: &Layout, stroke: Stroke) -> Self {
        let facts = play(field, layout, stroke);
        let pot = facts.pots().find(|it| it.0 != CUE);
        let call = pot.map_or(Call::Safety, |(ball, pocket)| Call::Pot { ball, pocket });
        let path = ShotType::of(field, layout, &stroke, call, &facts).path;
        let mut spoken = Self::of(field, layout, stroke, path, &facts);
        spoken.cushions_first *= usize::from(spoken.cut.is_some());
        // Halves would give one speed to strokes that stop two diamonds apart.
        spoken.lengths = ((10.0 * lengths(field, stroke.speed)).round() / 10.0).max(0.1);
        spoken
    }

    /// Whether the cue ball is struck low so that it slides at the hit.
    pub fn is_stunned(field: &Playfield, layout: &Layout, stroke: Stroke) -> bool {
        let hit = FirstHit::of(field, layout, stroke);
        Self::tips(stroke).y < 0.0
            && hit.is_some_and(|it| (STUNNED.0..STUNNED.1).contains(&it.roll))
    }

    /// Whether the cue ball is struck low, and has no backspin left at the hit.
    pub fn wears_off(field: &Playfield, layout: &Layout, stroke: Stroke) -> bool {
        let hit = FirstHit::of(field, layout, stroke);
        Self::tips(stroke).y < 0.0 && hit.is_some_and(|it| it.roll >= STUNNED.0)
    }

    pub(super) fn of(
        field: &Playfield,
        layout: &Layout,
        stroke: Stroke,
        path: ShotPath,
        facts: &ShotFacts,
    ) -> Self {
        let contact = FirstHit::of(field, layout, stroke);
        let sent = match path {
            ShotPath::Kick => Some(CUE),
            ShotPath::Bank => contact.map(|it| it.ball),
            _ => None,
        };
        let diamond = |ball| {
            let cushion = cushions_of(ball, &facts.sequence).next()?;
            Some(Diamond::toward(field, layout[ball], cushion))
        };
        Self {
            cut: contact.map(|it| it.cut()),
            tips: Self::tips(stroke),
            lengths: ((2.0 * lengths(field, stroke.speed)).round() / 2.0).max(0.5),
            cushions_first: cushions_of(CUE, facts.split_at_first_hit().0).count(),
            diamond: sent.and_then(diamond),
            cushions: field
                .table
                .pockets
                .is_empty()
                .then(|| {
                    let opposite = |place| Diamond::toward(field, place, place);
                    let met = Vec::from_iter(cushions_of(CUE, &facts.sequence).map(opposite));
                    met.first_chunk().copied()
                })
                .flatten(),
        }
    }

    pub(super) fn tips(stroke: Stroke) -> DVec2 {
        stroke.tip.map(|it| match it.abs() < CENTRE {
            true => 0.0,
            false => ((2.0 * it.abs() / TIP).round().max(1.0) / 2.0).copysign(it),
        })
    }

    /// How much of the object ball the cue ball covers, in eighths.
    pub fn eighths(&self) -> Option<u8> {
        self.cut
            .map(|cut| (8.0 * (1.0 - libm::sin(cut.abs().to_radians()))).round() as u8)
    }
}

impl Diamond {
    /// On the line from a ball through the place where it meets a cushion.
    fn toward(field: &Playfield, from: DVec2, meeting: DVec2) -> Self {
        let half = field.reach() + field.radius();
        let outward = field.rail_at(meeting);
        let to_row = half.dot(outward.abs()) + DIAMONDS_BEHIND - from.dot(outward);
        // A ball that is frozen to the cushion has no line to it.
        let way = Some(meeting - from)
            .filter(|way| way.dot(outward) > 1e-3)
            .unwrap_or(outward);
        let (place, rightward) = (from + way * to_row / way.dot(outward), -outward.perp());
        let diamonds =
            (place.dot(rightward) + half.dot(rightward.abs())) / (field.table.length / 8.0);
        Self {
            place,
            from,
            rail: outward,
            number: (4.0 * diamonds).round() / 4.0,
        }
    }
}

/// Of a centre hit from an end cushion. There and back, as in a lag, is two.
fn lengths(field: &Playfield, speed: f64) -> f64 {
    let start = DVec2::new(-field.reach().x, 0.0);
    let balls = [Ball::at(start, &field.equipment)];
    let stroke = Stroke {
        speed,
        ..Stroke::default()
    };
    let setup = Setup::new(&field.table, &field.equipment, &balls).struck(0, stroke);
    simulate(&setup).map_or(0.0, |outcome| {
        let turns = (outcome.events.iter()).filter(|it| matches!(it.kind, EventKind::Cushion(_)));
        let times = turns.map(|it| it.time).chain([outcome.duration]);
        let (mut from, mut travelled) = (start.x, 0.0);
        for to in times.map(|time| outcome.ball_at(0, time).position.x) {
            (from, travelled) = (to, travelled + (to - from).abs());
        }
        travelled / (2.0 * field.reach().x)
    })
}
