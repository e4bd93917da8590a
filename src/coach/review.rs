//! A shot after the event: was it the choice, the stroke or luck?

use serde::{Deserialize, Serialize};

use super::finalists::Depth;
use super::{Advice, Coach, Diagnosis, HOLDOUT_BUDGET, NEXT_SHOT_BUDGET};
use crate::physics::Stroke;
use crate::rules::{
    CUE, Call, Calls, Fact, Foul, Number, Player, ShotFacts, Situation, Stage, Verdict,
};
use crate::search::{Search, ShotType};
use crate::skill::Steadiness;

/// A loss below this share of what the visit has at stake is within the noise of the trials.
const NOTICEABLE_COST: f64 = 0.06;
/// A frame that is all but decided has so little at stake that only this much counts as a loss.
const LEAST_COST: f64 = 0.01;
/// A safety that leaves a pot with this chance has sold out, and a pot that leaves none with that
/// chance has lost position.
const SOLD_OUT: f64 = 0.5;
const OUT_OF_POSITION: f64 = 0.7;
/// A kiss is no harm if it leaves a pot with this chance.
const UNHARMED: f64 = 0.88;
const FLAWLESS: Steadiness = Steadiness(1100.0);
/// The most shots of one rack that are marked as costly.
const MARKED: usize = 3;

/// A shot as it was offered and as it was played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    /// With the cue ball where it was played from.
    pub situation: Situation,
    pub meant: Stroke,
    pub played: Stroke,
    pub call: Call,
}

/// A player's shot beside the coach's. Each cost is a chance of winning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShotReview {
    /// The shot that the player chose, with its aim put right.
    pub chosen: Advice,
    pub best: Advice,
    pub diagnosis: Option<Diagnosis>,
    pub outcome: Outcome,
    /// Whether the game added an error to the stroke that the player set.
    has_added_error: bool,
    /// It is the hint that is shown first, which the full search then bettered.
    pub(super) was_first_hint: bool,
    /// What the choice was worth, the stroke as it was set, and what came of it.
    chose: f64,
    struck: f64,
    pub result: f64,
    /// The least cost that is worth a mention.
    noticeable: f64,
}

/// Whether a shot did what it was for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Done,
    Won,
    Foul(Foul),
    LostRack,
    Missed,
    /// The pot was made, and the likeliest next one has this chance.
    LostPosition(f64),
    /// The pot was made, but the cue ball met the jaw of a pocket, or ran into this ball.
    NearScratch,
    Kissed(Number),
    /// A safety left the other player a pot with this chance.
    SoldOut(f64),
    /// Something dropped that was not played for.
    Fluke,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    Choice,
    Execution,
    /// Not the player's: the error of a real stroke, with the luck that goes with it.
    AddedError,
    Luck,
}

impl Coach<'_> {
    pub fn review(&self, turn: &Turn) -> ShotReview {
        let situation = &turn.situation;
        let (holdout, place) = (self.holdout(situation), situation.layout[CUE]);
        let (facts, verdict) = self.judged(situation, turn.played, turn.call);
        let mut diagnosis = self.diagnose(turn);
        let was_for_pot = self.was_for_pot(turn, diagnosis);
        let call = match turn.call {
            Call::Pot { ball, .. } if !was_for_pot && situation.calls() == Calls::Ball => {
                Call::Ball(ball)
            }
            Call::Pot { .. } if !was_for_pot => Call::Safety,
            call => call,
        };
        diagnosis = diagnosis.filter(|_| was_for_pot);
        let call = self.actual_call(situation, &holdout.appraise(place, turn.meant, call));
        let as_set = holdout.appraise(place, turn.meant, call);
        let cured = (diagnosis.and_then(|it| it.cure)).map(|it| holdout.appraise(place, it, call));
        let chosen = cured.filter(|it| it.value > as_set.value).unwrap_or(as_set);
        let result = holdout.value_of(&verdict.next);
        let has_added_error = turn.meant != turn.played;
        let is_miss = was_for_pot && call.ball_made(&facts).is_none();
        let struck = match has_added_error {
            true => as_set.value,
            false if is_miss && verdict.next.player != situation.player => result,
            false => {
                self.flawless(situation)
                    .appraise(place, turn.played, call)
                    .value
            }
        };
        let best = self.hint(situation, Depth::Full).swap_remove(0);
        let noticeable = (NOTICEABLE_COST * holdout.at_stake()).max(LEAST_COST);
        let mut own = self.advice_on(situation, chosen);
        // As in a hint, a lead that is within the noise is shown as a tie.
        if own.plan.value < best.plan.value + noticeable {
            own.plan.value = own.plan.value.min(best.plan.value);
        }
        ShotReview {
            outcome: self.outcome(turn, call, &facts, &verdict),
            was_first_hint: best.plan.value - own.plan.value >= noticeable
                && self.is_first_hint(turn),
            chosen: own,
            best,
            diagnosis,
            has_added_error,
            chose: chosen.value,
            struck,
            result,
            noticeable,
        }
    }

    /// A player may act on a hint while the coach still looks deeper.
    pub(super) fn is_first_hint(&self, turn: &Turn) -> bool {
        let first = self.hint(&turn.situation, Depth::Glance).swap_remove(0);
        // The cue may have risen over something.
        let advised = Stroke {
            elevation: turn.meant.elevation,
            ..first.plan.stroke
        };
        turn.meant == advised
    }

    /// Luck is what nobody could have controlled: whatever the best of players' errors changes.
    fn flawless<'s>(&'s self, situation: &'s Situation) -> Search<'s> {
        let mut profile = self.profile.with_budget(HOLDOUT_BUDGET);
        profile.precision = FLAWLESS.into();
        Search::new(self.field, situation, profile, self.seed)
    }

    fn outcome(&self, turn: &Turn, call: Call, facts: &ShotFacts, verdict: &Verdict) -> Outcome {
        let (before, next) = (&turn.situation, &verdict.next);
        let goes_on = next.is_held_by(before.player);
        let is_carom = self.field.table.pockets.is_empty();
        let shot_type = ShotType::of(self.field, &before.layout, &turn.played, call, facts);
        let kiss = facts.sequence.iter().find_map(|fact| match *fact {
            Fact::Hit { ball, .. } if shot_type.disturbed.contains(ball) => Some(ball),
            _ => None,
        });
        let is_open = next.stage == Stage::Shot && !is_carom;
        match call {
            _ if let Some(foul) = verdict.foul => Outcome::Foul(foul),
            _ if next.winner().is_some() && !goes_on => Outcome::LostRack,
            _ if is_carom && !goes_on => Outcome::Missed,
            Call::Pot { .. } if call.ball_made(facts).is_none() && goes_on => Outcome::Fluke,
            Call::Pot { .. } if call.ball_made(facts).is_none() => Outcome::Missed,
            _ if next.winner().is_some() => Outcome::Won,
            _ if !is_open => Outcome::Done,
            Call::Pot { .. } => match self.likeliest_pot(next) {
                chance if chance < OUT_OF_POSITION && goes_on => Outcome::LostPosition(chance),
                _ if shot_type.off_jaws.contains(CUE) => Outcome::NearScratch,
                ..UNHARMED if let Some(ball) = kiss => Outcome::Kissed(ball),
                _ => Outcome::Done,
            },
            _ if goes_on => Outcome::Fluke,
            // An escape is for the hit.
            _ if self.sight.snooker(before).is_some() && call != Call::PushOut => Outcome::Done,
            _ => match self.for_rival().likeliest_pot(next) {
                chance if chance >= SOLD_OUT => Outcome::SoldOut(chance),
                _ => Outcome::Done,
            },
        }
    }

    /// The chance of winning that a stroke leaves, and why it missed if it did.
    pub fn retry(&self, turn: &Turn) -> (f64, Option<Diagnosis>) {
        let (_, verdict) = self.judged(&turn.situation, turn.played, turn.call);
        let chance = self.holdout(&turn.situation).value_of(&verdict.next);
        (chance, self.diagnose(turn))
    }

    /// The chance that `player`, who is the one advised, wins from each of these.
    pub fn winning_chances(&self, player: Player, situations: &[Situation]) -> Vec<f64> {
        let Some(&first) = situations.first() else {
            return Vec::new();
        };
        let own_turn = Situation { player, ..first };
        let search = self.search(&own_turn, NEXT_SHOT_BUDGET);
        situations.iter().map(|it| search.value_of(it)).collect()
    }
}

