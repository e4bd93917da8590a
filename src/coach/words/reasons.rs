//! All that is said of an option beside its name and its stroke.

use super::Wording;
use super::stroke::carom_words;
use crate::coach::reasons::SafetyIdea;
use crate::coach::why::Why;
use crate::coach::{Advice, Reasons, ShotKind, ZoneEdge};
use crate::rules::{BallOrder, Call};
use crate::search::{Hindrance, Problem, Remedy};
use crate::text::tr;
use crate::text_key::key;

/// A scratch is mentioned from this chance.
const RISKY: f64 = 0.08;
/// Losing the rack at once is mentioned from this one.
const DISASTER: f64 = 0.03;

impl Wording<'_> {
    /// Why it is there, in a sentence or two.
    pub fn purpose(&self, advice: &Advice) -> Vec<String> {
        let (text, reasons) = (self.text, &advice.reasons);
        let is_own_pick = advice.pick.is_some() && reasons.why != [Why::TheirShot];
        let of_kind = match advice.kind {
            _ if advice.pick.is_some() => {
                is_own_pick.then(|| self.after_pick(key!("why-your-shot"), advice))
            }
            ShotKind::Break => Some(self.break_shot(advice)),
            ShotKind::Carom(Some(route)) => Some(tr!(text, carom_words(route.kind).about)),
            ShotKind::Carom(None) => Some(tr!(text, "carom-no-way")),
            _ => reasons
                .wins
                .map(|chance| match chance < advice.plan.chance - RISKY {
                    true => tr!(text, "coach-may-win", chance = self.percent(chance)),
                    false => tr!(text, "coach-wins"),
                }),
        };
        let why = reasons.why.iter().map(|&it| self.why(advice, it));
        let push_out = (advice.kind == ShotKind::PushOut && advice.pick.is_none())
            .then(|| tr!(text, "why-push-out"));
        of_kind.into_iter().chain(why).chain(push_out).collect()
    }

    /// The outlook, and then the plan.
    pub fn details(&self, advice: &Advice) -> Vec<String> {
        [self.outlook(advice), self.plan(advice)].concat()
    }

    /// What comes next, and what to look out for.
    pub fn outlook(&self, advice: &Advice) -> Vec<String> {
        let (text, reasons) = (self.text, &advice.reasons);
        let Reasons { cover, scratch, .. } = *reasons;
        let sentences = [
            self.cushions(advice),
            self.position(advice),
            cover.map(|it| {
                tr!(
                    text,
                    "coach-cover",
                    ball = self.ball(it.ball),
                    chance = self.percent(it.chance)
                )
            }),
            reasons.safety.map(|idea| match idea {
                SafetyIdea::Distance => tr!(text, "coach-leave-distance"),
                SafetyIdea::NoPocket => tr!(text, "coach-leave-no-pocket"),
                SafetyIdea::NoAngle => tr!(text, "coach-leave-no-angle"),
            }),
            reasons
                .leaves
                .map(|it| tr!(text, "coach-leaves", leaves = self.pot_left(it))),
            (reasons.loses >= DISASTER)
                .then(|| tr!(text, "coach-may-lose", chance = self.percent(reasons.loses))),
            reasons
                .free_call
                .map(|call| tr!(text, "coach-free-call", call = self.call(call))),
            (scratch >= RISKY && scratch > reasons.loses + DISASTER).then(|| {
                let key = self.either(key!("coach-scratch"), key!("coach-in-off"));
                tr!(text, key, chance = self.percent(scratch))
            }),
        ];
        sentences.into_iter().flatten().collect()
    }

    /// The other balls: those that the shot moves, their order, and the problems among them.
    pub fn plan(&self, advice: &Advice) -> Vec<String> {
        let (text, reasons) = (self.text, &advice.reasons);
        let is_said = |ball: &usize| {
            (reasons.why.iter()).any(|it| {
                matches!(it, Why::OpensPack)
                    || matches!(it, Why::Frees { moves, .. } if moves == ball)
            })
        };
        let kisses = self.balls_in_sentence(
            reasons
                .kisses
                .iter()
                .copied()
                .filter(|it| !is_said(it))
                .take(2),
        );
        let also_pots = self.balls_in_sentence(reasons.also_pots.iter().copied());
        let moves = self.balls_in_sentence(
            reasons
                .moves
                .iter()
                .copied()
                .filter(|it| !is_said(it))
                .take(3),
        );
        let sentences = [
            (!kisses.is_empty()).then(|| {
                tr!(
                    text,
                    self.either(key!("coach-kiss"), key!("coach-cannon")),
                    balls = kisses
                )
            }),
            (!moves.is_empty()).then(|| tr!(text, "coach-also-moves", balls = moves)),
            (!also_pots.is_empty()).then(|| tr!(text, "coach-also-pots", balls = also_pots)),
            self.order(advice),
        ];
        let problems = reasons.problems.iter().map(|it| self.problem(advice, it));
        sentences.into_iter().flatten().chain(problems).collect()
    }

    fn break_shot(&self, advice: &Advice) -> String {
        /// Degrees from which a break is a cut break.
        const CUT: f64 = 10.0;
        let way = if advice.plan.stroke.tip.x < 0.0 {
            "left"
        } else {
            "right"
        };
        match advice.situation.objective().breaks_off() {
            true => tr!(
                self.text,
                self.either(key!("why-opening-break"), key!("why-break-off")),
                way = way
            ),
            false if advice.spoken.cut.is_some_and(|it| it.abs() >= CUT) => {
                tr!(self.text, "why-cut-break")
            }
            false => tr!(self.text, "why-square-break"),
        }
    }

    fn cushions(&self, advice: &Advice) -> Option<String> {
        let each = advice.spoken.cushions?.map(|it| {
            tr!(
                self.text,
                "carom-cushion",
                rail = self.text.rail(it.rail),
                number = it.number
            )
        });
        Some(tr!(
            self.text,
            "carom-cushions",
            cushions = self.list(each.into_iter())
        ))
    }

    fn position(&self, advice: &Advice) -> Option<String> {
        let (text, reasons) = (self.text, &advice.reasons);
        if let Some(call) = reasons.next_combination {
            return Some(tr!(text, "coach-next-combination", call = self.call(call)));
        }
        let Some(Call::Pot { ball, pocket }) = reasons.next.map(|it| it.call) else {
            return match reasons.order.first().filter(|_| reasons.is_next_moved) {
                Some(next) => Some(tr!(text, "coach-next-moved", ball = self.ball(next.ball))),
                None => reasons.ends_run.then(|| tr!(text, "coach-nothing-next")),
            };
        };
        let (ball, pocket) = (self.ball(ball), self.pocket(pocket));
        let next = match reasons.next?.chance {
            Reasons::HARD.. => tr!(text, "coach-next", ball = ball, pocket = pocket),
            chance => tr!(
                text,
                "coach-next-hard",
                ball = ball,
                pocket = pocket,
                chance = self.percent(chance)
            ),
        };
        let edge = reasons.edge.map(|edge| match (edge, reasons.order.get(1)) {
            (ZoneEdge::Line(_), Some(after)) => {
                tr!(text, "coach-edge-line", ball = self.ball(after.ball))
            }
            (ZoneEdge::Long, _) => tr!(text, "coach-edge-long"),
            _ => tr!(text, "coach-edge-short"),
        });
        Some(text.paragraph(&Vec::from_iter([next].into_iter().chain(edge))))
    }

    /// Where the player has a say in it.
    fn order(&self, advice: &Advice) -> Option<String> {
        let (text, reasons, objective) = (self.text, &advice.reasons, advice.situation.objective());
        let is_named = advice.order().all(|it| self.is_named(it));
        if reasons.order.len() < 2
            || objective.order() == BallOrder::Rising
            || reasons.ends_run
            || reasons.next_combination.is_some()
            || !is_named
        {
            return None;
        }
        let balls = self.balls(advice.order());
        let order = match reasons
            .problems
            .iter()
            .find(|it| it.remedy == Remedy::Safety)
        {
            Some(dead) => tr!(
                text,
                "coach-order-if-opened",
                ball = self.ball(dead.ball),
                balls = balls
            ),
            None => tr!(text, "coach-order", balls = balls),
        };
        let key_ball = reasons.key_ball.map(|[key, last]| {
            let words = if objective.reracks() {
                key!("coach-break-ball")
            } else {
                key!("coach-key-ball")
            };
            tr!(text, words, ball = self.ball(key), last = self.ball(last))
        });
        Some(text.paragraph(&Vec::from_iter([order].into_iter().chain(key_ball))))
    }

    fn problem(&self, advice: &Advice, problem: &Problem) -> String {
        let text = self.text;
        let key = match problem.hindrance {
            Hindrance::TiedUp => key!("coach-tied-up"),
            Hindrance::BeforePocket | Hindrance::InPocket => key!("coach-blocked"),
            Hindrance::BehindBall => key!("coach-crowded"),
        };
        let what = tr!(
            text,
            key,
            ball = self.ball(problem.ball),
            blocker = self.ball(problem.blocker),
            pocket = self.pocket(problem.natural)
        );
        let is_rotation = advice.situation.objective().order() == BallOrder::Rising;
        let is_late = advice.situation.targets().len() < 4;
        let hangs = problem.hindrance == Hindrance::InPocket;
        let remedy = match problem.remedy {
            _ if hangs && is_rotation => {
                tr!(text, "coach-combine", ball = self.ball(problem.blocker))
            }
            Remedy::Safety
                if hangs
                    && advice.situation.objective().order() != BallOrder::Last(problem.blocker) =>
            {
                tr!(text, "coach-knock-in", ball = self.ball(problem.blocker))
            }
            Remedy::BreakOut(ball, _) if is_rotation || is_late => {
                tr!(text, "coach-open-off", ball = self.ball(ball))
            }
            Remedy::BreakOut(ball, _) => tr!(text, "coach-open-early", ball = self.ball(ball)),
            Remedy::OtherPocket(pocket) => {
                let planned = advice
                    .reasons
                    .order
                    .iter()
                    .find(|it| it.ball == problem.ball);
                let pocket = self.pocket(planned.and_then(|it| it.pocket).unwrap_or(pocket));
                tr!(
                    text,
                    "coach-other-pocket",
                    ball = self.ball(problem.ball),
                    pocket = pocket
                )
            }
            Remedy::Safety if is_rotation => tr!(text, "coach-safety-on-it"),
            Remedy::Safety if advice.reasons.order.len() < 3 && advice.plan.is_pot() => {
                tr!(text, "coach-safety-on-it")
            }
            Remedy::Safety => tr!(text, "coach-open-with-safety"),
        };
        tr!(text, "coach-problem", what = what, remedy = remedy)
    }
}
