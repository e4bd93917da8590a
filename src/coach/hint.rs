//! The questions that the coach answers about a position.

use rayon::prelude::*;

use super::finalists::{Depth, FAIR_CHANCE};
use super::margin::for_handing_over;
use super::ranking::{MOST_OPTIONS, prefer};
use super::why::Why;
use super::{Advice, Coach, Leave, Measure, PotQuestion, Reasons, ShotKind};
use crate::physics::PocketId;
use crate::rules::{Call, Number, Pick, Situation};
use crate::search::Plan;

impl Coach<'_> {
    /// The best shot, and then up to two others, of which one is the plain shot. Where the rules
    /// offer a choice, each answer with the shot that follows it.
    pub fn hint(&self, situation: &Situation, depth: Depth) -> Vec<Advice> {
        if !situation.picks().is_empty() {
            return self.hint_on_picks(situation);
        }
        self.ranked(
            situation,
            self.finalists(situation, depth),
            depth,
            is_same_shot,
        )
    }

    /// The best pots on an [`open_table`](super::open_table), where nobody needs a safety.
    pub fn hint_alone(&self, situation: &Situation, depth: Depth) -> Vec<Advice> {
        let mut finalists = self.finalists(situation, depth);
        prefer(&mut finalists, |it| it.plan().is_pot());
        finalists.sort_by(|a, b| b.plan().chance.total_cmp(&a.plan().chance));
        let mut options: Vec<Advice> = Vec::new();
        for shot in &finalists {
            let is_new = !options.iter().any(|it| is_same_shot(it, &shot.advice));
            let is_fair = options.is_empty() || shot.plan().chance >= FAIR_CHANCE;
            if is_new && is_fair && options.len() < MOST_OPTIONS {
                let why = match options.is_empty() {
                    true => shot.is_direct_pot().then_some(Why::Likeliest(None)),
                    false => shot.plan().is_pot().then_some(Why::AnotherStart),
                };
                let mut advice = self.explain(shot, Vec::from_iter(why));
                (advice.measure, advice.reasons.ends_run) = (Measure::Make, false);
                options.push(advice);
            }
        }
        options
    }

    /// The ways to play one pot in a game, ranked as a hint's options are.
    pub fn hint_on_pot(
        &self,
        situation: &Situation,
        ball: Number,
        pocket: PocketId,
    ) -> Vec<Advice> {
        let leave = Leave::Anywhere;
        let ways = self.ways(
            situation,
            PotQuestion {
                ball,
                pocket,
                leave,
            },
        );
        let mut finalists = self.finalists(situation, Depth::Full);
        finalists.retain(|it| it.plan().call == Call::Pot { ball, pocket });
        finalists.extend(ways.iter().map(|it| self.finalist(situation, it.plan)));
        let is_repeat =
            |earlier: &Advice, it: &Advice| (earlier.kind, earlier.rails) == (it.kind, it.rails);
        self.ranked(situation, finalists, Depth::Full, is_repeat)
    }

    /// What the coach makes of a shot that someone else chose, by the same measure as a hint.
    pub(super) fn advice_on(&self, situation: &Situation, plan: Plan) -> Advice {
        let mut finalist = self.finalist(situation, plan);
        self.look_again(situation, &mut finalist);
        self.explain(&finalist, Vec::new())
    }

    fn hint_on_picks(&self, situation: &Situation) -> Vec<Advice> {
        let picks = situation.picks().to_vec().into_par_iter();
        let mut options: Vec<_> = picks
            .filter_map(|it| self.after_pick(situation, it))
            .collect();
        let at_stake = self.holdout(situation).at_stake();
        let standing = |it: &Advice| {
            let is_theirs = it.situation.player != situation.player;
            it.plan.value - at_stake * for_handing_over(&it.plan) * f64::from(is_theirs)
        };
        options.sort_by(|a, b| standing(b).total_cmp(&standing(a)));
        let mut above = 1.0;
        for option in &mut options {
            above = option.plan.value.min(above);
            option.plan.value = above;
        }
        options
    }

    fn after_pick(&self, situation: &Situation, pick: Pick) -> Option<Advice> {
        let next = situation.after_pick(self.field, pick);
        let pick = Some(pick);
        if next.player == situation.player {
            let best = self.hint(&next, Depth::Glance).into_iter().next()?;
            return Some(Advice { pick, ..best });
        }
        let mut theirs = self
            .for_rival()
            .hint(&next, Depth::Glance)
            .into_iter()
            .next()?;
        theirs.plan.value = 1.0 - theirs.plan.value;
        theirs.reasons = Reasons {
            why: vec![Why::TheirShot],
            ..Reasons::default()
        };
        Some(Advice { pick, ..theirs })
    }
}

/// A pot is the same shot however it is played, unless one way frees a ball.
fn is_same_shot(earlier: &Advice, later: &Advice) -> bool {
    let freed = later.reasons.freed();
    earlier.plan.call == later.plan.call
        && !matches!(later.kind, ShotKind::Carom(_))
        && (freed.is_none() || freed == earlier.reasons.freed())
}