impl ShotReview {
    /// Of the choice, beside the coach's.
    pub(super) fn shortfall(&self) -> f64 {
        (self.best.plan.value - self.chosen.plan.value).max(0.0)
    }

    /// Below zero where it went better than it might have.
    pub fn cost(&self, blame: Blame) -> f64 {
        match blame {
            Blame::Choice if self.was_first_hint => 0.0,
            Blame::Choice => self.shortfall(),
            Blame::Execution => self.chose - self.struck,
            Blame::AddedError | Blame::Luck if self.has_added_error == (blame == Blame::Luck) => {
                0.0
            }
            Blame::AddedError | Blame::Luck => self.struck - self.result,
        }
    }

    /// What cost enough to mention, the most first.
    pub fn blames(&self) -> Vec<Blame> {
        let mut blames = vec![
            Blame::Choice,
            Blame::Execution,
            Blame::AddedError,
            Blame::Luck,
        ];
        blames.retain(|&it| self.cost(it) >= self.noticeable);
        blames.sort_by(|&a, &b| self.cost(b).total_cmp(&self.cost(a)));
        blames
    }

    /// Whether the coach's shot runs into this ball too, or it was one of the player's problems.
    pub(super) fn was_worth_hitting(&self, ball: Number) -> bool {
        let best = &self.best.reasons;
        let mut problems = best
            .problems
            .iter()
            .flat_map(|it| [it.ball, it.blocker])
            .chain(best.freed());
        best.kisses.contains(&ball) || best.moves.contains(&ball) || problems.any(|it| it == ball)
    }

    /// Such a stroke was for no shot that is worth describing.
    pub fn hit_wrong_ball(&self) -> bool {
        matches!(self.outcome, Outcome::Foul(it) if it.ball().is_some())
    }

    pub fn is_poor_choice(&self) -> bool {
        self.blames().contains(&Blame::Choice)
    }

    /// A real stroke that comes off is no luck, however often it would not.
    pub fn was_lucky(&self) -> bool {
        self.outcome == Outcome::Fluke || -self.cost(Blame::Luck) >= self.noticeable
    }

    /// What the player could have helped.
    fn own_cost(&self) -> f64 {
        let is_own = |it: &Blame| matches!(it, Blame::Choice | Blame::Execution);
        let own = self.blames().into_iter().filter(is_own);
        own.map(|it| self.cost(it)).sum()
    }
}

/// The indices of the costliest shots, worst first.
pub fn costliest(shots: &[ShotReview]) -> Vec<usize> {
    let mut costly: Vec<usize> = (0..shots.len())
        .filter(|&it| shots[it].own_cost() > 0.0)
        .collect();
    costly.sort_by(|&a, &b| shots[b].own_cost().total_cmp(&shots[a].own_cost()));
    costly.truncate(MARKED);
    costly
}
