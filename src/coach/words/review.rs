//! The verdict on a shot that was played.

use super::Wording;
use crate::coach::review::Outcome;
use crate::coach::why::GAMBLE;
use crate::coach::{Blame, MissCause, ShotReview};
use crate::text::tr;
use crate::text_key::{TextKey, key};

/// A pot with this much less chance than another is less sure.
const LESS_SURE: f64 = 0.1;
/// Below this chance a pot is never called the right idea.
const LONG_SHOT: f64 = 0.35;
/// A safety that is safe this often was worth playing, however it came out.
const SOUND_SAFETY: f64 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Praise,
    Blame,
    Note,
}

impl ShotReview {
    pub fn tone(&self) -> Tone {
        self.grade().1
    }

    fn grade(&self) -> (TextKey, Tone) {
        match (self.outcome, self.blames().first()) {
            (Outcome::Foul(_), _) => (key!("review-grade-foul"), Tone::Blame),
            (Outcome::LostRack, _) => (key!("review-grade-lost"), Tone::Blame),
            (_, Some(Blame::Choice)) => (key!("review-grade-choice"), Tone::Blame),
            (_, Some(Blame::Execution)) => (key!("review-grade-stroke"), Tone::Blame),
            (_, Some(Blame::AddedError | Blame::Luck)) => {
                (key!("review-grade-unlucky"), Tone::Note)
            }
            (Outcome::Missed, None) => (key!("review-grade-missed"), Tone::Note),
            (Outcome::Fluke, None) => (key!("review-grade-lucky"), Tone::Note),
            (Outcome::SoldOut(_), None) => (key!("review-grade-sold-out"), Tone::Note),
            (Outcome::LostPosition(chance), None)
                if !had_better_position(self, chance) && !is_gamble(self) =>
            {
                (key!("review-grade-good"), Tone::Praise)
            }
            (Outcome::LostPosition(_) | Outcome::NearScratch, None) => {
                (key!("review-grade-fair"), Tone::Note)
            }
            (Outcome::Done | Outcome::Won | Outcome::Kissed(_), None) if is_gamble(self) => {
                (key!("review-grade-fair"), Tone::Note)
            }
            (Outcome::Done | Outcome::Won | Outcome::Kissed(_), None) => {
                (key!("review-grade-good"), Tone::Praise)
            }
        }
    }
}

