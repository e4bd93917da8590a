//! One shot, and what it is called.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::first_hit::FirstHit;
use super::{Coach, Reasons, SpokenStroke, play};
use crate::rules::{
    BallOrder, BallSet, CUE, Call, Calls, Fact, Number, Pick, ShotFacts, Situation, Stage,
    cushions_of,
};
use crate::search::{CaromRoute, Plan, ShotPath, ShotType};

/// A cue ball that stops within this many diameters of the hit has stopped dead.
const DEAD: f64 = 1.5;
/// A pot with less chance than this, which also wins by another ball, is played for that ball.
const LONG_SHOT: f64 = 0.5;
/// Shares of a rolling ball's spin between which the cue ball arrives sliding.
pub(super) const STUNNED: (f64, f64) = (-0.15, 0.35);

/// A shot, and all that is said of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// With the cue ball where the plan has it.
    pub situation: Situation,
    /// Its chance is that of doing what it is for, and its value that of winning the rack.
    pub plan: Plan,
    /// Where the rules offer a choice, the answer that leads to this shot, which may be the other player's.
    pub pick: Option<Pick>,
    pub measure: Measure,
    /// The ball that it hits first.
    pub hits: Option<Number>,
    pub kind: ShotKind,
    /// The cue ball's cushions after the hit.
    pub rails: usize,
    pub spoken: SpokenStroke,
    pub reasons: Reasons,
}

/// What options are ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Measure {
    Win,
    /// With nobody to beat.
    Make,
    /// The plan's chance is that of the pot and a position together.
    MakeWithPosition,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ShotKind {
    Break,
    /// A shot for a point on a table without pockets. It has no route if the coach found none.
    Carom(Option<CaromRoute>),
    PushOut,
    Safety,
    Escape,
    /// A safety that meets a cushion first, though a ball is in sight.
    KickSafety,
    Stop,
    Stun,
    Follow,
    Draw,
    /// A cue ball that has picked up its natural roll.
    Roll,
    Indirect(ShotPath),
    /// A pot that goes in off another ball.
    OffAnotherBall,
    /// The cue ball goes on from its first ball, and pots the called one.
    CueBallCarom,
}

impl Advice {
    /// What to say before it.
    pub fn call(&self) -> Call {
        self.reasons.free_call.unwrap_or(self.plan.call)
    }

    /// The balls that it plans to pot, beginning with its own.
    pub fn order(&self) -> impl Iterator<Item = Number> {
        let own = self.plan.call.ball().filter(|_| self.plan.is_pot());
        own.into_iter()
            .chain(self.reasons.order.iter().map(|it| it.ball))
    }
}

impl Coach<'_> {
    /// The search may come upon a winning combination while it looks for a safety.
    pub(super) fn actual_call(&self, situation: &Situation, plan: &Plan) -> Call {
        let (facts, verdict) = self.as_meant(situation, plan);
        let goes_on = verdict.next.is_held_by(situation.player);
        let is_unnamed = plan.call == Call::Safety && goes_on && situation.stage != Stage::Break;
        let is_for_win = verdict.next.winner() == Some(situation.player)
            && situation.objective().order() == BallOrder::Rising
            && situation.calls() == Calls::Nothing
            && plan.chance < LONG_SHOT;
        let pot = facts
            .pots()
            .max_by_key(|it| it.0)
            .filter(|_| is_unnamed || is_for_win);
        pot.map_or(plan.call, |(ball, pocket)| Call::Pot { ball, pocket })
    }

    /// Without reasons, and with what it leaves.
    pub(super) fn describe(&self, situation: &Situation, plan: &Plan) -> (Advice, Situation) {
        let (facts, verdict) = self.as_meant(situation, plan);
        let placed = plan.placed(situation);
        let layout = &placed.layout;
        let shot_type = ShotType::of(self.field, layout, &plan.stroke, plan.call, &facts);
        let advice = Advice {
            situation: placed,
            plan: *plan,
            pick: None,
            measure: Measure::Win,
            hits: facts.first_hit().lowest(),
            kind: self.kind(&placed, plan, shot_type, &facts),
            rails: shot_type.rails,
            spoken: SpokenStroke::of(self.field, layout, plan.stroke, shot_type.path, &facts),
            reasons: Reasons::default(),
        };
        (advice, verdict.next)
    }

    fn kind(
        &self,
        placed: &Situation,
        plan: &Plan,
        shot_type: ShotType,
        facts: &ShotFacts,
    ) -> ShotKind {
        match plan.call {
            _ if self.field.table.pockets.is_empty() => {
                ShotKind::Carom(CaromRoute::of(self.field, facts))
            }
            _ if placed.stage == Stage::Break => ShotKind::Break,
            Call::PushOut => ShotKind::PushOut,
            Call::Safety | Call::Ball(_)
                if shot_type.path != ShotPath::Direct && self.sight.snooker(placed).is_some() =>
            {
                ShotKind::Escape
            }
            Call::Safety | Call::Ball(_) if shot_type.path == ShotPath::Kick => {
                ShotKind::KickSafety
            }
            Call::Safety | Call::Ball(_) => ShotKind::Safety,
            Call::Pot { ball, .. }
                if shot_type.path == ShotPath::Combination && is_sent_by_cue_ball(ball, facts) =>
            {
                ShotKind::CueBallCarom
            }
            Call::Pot { .. } if shot_type.path != ShotPath::Direct => {
                ShotKind::Indirect(shot_type.path)
            }
            Call::Pot { ball, .. } if self.needs_another_ball(placed, plan, ball, facts) => {
                ShotKind::OffAnotherBall
            }
            Call::Pot { .. } => self.action(placed, plan, facts),
        }
    }

    fn needs_another_ball(
        &self,
        placed: &Situation,
        plan: &Plan,
        ball: Number,
        facts: &ShotFacts,
    ) -> bool {
        let alone = placed
            .layout
            .among(BallSet::only(CUE) | BallSet::only(ball))
            .collect();
        let is_made = |facts| plan.call.ball_made(facts).is_some();
        is_made(facts) && !is_made(&play(self.field, &alone, plan.stroke))
    }

    /// By the spin that the cue ball still has at the hit, which the tip alone does not tell.
    fn action(&self, placed: &Situation, plan: &Plan, facts: &ShotFacts) -> ShotKind {
        let hit = FirstHit::of(self.field, &placed.layout, plan.stroke);
        let is_near = |(hit, rest): (FirstHit, DVec2)| {
            rest.distance(hit.place) < DEAD * self.field.diameter()
        };
        let is_dead = hit.zip(facts.rest_of(CUE)).is_some_and(is_near)
            && cushions_of(CUE, &facts.sequence).next().is_none();
        let height = SpokenStroke::tips(plan.stroke).y;
        match hit.map_or(1.0, |it| it.roll) {
            _ if height > 0.0 => ShotKind::Follow,
            _ if is_dead => ShotKind::Stop,
            roll if roll < STUNNED.0 && height < 0.0 => ShotKind::Draw,
            roll if roll < STUNNED.1 => ShotKind::Stun,
            _ => ShotKind::Roll,
        }
    }
}

fn is_sent_by_cue_ball(ball: Number, facts: &ShotFacts) -> bool {
    let first = facts.sequence.iter().find(|fact| match **fact {
        Fact::Hit { ball: met, .. } | Fact::Moved(met) => met == ball,
        _ => false,
    });
    matches!(first, Some(Fact::Hit { .. }))
}
