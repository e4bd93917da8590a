//! Simulated players at a simulated table, by which the placement test and the tuning are tried.
//!
//! They share only the model of a person with the assessment. Each try is played through the engine
//! with fresh random errors, from balls that are set a little off, and a weakness is given by changing
//! a constant of that model, which the assessment has no term for.

use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::{
    Assessment, Card, Course, Entry, Exercise, Outcome, RealRound, RealTables, SetOutCourse, Skill,
};
use crate::calendar::Day;
use crate::files::shot::TableChoice;
use crate::math::{Rng, normals};
use crate::rules::placement::Area;
use crate::rules::{CUE, Playfield};
use crate::skill::{ErrorSample, Person, Precision, Rating, StrokeDistribution};
use crate::training::drill::library::Library;
use crate::training::drill::{LevelRunner, Miss, ZoneMiss};
use crate::training::my_table::MyTables;

/// The standard deviation, in metres, by which a cue ball that is set by eye is off along each axis.
const BY_EYE: f64 = 0.008;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// A crooked delivery, which tells over a distance.
    Crooked,
    /// A poor eye for the contact point of a cut.
    BlindToCuts,
    /// Little feel for speed.
    Clumsy,
    /// Every stroke is harder than it is meant.
    Heavy,
}

#[derive(Clone, Copy)]
pub(crate) struct SimulatedPlayer {
    person: Person,
    /// The share of the speed that it means.
    pace: f64,
}

impl SimulatedPlayer {
    pub(crate) fn new(rating: Rating, flaw: Option<Flaw>) -> Self {
        let (mut person, mut pace) = (Person::from(rating.steadiness()), 1.0);
        match flaw {
            Some(Flaw::Crooked) => person.model.delivery *= 8.0,
            Some(Flaw::BlindToCuts) => person.model.cut *= 3.0,
            Some(Flaw::Clumsy) => person.model.touch *= 2.0,
            Some(Flaw::Heavy) => pace = 1.1,
            None => {}
        }
        Self { person, pace }
    }

    fn play(&self, field: &Playfield, card: &Card, rng: &mut Rng) -> Outcome {
        let (mut level, precision) = (card.level.clone(), Precision::Human(self.person));
        let Some(meant) = level.solution else {
            return Outcome::Missed;
        };
        let errors = StrokeDistribution::new(precision, field, &level.balls, CUE, meant);
        let places = level.places();
        let set = field.nearest_free(
            Area::Anywhere,
            places[CUE] + normals(rng) * BY_EYE,
            &places[1..],
        );
        level.balls[CUE].position = set.extend(level.balls[CUE].position.z);
        let mut stroke = errors.stroke(field, &level.balls, CUE, &ErrorSample::random(rng));
        stroke.speed *= self.pace;
        match LevelRunner::new(&level, field).play(stroke) {
            Ok(()) => Outcome::Made,
            Err(Miss::OutsideZone(_, ZoneMiss::Short)) => Outcome::Short,
            Err(Miss::OutsideZone(_, ZoneMiss::Long)) => Outcome::Long,
            Err(_) => Outcome::Missed,
        }
    }
}

impl SetOutCourse {
    pub(crate) fn of(exercise: &Exercise, table: TableChoice) -> Option<Self> {
        let (library, own) = (Library::load(&Default::default()), MyTables::default());
        let tables = RealTables {
            chosen: Some(table),
            own: &own,
        };
        let course = Course::of(exercise, &library, tables)?;
        let cards = course.stations.iter().map(|station| {
            let levels = (0..station.levels().len()).into_par_iter();
            levels
                .map(|level| station.order(level).set_out(station.field()))
                .collect()
        });
        Some(Self {
            cards: cards.collect(),
            course,
        })
    }

    pub(crate) fn played_by(&self, player: &SimulatedPlayer, rng: &mut Rng) -> Entry {
        let mut round = RealRound::new(&self.course, rng.random(), Day(0));
        while round.score.is_none() {
            let standing = self.course.standing(&round.tries);
            let card = &self.cards[standing.station][standing.level];
            let outcome = player.play(self.course.stations[standing.station].field(), card, rng);
            round.note(&self.course, card, outcome, Day(0));
        }
        Entry::Round(round.into())
    }

    /// Of players whose ratings are spread evenly over `span`, each after so many rounds.
    pub(crate) fn assessments(&self, players: Players, rounds: usize) -> Vec<(Rating, Assessment)> {
        let Players {
            count,
            span: [low, high],
            flaw,
            seed,
        } = players;
        let mut rng = Rng::seed_from_u64(seed);
        let seeds = Vec::from_iter((0..count).map(|_| rng.random::<u64>()));
        let assess = |(index, seed): (usize, u64)| {
            let rating = Rating::nearest(low + (high - low) * (index as f64 + 0.5) / count as f64);
            let (player, mut rng) = (SimulatedPlayer::new(rating, flaw), Rng::seed_from_u64(seed));
            let entries = Vec::from_iter((0..rounds).map(|_| self.played_by(&player, &mut rng)));
            (rating, Assessment::of(&entries))
        };
        seeds.into_par_iter().enumerate().map(assess).collect()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Players {
    pub count: usize,
    pub span: [f64; 2],
    pub flaw: Option<Flaw>,
    pub seed: u64,
}

impl Flaw {
    pub(crate) const ALL: [Self; 4] = [Self::Crooked, Self::BlindToCuts, Self::Clumsy, Self::Heavy];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Crooked => "eight times the error of delivery: long pots are weakest",
            Self::BlindToCuts => "three times the error on cuts: cuts are weakest",
            Self::Clumsy => "twice the error of touch: position is weakest",
            Self::Heavy => "every stroke 10% too hard: overruns",
        }
    }

    pub(crate) fn is_found_in(self, assessment: &Assessment) -> bool {
        let is_weakest = |skill| assessment.clear_weakness() == Some(skill);
        match self {
            Self::Crooked => is_weakest(Skill::LongPots),
            Self::BlindToCuts => is_weakest(Skill::Cuts),
            Self::Clumsy => is_weakest(Skill::Position),
            Self::Heavy => assessment.overrun >= Assessment::MARKED_OVERRUN,
        }
    }
}
