//! The shots that are worth a closer look, each the best of its sort, and their fresh trials.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Advice, Coach, HOLDOUT_BUDGET, NEXT_SHOT_BUDGET, ShotKind, budget};
use crate::rules::{BallSet, CUE, Call, Calls, Situation, Stage};
use crate::search::{Budget, Plan, Search, ShotPath, ShotType, Trial, round};

/// For each pot, and for the safeties, of which twice as many are proposed.
const POT_BUDGET: Budget = budget(560, &[round(44, 0, 8), round(12, 28, 24), round(3, 0, 96)]);
const DEFENCE_BUDGET: Budget = budget(
    1600,
    &[
        round(130, 0, 6),
        round(24, 48, 16),
        round(6, 14, 48),
        round(3, 0, 128),
    ],
);
const BREAK_BUDGET: Budget = budget(1200, &[]);
const CAROM_BUDGET: Budget = budget(1200, &[]);
const MOST_TIMES: f64 = 3.5;
const CAROM_ROUTES: usize = 4;
/// A table with more balls than this gets less of each budget, since its trials cost more.
const USUAL_BALLS: f64 = 13.0;
/// A pot that is made less often than this is no option, unless there is nothing else.
pub(super) const FAIR_CHANCE: f64 = 0.15;
/// Geometry knows nothing of lapses, which leave no pot surer than this.
const SUREST: f64 = 0.97;
/// A safety has done its work if it leaves no pot with this chance.
pub(super) const SAFE: f64 = 0.5;

/// A shot that has been played with errors that no search has seen.
pub(super) struct Finalist {
    /// Without its reasons.
    pub advice: Advice,
    /// What it leaves without error.
    pub after: Situation,
    pub fouls_as_meant: bool,
    /// Whether it then hits its first ball twice.
    pub kisses_twice: bool,
    /// Whether it shuts in a ball of the shooter's, or takes the worse group.
    pub spoils_rack: bool,
    /// The balls that it then moves, beside the one that it plays.
    pub disturbed: BallSet,
    pub trials: Vec<Trial>,
    /// The shooter's likeliest next pot if it is made, and the other player's if the turn passes.
    pub position: f64,
    pub leaves: f64,
}

#[derive(Clone, Copy)]
enum Sort {
    /// With so many times the usual budget.
    Pot(Call, f64),
    BreakOut(BallSet),
    Indirect,
    Defence,
}

impl Finalist {
    pub fn plan(&self) -> &Plan {
        &self.advice.plan
    }

    pub fn is_safety(&self) -> bool {
        matches!(self.advice.kind, ShotKind::Safety | ShotKind::KickSafety)
    }