impl Wording<'_> {
    /// The verdict in two or three words.
    pub fn headline(&self, shot: &ShotReview) -> String {
        tr!(self.text, shot.grade().0)
    }

    pub fn verdict(&self, shot: &ShotReview) -> Vec<(String, Tone)> {
        let (text, mut blames, own) = (self.text, shot.blames(), shot.chosen.plan);
        // A gamble misses because it was chosen, whatever error came with it.
        let is_excused =
            !own.is_pot() || own.chance >= GAMBLE.min(shot.best.plan.chance - LESS_SURE / 2.0);
        blames.retain(|&it| it != Blame::AddedError || is_excused);
        let is_added = shot
            .diagnosis
            .is_some_and(|it| it.cause == MissCause::AddedError);
        let first = self.outcome(shot, blames.is_empty());
        let is_foul = matches!(shot.outcome, Outcome::Foul(_) | Outcome::LostRack);
        let gamble = (is_foul && is_gamble(shot)).then(|| {
            (
                tr!(text, "review-gamble", chance = self.percent(own.chance)),
                Tone::Note,
            )
        });
        let is_same_shot = shot.chosen.plan.call == shot.best.plan.call;
        let costs = blames.iter().map(|&blame| {
            let (key, tone) = match blame {
                Blame::Choice if is_same_shot && shot.best.plan.is_pot() => {
                    (key!("review-poor-way"), Tone::Blame)
                }
                Blame::Choice => (key!("review-poor-choice"), Tone::Blame),
                Blame::Execution => (key!("review-poor-execution"), Tone::Blame),
                Blame::AddedError => (key!("review-added-error"), Tone::Note),
                Blame::Luck => (key!("review-bad-luck"), Tone::Note),
            };
            (
                tr!(text, key, points = (100.0 * shot.cost(blame)).round()),
                tone,
            )
        });
        let first_hint = shot.was_first_hint.then(|| {
            let points = (100.0 * shot.shortfall()).round();
            (tr!(text, "review-first-hint", points = points), Tone::Note)
        });
        let luck = shot.was_lucky() && shot.outcome != Outcome::Fluke;
        let luck = luck.then(|| (tr!(text, "review-good-luck"), Tone::Note));
        let miss = shot
            .diagnosis
            .filter(|_| !is_added || is_excused && !blames.contains(&Blame::AddedError));
        let miss = miss.filter(|_| !shot.hit_wrong_ball());
        let miss = miss.map(|it| (self.miss(&it), Tone::Note));
        [first]
            .into_iter()
            .chain(gamble)
            .chain(costs)
            .chain(first_hint)
            .chain(luck)
            .chain(miss)
            .collect()
    }

    fn outcome(&self, shot: &ShotReview, is_blameless: bool) -> (String, Tone) {
        let (text, own, best) = (self.text, shot.chosen.plan, shot.best.plan);
        let with = |key, chance| tr!(text, key, chance = self.percent(chance));
        let less_sure = |key| {
            tr!(
                text,
                key,
                own = self.percent(own.chance),
                best = self.percent(best.chance)
            )
        };
        let is_gamble = is_gamble(shot);
        let is_less_sure = own.is_pot() && best.is_pot() && own.chance < best.chance - LESS_SURE;
        let note = match shot.outcome {
            Outcome::Foul(foul) => {
                let foul = text.foul(&shot.chosen.situation, foul);
                return (tr!(text, "review-foul", foul = foul), Tone::Blame);
            }
            Outcome::LostRack => return (tr!(text, "review-lost"), Tone::Blame),
            Outcome::SoldOut(chance) if own.chance >= SOUND_SAFETY && !shot.is_poor_choice() => {
                with(key!("review-safety-failed"), chance)
            }
            Outcome::SoldOut(chance) => {
                return (with(key!("review-sold-out"), chance), Tone::Blame);
            }
            Outcome::Won if !is_blameless => tr!(text, "review-won"),
            Outcome::Done if !is_blameless => tr!(text, "review-done-its-job"),
            Outcome::Done | Outcome::Won | Outcome::Kissed(_) | Outcome::LostPosition(_)
                if is_gamble =>
            {
                with(key!("review-gamble-made"), own.chance)
            }
            Outcome::Done | Outcome::Kissed(_) if is_less_sure => {
                less_sure(key!("review-less-sure"))
            }
            Outcome::Kissed(ball) if !is_blameless || !shot.was_worth_hitting(ball) => {
                tr!(text, "review-kissed", ball = self.ball(ball))
            }
            Outcome::Done | Outcome::Won | Outcome::Kissed(_) => {
                return (tr!(text, "review-sound"), Tone::Praise);
            }
            Outcome::Missed if is_gamble => with(key!("review-gamble-missed"), own.chance),
            Outcome::Missed if is_less_sure => less_sure(key!("review-missed-less-sure")),
            Outcome::Missed if shot.is_poor_choice() || own.is_pot() != best.is_pot() => {
                tr!(text, "review-missed")
            }
            Outcome::Missed if own.is_pot() && own.chance < LONG_SHOT => {
                with(key!("review-long-shot"), own.chance)
            }
            Outcome::Missed => tr!(text, "review-right-idea"),
            Outcome::LostPosition(chance) => {
                let key = if had_better_position(shot, chance) || !is_blameless {
                    key!("review-lost-position")
                } else {
                    key!("review-no-position")
                };
                tr!(text, key, leaves = self.pot_left(chance))
            }
            Outcome::NearScratch => tr!(text, "review-near-scratch"),
            Outcome::Fluke => tr!(text, "remark-fluke"),
        };
        (note, Tone::Note)
    }
}

/// Whether the coach's shot leaves a clearly easier pot than one of this chance.
fn had_better_position(shot: &ShotReview, chance: f64) -> bool {
    (shot.best.reasons.next).is_some_and(|it| it.chance > chance + LESS_SURE)
}

fn is_gamble(shot: &ShotReview) -> bool {
    shot.chosen.plan.is_pot() && !shot.best.plan.is_pot() && shot.chosen.plan.chance < GAMBLE
}
