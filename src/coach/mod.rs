//! The search in a person's service: what to play and why, what went wrong, and how a rack went.

mod advice;
mod commentary;
mod diagnosis;
mod finalists;
mod first_hit;
mod hint;
mod margin;
mod ranking;
mod reasons;
mod review;
mod spoken;
#[cfg(test)]
pub mod tests;
mod visit;
mod ways;
mod why;
mod words;
mod zone;

pub use advice::{Advice, Measure, ShotKind};
pub use commentary::{Commentary, Remark};
pub use diagnosis::{Diagnosis, MissCause};
pub use finalists::Depth;
pub use reasons::{PlannedBall, Reasons, ZoneEdge};
pub use review::{Blame, ShotReview, Turn, costliest};
pub use spoken::{DIAMONDS_BEHIND, Diamond, SpokenStroke};
pub use ways::{Leave, PotQuestion, open_table};
pub use words::{Tone, Wording};
pub use zone::room_along;

use crate::opponent::Level;
use crate::physics::Stroke;
use crate::rules::{Call, Layout, Lineup, Playfield, ShotFacts, Situation, Verdict, judge};
use crate::search::{Budget, Plan, Profile, Round, Search, SightLines, Tastes, round};
use crate::skill::{Habits, Precision, Rating};

const fn budget(proposals: usize, rounds: &'static [Round]) -> Budget {
    Budget {
        drops_fouls: true,
        ..Budget::new(proposals, rounds)
    }
}

/// For the shot that follows.
const NEXT_SHOT_BUDGET: Budget = budget(120, &[round(16, 0, 8), round(4, 6, 24), round(2, 0, 64)]);
/// The trials behind every figure that is shown.
const HOLDOUT_BUDGET: Budget = budget(0, &[round(1, 0, 400)]);

/// A coach teaches good position, no more pace, draw or travel than that needs, no kiss without a purpose,
/// a safety that leaves no easy reply, and room for the tip. It minds side less than a player does.
const TASTES: Tastes = Tastes {
    for_speed: -0.012,
    for_full_side: 0.025,
    for_full_draw: -0.006,
    for_travel: -0.014,
    for_a_kiss: -0.04,
    for_a_freak: -0.1,
    for_position: 0.15,
    for_an_easy_reply: -0.12,
    room_in_hand: 0.08,
    ..Tastes::NONE
};

/// Advises one player on one table.
pub struct Coach<'a> {
    field: &'a Playfield,
    profile: Profile,
    sight: SightLines<'a>,
    /// The same for all advice, so that a review repeats the hint that was on offer.
    seed: u64,
}

impl<'a> Coach<'a> {
    /// The rival is as strong as the player unless it is given.
    pub fn new(field: &'a Playfield, rating: Rating, rival: Option<Level>) -> Self {
        Self::tuned(field, rating, Habits::default(), rival)
    }

    /// For a player whose own habits are known.
    pub fn tuned(
        field: &'a Playfield,
        rating: Rating,
        habits: Habits,
        rival: Option<Level>,
    ) -> Self {
        let mut own = Level::Rated(rating).profile();
        let rival = rival.map_or(own, |it| it.profile());
        if let Precision::Human(person) = &mut own.precision {
            person.habits = habits;
        }
        let mut profile = Profile {
            tastes: TASTES,
            ..own.against(&rival)
        };
        // People hit firmly from habit, which is nothing to teach.
        if let Precision::Human(person) = &mut profile.precision {
            person.model.firmness = 0.0;
        }
        Self::of(field, profile, 0)
    }

    fn of(field: &'a Playfield, profile: Profile, seed: u64) -> Self {
        Self {
            field,
            sight: SightLines::new(field, &profile),
            profile,
            seed,
        }
    }

    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    fn for_rival(&self) -> Self {
        Self::of(self.field, self.profile.rival(), self.seed)
    }

    fn search<'s>(&'s self, situation: &'s Situation, budget: Budget) -> Search<'s> {
        let profile = self.profile.with_budget(budget);
        Search::new(self.field, situation, profile, self.seed)
    }

    /// With errors that no search has seen. A stroke that won on its own trials is flattered by them.
    fn holdout<'s>(&'s self, situation: &'s Situation) -> Search<'s> {
        let profile = self.profile.with_budget(HOLDOUT_BUDGET);
        Search::new(self.field, situation, profile, !self.seed)
    }

    /// What a plan comes to without error.
    fn as_meant(&self, situation: &Situation, plan: &Plan) -> (ShotFacts, Verdict) {
        self.judged(&plan.placed(situation), plan.stroke, plan.call)
    }

    fn judged(&self, placed: &Situation, stroke: Stroke, call: Call) -> (ShotFacts, Verdict) {
        let facts = play(self.field, &placed.layout, stroke);
        let verdict = judge(self.field, placed, call, &facts);
        (facts, verdict)
    }

    /// Only what the player set is the player's to mend.
    fn diagnose(&self, turn: &Turn) -> Option<Diagnosis> {
        let layout = &turn.situation.layout;
        let is_made = |stroke| {
            turn.call
                .ball_made(&play(self.field, layout, stroke))
                .is_some()
        };
        match [turn.played, turn.meant].map(is_made) {
            [true, _] => None,
            [false, true] => Some(MissCause::AddedError.cured_by(turn.meant)),
            [false, false] => Diagnosis::of(self.field, layout, turn.meant, turn.call),
        }
    }
}

/// In a shot that the engine cannot finish, nothing happens.
fn play(field: &Playfield, layout: &Layout, stroke: Stroke) -> ShotFacts {
    (Lineup::new(field, layout).play_once(stroke)).unwrap_or_default()
}
