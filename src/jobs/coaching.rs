//! The coach's jobs.

use serde::{Deserialize, Serialize};

use super::Job;
use crate::coach::{Advice, Coach, Commentary, Depth, Diagnosis, PotQuestion, ShotReview, Turn};
use crate::matches::Match;
use crate::opponent::Level;
use crate::physics::Stroke;
use crate::rules::{Call, Layout, Playfield, Situation};
use crate::skill::{Habits, Rating};

/// What a [`Coach`] is made from.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct CoachSetup {
    #[serde(with = "super::sent_table")]
    pub field: Playfield,
    pub rating: Rating,
    pub habits: Habits,
    pub rival: Option<Level>,
}

impl CoachSetup {
    pub fn of(current: &Match, rating: Rating) -> Self {
        Self {
            field: current.field().clone(),
            rating,
            habits: Habits::default(),
            rival: current.terms().seats.iter().find_map(|seat| seat.level()),
        }
    }

    pub fn coach(&self) -> Coach<'_> {
        Coach::tuned(&self.field, self.rating, self.habits, self.rival)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct HintJob {
    pub coach: CoachSetup,
    pub situation: Situation,
    pub question: HintQuestion,
    pub depth: Depth,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum HintQuestion {
    /// By the game's rules, against a rival.
    BestShot,
    /// In free play.
    BestPot,
    Ways(PotQuestion),
}

impl Job for HintJob {
    type Output = Vec<Advice>;

    fn run(self) -> Self::Output {
        let (coach, situation) = (self.coach.coach(), &self.situation);
        match self.question {
            HintQuestion::BestShot => coach.hint(situation, self.depth),
            HintQuestion::BestPot => coach.hint_alone(situation, self.depth),
            HintQuestion::Ways(question) => coach.ways(situation, question),
        }
    }
}

/// A word on the last of a rack's turns so far.
#[derive(Serialize, Deserialize)]
pub(crate) struct CommentJob(pub CoachSetup, pub Vec<Turn>);

impl Job for CommentJob {
    type Output = Commentary;

    fn run(self) -> Self::Output {
        self.0.coach().comment(&self.1)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ReviewJob(pub CoachSetup, pub Turn);

impl Job for ReviewJob {
    type Output = ShotReview;

    fn run(self) -> Self::Output {
        self.0.coach().review(&self.1)
    }
}

/// Why this stroke missed this pot.
#[derive(Serialize, Deserialize)]
pub(crate) struct DiagnosisJob(
    #[serde(with = "super::sent_table")] pub Playfield,
    pub Layout,
    pub Stroke,
    pub Call,
);

impl Job for DiagnosisJob {
    type Output = Option<Diagnosis>;

    fn run(self) -> Self::Output {
        Diagnosis::of(&self.0, &self.1, self.2, self.3)
    }
}
