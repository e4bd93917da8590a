//! What a shot leads to: the balls that it moves, the problems that remain, and what the other player is left.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::finalists::{Finalist, SAFE, mean};
use super::why::Why;
use super::zone::PositionZone;
use super::{Advice, Coach, ShotKind};
use crate::physics::PocketId;
use crate::rules::{BallOrder, BallSet, CUE, Call, Fact, Number, Situation};
use crate::search::{Plan, Problem, Remedy};

/// A snooker that comes off less often than this is no hiding place.
const HIDES: f64 = 0.3;
const MOST_PROBLEMS: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reasons {
    pub why: Vec<Why>,
    /// If it wins the rack as it is meant: how often it does.
    pub wins: Option<f64>,
    /// The balls that follow it, in order.
    pub order: Vec<PlannedBall>,
    /// The stroke for the first of them, if this one comes out as it is meant and leaves it on.
    pub next: Option<Plan>,
    /// That ball is moved by this shot, so no stroke is planned for it.
    pub is_next_moved: bool,
    /// With no good direct pot next, a combination that is on.
    pub next_combination: Option<Call>,
    /// It is a pot that leaves no other.
    pub ends_run: bool,
    /// The last ball but one, and the last.
    pub key_ball: Option<[Number; 2]>,
    /// Where to land for the next pot.
    pub zone: PositionZone,
    pub edge: Option<ZoneEdge>,
    /// Those that are left afterwards.
    pub problems: Vec<Problem>,
    /// The balls that the cue ball runs into after the hit.
    pub kisses: Vec<Number>,
    /// The others that move, and those that drop beside the one that it is for.
    pub moves: Vec<Number>,
    pub also_pots: Vec<Number>,
    pub cover: Option<Cover>,
    /// Of a safety that has no cover.
    pub safety: Option<SafetyIdea>,
    /// After a shot that gives up the table, the chance of the other player's easiest pot.
    pub leaves: Option<f64>,
    /// How often it loses the rack at once, and how often the cue ball drops.
    pub loses: f64,
    pub scratch: f64,
    /// A pot to call with a safety, since that costs nothing.
    pub free_call: Option<Call>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlannedBall {
    pub ball: Number,
    /// None for a ball that has to be moved first.
    pub pocket: Option<PocketId>,
    /// Where the ball is once the advised shot is over.
    pub lies: DVec2,
}

/// The side of the zone that matters.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ZoneEdge {
    /// The line of the next pot. Beyond it the angle leads away from the ball after.
    Line([DVec2; 2]),
    /// Better too long than too short.
    Long,
    Short,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cover {
    /// The ball to hide behind, and where it is by then.
    pub ball: Number,
    pub lies: DVec2,
    /// How often the other player is snookered.
    pub chance: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum SafetyIdea {
    Distance,
    NoPocket,
    NoAngle,
}

impl Reasons {
    /// A next pot with less chance than this comes with a warning.
    pub(super) const HARD: f64 = 0.55;

    /// Whether the first of `order` is the next shot, rather than a combination or a safety.
    pub fn follows_order(&self) -> bool {
        let plays_safe = self.ends_run && self.next.is_none() && !self.is_next_moved;
        self.next_combination.is_none() && !plays_safe
    }

    /// The problem ball that the shot opens.
    pub fn freed(&self) -> Option<Number> {
        self.why.iter().find_map(|why| match *why {
            Why::Frees { ball, .. } => Some(ball),
            _ => None,
        })
    }
}

impl Coach<'_> {
    pub(super) fn explain(&self, shot: &Finalist, mut why: Vec<Why>) -> Advice {
        let reasons = match shot.advice.kind {
            ShotKind::Break | ShotKind::Carom(_) => Reasons::default(),
            _ => self.reasons(shot),
        };
        // The plan may pass over the easiest next pot, which is then nothing to promise.
        if reasons.next.is_none_or(|it| it.chance < Reasons::HARD) {
            for why in why.iter_mut().filter(|it| matches!(it, Why::Likeliest(_))) {
                *why = Why::Likeliest(None);
            }
        }
        Advice {
            reasons: Reasons { why, ..reasons },
            ..shot.advice.clone()
        }
    }

    fn reasons(&self, shot: &Finalist) -> Reasons {
        let (placed, plan, trials) = (&shot.advice.situation, shot.plan(), &shot.trials);
        let wins = |next: &Situation| next.winner() == Some(placed.player);
        let facts = self.as_meant(placed, plan).0;
        let hits = facts.sequence.iter().filter_map(|fact| match *fact {
            Fact::Hit { ball, .. } if Some(ball) != plan.call.ball() => Some(ball),
            _ => None,
        });
        let hits = BallSet::from_iter(hits);
        let own_pot = plan.call.ball().filter(|_| plan.is_pot());
        let mut reasons = Reasons {
            wins: wins(&shot.after).then(|| mean(trials, |it| wins(&it.next).into())),
            kisses: (hits - facts.first_hit()).iter().collect(),
            also_pots: facts
                .potted()
                .iter()
                .filter(|&it| it != CUE && Some(it) != own_pot)
                .collect(),
            moves: (shot.disturbed - hits - facts.potted()).iter().collect(),
            loses: mean(trials, |it| {
                (it.next.winner().is_some() && !wins(&it.next)).into()
            }),
            scratch: mean(trials, |it| it.facts.pocket(CUE).is_some().into()),
            free_call: self.holdout(placed).free_call(plan),
            ..Reasons::default()
        };
        match shot.after.winner() {
            Some(_) => {}
            None if plan.is_pot() => self.plan_visit(shot, &mut reasons),
            None => self.describe_leave(shot, &mut reasons),
        }
        // One that only this shot's kisses would make is too unsure to speak of.
        let before = self.sight.problems(placed, BallSet::from_iter(own_pot));
        let is_known = |it: &Problem| {
            before
                .iter()
                .any(|old| [old.ball, old.blocker].contains(&it.ball))
        };
        reasons.problems.retain(is_known);
        reasons.problems = worth_naming(&reasons);
        reasons
    }

    fn describe_leave(&self, shot: &Finalist, reasons: &mut Reasons) {
        let (placed, after) = (&shot.advice.situation, &shot.after);
        let is_hidden =
            |next: &Situation| next.player != placed.player && self.sight.snooker(next).is_some();
        if shot.advice.kind != ShotKind::PushOut {
            reasons.cover = self.sight.snooker(after).map(|[_, ball]| Cover {
                ball,
                lies: after.layout[ball],
                chance: mean(&shot.trials, |it| is_hidden(&it.next).into()),
            });
            reasons.cover.take_if(|it| it.chance < HIDES);
        }
        reasons.safety = (shot.is_safety() && reasons.cover.is_none() && shot.leaves < SAFE)
            .then(|| self.safety_idea(after))
            .flatten();
        reasons.leaves = Some(shot.leaves);
        let has_group = |sets: [BallSet; 2]| sets[1].is_empty();
        let objective = placed.objective();
        if objective.order() != BallOrder::Rising
            && objective.sets_to_clear().is_some_and(has_group)
        {
            let own_turn = Situation {
                layout: after.layout,
                ..*placed
            };
            reasons.problems = self.sight.problems(&own_turn, BallSet::NONE);
            reasons.problems.retain(Problem::is_stuck);
        }
    }

    fn safety_idea(&self, after: &Situation) -> Option<SafetyIdea> {
        let (layout, legal) = (&after.layout, after.targets());
        let distance = layout[layout.nearest(legal, layout[CUE])?].distance(layout[CUE]);
        match legal
            .iter()
            .any(|it| self.sight.has_pocket(layout, it, BallSet::NONE))
        {
            _ if self.sight.easiest_pot(after) >= SAFE => None,
            false => Some(SafetyIdea::NoPocket),
            true if distance > self.field.table.length / 2.0 => Some(SafetyIdea::Distance),
            true => Some(SafetyIdea::NoAngle),
        }
    }
}

/// One for each cluster, by its best remedy, and none that the plan already gets round.
fn worth_naming(reasons: &Reasons) -> Vec<Problem> {
    let next = reasons.order.first().map(|it| it.ball);
    let is_solved = |problem: &Problem| {
        let mut order = reasons.order.iter();
        Some(problem.ball) == next && !problem.is_stuck()
            || order.any(|it| (it.ball, it.pocket) == (problem.ball, Some(problem.natural)))
    };
    let mut problems = reasons.problems.clone();
    problems.sort_by_key(|it| {
        (
            !it.is_stuck(),
            Some(it.ball) != next,
            it.remedy == Remedy::Safety,
        )
    });
    let mut named = BallSet::NONE;
    problems.retain(|it| {
        let balls = BallSet::only(it.ball) | BallSet::only(it.blocker);
        let is_named = !(is_solved(it) || it.is_stuck() && named.meets(balls));
        named = named | balls;
        is_named
    });
    problems.truncate(MOST_PROBLEMS);
    problems
}