    pub fn is_direct_pot(&self) -> bool {
        use ShotKind::{Draw, Follow, Roll, Stop, Stun};
        matches!(self.advice.kind, Stop | Stun | Follow | Draw | Roll)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Depth {
    /// Something to show while the coach thinks on.
    Glance,
    Full,
}

impl Depth {
    /// The share of each budget, and the most direct pots that get one.
    fn breadth(self) -> (f64, usize) {
        match self {
            Self::Glance => (0.16, 4),
            Self::Full => (1.0, 7),
        }
    }

    fn scaled(self, budget: Budget, situation: &Situation) -> Budget {
        budget.scaled(self.breadth().0 * roominess(situation))
    }
}

/// The share of a budget that this table gets.
pub(super) fn roominess(situation: &Situation) -> f64 {
    (USUAL_BALLS / situation.layout.present().len() as f64).min(1.0)
}

impl Coach<'_> {
    /// Never empty.
    pub(super) fn finalists(&self, situation: &Situation, depth: Depth) -> Vec<Finalist> {
        let search = |budget| self.search(situation, depth.scaled(budget, situation));
        let mut plans = match situation.stage {
            _ if self.field.table.pockets.is_empty() => {
                search(CAROM_BUDGET).best_caroms(CAROM_ROUTES)
            }
            Stage::Break => vec![search(BREAK_BUDGET).best_plan()],
            _ => (self.sorts(situation, depth).into_par_iter())
                .flat_map_iter(|sort| self.best_of(sort, situation, depth))
                .collect(),
        };
        if plans.is_empty() {
            plans.push(search(POT_BUDGET).best_plan());
        }
        let tried = plans.into_par_iter().map(|plan| {
            let call = self.actual_call(situation, &plan);
            let shot = self.finalist(situation, Plan { call, ..plan });
            // A kick that seldom pots is played for the hit.
            let is_escape = shot.advice.kind == ShotKind::Indirect(ShotPath::Kick)
                && shot.plan().chance < FAIR_CHANCE;
            let nominee = call.ball().filter(|_| situation.calls() == Calls::Ball);
            let call = nominee.map_or(Call::Safety, Call::Ball);
            match is_escape && self.sight.snooker(situation).is_some() {
                true => self.finalist(situation, Plan { call, ..plan }),
                false => shot,
            }
        });
        tried.collect()
    }

    fn sorts(&self, situation: &Situation, depth: Depth) -> Vec<Sort> {
        let mut pots = self.search(situation, POT_BUDGET).open_pots();
        // Every ball's best pocket comes before any ball's second.
        let likelier = pots.clone();
        pots.sort_by_key(|pot| {
            let is_before = |it: &&(Call, f64)| it.0.ball() == pot.0.ball() && it.1 > pot.1;
            likelier.iter().filter(is_before).count()
        });
        let most = depth.breadth().1;
        pots.truncate(most);
        // What few pots leave over goes into finding position.
        let times = (most as f64 / pots.len() as f64).min(MOST_TIMES);
        let pots = pots.iter().map(|it| Sort::Pot(it.0, times));
        let tied_up = Some(self.balls_to_open(situation)).filter(|it| !it.is_empty());
        let others = [Sort::Defence, Sort::Indirect].into_iter();
        others
            .chain(tied_up.map(Sort::BreakOut))
            .chain(pots)
            .collect()
    }

    /// The player's problems and their blockers, or in a game of points any ball with no pocket.
    fn balls_to_open(&self, situation: &Situation) -> BallSet {
        let groups = situation.objective().sets_to_clear().unwrap_or_default();
        let patterns = groups.map(|group| self.sight.pattern(situation, group, None));
        let problems = patterns.iter().flat_map(|it| &it.problems);
        match situation.objective().is_clearance() {
            true => problems.flat_map(|it| [it.ball, it.blocker]).collect(),
            false => patterns[0].stuck,
        }
    }

    fn best_of(&self, sort: Sort, situation: &Situation, depth: Depth) -> Vec<Plan> {
        let budget = depth.scaled(POT_BUDGET, situation);
        let search = self.search(situation, budget);
        match sort {
            Sort::Pot(call, times) => {
                let search = self.search(situation, budget.scaled(times));
                Vec::from_iter(search.best_pot(|it| it == call))
            }
            Sort::Indirect => Vec::from_iter(search.best_indirect_pot()),
            Sort::BreakOut(balls) => {
                let mut profile = self.profile.with_budget(budget);
                profile.tastes.for_a_kiss = 0.0;
                let search = Search::new(self.field, situation, profile, self.seed);
                let frees = |plan: &Plan| {
                    let pattern = self.pattern(situation, BallSet::from_iter(plan.call.ball()));
                    self.frees(&self.finalist(situation, *plan), &pattern)
                        .is_some()
                };
                Vec::from_iter(search.best_break_out(balls).filter(frees))
            }
            Sort::Defence => {
                let search = self.search(situation, depth.scaled(DEFENCE_BUDGET, situation));
                search.best_defences().into_iter().flatten().collect()
            }
        }
    }

    pub(super) fn finalist(&self, situation: &Situation, plan: Plan) -> Finalist {
        let holdout = self.holdout(situation);
        let (mut advice, after) = self.describe(situation, &plan);
        let (facts, verdict) = self.as_meant(situation, &plan);
        let shot_type = ShotType::of(
            self.field,
            &advice.situation.layout,
            &plan.stroke,
            plan.call,
            &facts,
        );
        let is_carom = matches!(advice.kind, ShotKind::Carom(_));
        let trials = if is_carom {
            Vec::new()
        } else {
            holdout.trials(&plan)
        };
        let is_own = |next: &Situation| next.is_held_by(situation.player);
        let easiest = |trial: &Trial| match trial.next.winner() {
            Some(_) => 1.0,
            None => self.sight.easiest_pot(&trial.next).min(SUREST),
        };
        let (kept, passed): (Vec<_>, Vec<_>) = trials.iter().partition(|it| is_own(&it.next));
        let [position, leaves] = [kept, passed].map(|it| mean(&it, |trial| easiest(trial)));
        let is_safe = |trial: &Trial| is_own(&trial.next) || easiest(trial) < SAFE;
        let does_its_work = |trial: &Trial| match advice.kind {
            ShotKind::Safety | ShotKind::KickSafety => is_safe(trial),
            ShotKind::Break if situation.objective().breaks_off() => is_safe(trial),
            ShotKind::Break => is_own(&trial.next),
            _ => true,
        };
        (advice.plan.chance, advice.plan.value) = match is_carom {
            true => {
                let tried = holdout.appraise(plan.place, plan.stroke, plan.call);
                (tried.chance, tried.value)
            }
            false => (
                mean(&trials, |it| (it.succeeded && does_its_work(it)).into()),
                mean(&trials, |it| it.value),
            ),
        };
        let stuck = |layout| {
            let group = BallSet::from_iter(plan.call.ball());
            let problems = self.sight.problems(
                &Situation {
                    layout,
                    ..*situation
                },
                group,
            );
            BallSet::from_iter(problems.iter().filter(|it| it.is_stuck()).map(|it| it.ball))
        };
        let ties_up = || {
            !shot_type.disturbed.is_empty()
                && stuck(after.layout).len() > stuck(situation.layout).len()
        };
        let takes_worse_group = || {
            plan.call
                .ball()
                .is_some_and(|it| self.takes_worse_group(situation, it))
        };
        Finalist {
            kisses_twice: shot_type.kisses_twice,
            spoils_rack: plan.is_pot()
                && after.winner().is_none()
                && (ties_up() || takes_worse_group()),
            advice,
            after,
            fouls_as_meant: verdict.foul.is_some(),
            disturbed: shot_type.disturbed.without(CUE),
            trials,
            position,
            leaves,
        }
    }

    /// The chance of the easiest pot for the player to act, by trials as a hint finds it.
    pub(super) fn likeliest_pot(&self, situation: &Situation) -> f64 {
        const TRIED: usize = 3;
        let search = self.search(situation, NEXT_SHOT_BUDGET);
        let fresh = self.search(situation, HOLDOUT_BUDGET);
        let pots = search.open_pots().into_iter().take(TRIED);
        let plans = pots.filter_map(|(call, _)| search.best_pot(|it| it == call));
        let plans = plans.chain(search.best_indirect_pot().filter(|it| it.chance >= SAFE));
        let chances = plans.map(|it| fresh.appraise(it.place, it.stroke, it.call).chance);
        chances.fold(0.0, f64::max)
    }
}

pub(super) fn mean<T>(trials: &[T], worth: impl Fn(&T) -> f64) -> f64 {
    trials.iter().map(worth).sum::<f64>() / trials.len().max(1) as f64
}
