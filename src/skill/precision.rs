//! The difference between the stroke that a player means and the one that it plays.

use glam::DVec2;
use rand::SeedableRng;

use super::demands::Demands;
use super::stroke_error::{Lapse, StrokeError};
use super::{ErrorSample, Person, Rating, Scatter, Steadiness};
use crate::math::{Rng, degrees, unit};
use crate::physics::{Ball, Stroke, TableName};
use crate::rules::{Playfield, cue_body};

/// Squirt for each metre that the tip is off centre, in degrees: about 2.4° at the miscue limit.
const SQUIRT_PER_METRE: f64 = 170.0;
/// Radians of an object ball's line that come from throw rather than aim.
const THROW_SCATTER: f64 = 0.003;
/// The cue speed of the stroke by which a player's accuracy is summed up, in m/s.
const USUAL_SPEED: f64 = 2.0;

/// The error of the computer-pool tournaments.
const TOURNAMENT: StrokeError = StrokeError {
    aim: 0.125,
    elevation: 0.1,
    speed: 0.075,
    overrun: 0.0,
    tip: DVec2::splat(0.5e-3),
    aim_per_side: 0.0,
    lapse: Lapse::NEVER,
    widest_tip: Stroke::MISCUE_LIMIT,
};

/// The error of a snooker professional on a soft stroke, set so that `pro` makes nine pots in ten.
const SNOOKER: StrokeError = StrokeError {
    aim: 0.09,
    speed: 0.014,
    tip: DVec2::splat(0.4e-3),
    ..TOURNAMENT
};
/// The share of the cue's speed that adds to that error of speed.
const SNOOKER_SPEED_SHARE: f64 = 0.028;
/// The cue speed that doubles the variance of its aim and tip, in m/s.
const SNOOKER_HARD: f64 = 4.0;

/// A snooker player of the same standing is this much steadier: the game trains a straighter cue.
/// It is set so that a professional's frames have a break of 50 about half the time.
const SNOOKER_STEADINESS: f64 = 30.0;
/// A ball in hand is aimed again at a point at least this many metres away.
const NEAREST_AIM: f64 = 0.03;

/// How a player's strokes stray. The size of the error depends on the table, so all that gives one
/// takes the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Precision {
    /// As a person's do.
    Human(Person),
    /// By the tournaments' error, or as little as a snooker table demands, and never into a miscue.
    Tournament,
}

impl Precision {
    /// `count` strokes that stand for all the ways in which `meant` can come out.
    pub fn spread(
        self,
        field: &Playfield,
        balls: &[Ball],
        cue: usize,
        meant: Stroke,
        count: usize,
        seed: u64,
    ) -> Vec<Stroke> {
        let samples = ErrorSample::low_discrepancy(count, &mut Rng::seed_from_u64(seed));
        self.strokes(field, balls, cue, meant, &samples[..count])
    }

    /// What `meant` comes out as with each of the samples.
    pub fn strokes(
        self,
        field: &Playfield,
        balls: &[Ball],
        cue: usize,
        meant: Stroke,
        samples: &[ErrorSample],
    ) -> Vec<Stroke> {
        let distribution = StrokeDistribution::new(self, field, balls, cue, meant);
        let stroke = |sample| distribution.stroke(field, balls, cue, sample);
        samples.iter().map(stroke).collect()
    }

    /// The stroke that comes out when a player means `meant`. It may miscue. It rises over
    /// whatever is in its way, and is `meant` itself if no elevation clears that.
    pub fn deliver(
        self,
        field: &Playfield,
        balls: &[Ball],
        cue: usize,
        meant: Stroke,
        seed: u64,
    ) -> Stroke {
        let sample = ErrorSample::random(&mut Rng::seed_from_u64(seed));
        StrokeDistribution::new(self, field, balls, cue, meant).stroke(field, balls, cue, &sample)
    }

    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Human(person) => Some(person),
            Self::Tournament => None,
        }
    }

    pub fn scatter(self, field: &Playfield) -> Scatter {
        if let Some(person) = self.person_on(field) {
            return person.scatter();
        }
        let error = tournament_error(field, USUAL_SPEED);
        let errors = DVec2::new(error.aim, error.tip.x * SQUIRT_PER_METRE);
        Scatter {
            line: errors.length().to_radians(),
            contact: THROW_SCATTER,
            cut: 0.0,
        }
    }

    /// The share by which the speed of a plain shot strays.
    pub fn touch(self, field: &Playfield) -> f64 {
        let of_pro = || tournament_error(field, USUAL_SPEED).speed / USUAL_SPEED;
        self.person_on(field).map_or_else(of_pro, |it| it.touch())
    }

    fn person_on(self, field: &Playfield) -> Option<Person> {
        let mut person = *self.person()?;
        person.steadiness.0 += SNOOKER_STEADINESS * f64::from(is_snooker(field));
        Some(person)
    }
}

fn is_snooker(field: &Playfield) -> bool {
    field.spec.like == TableName::Snooker
}

fn tournament_error(field: &Playfield, speed: f64) -> StrokeError {
    if !is_snooker(field) {
        return TOURNAMENT;
    }
    let strain = DVec2::new(1.0, speed / SNOOKER_HARD).length();
    StrokeError {
        aim: SNOOKER.aim * strain,
        tip: SNOOKER.tip * strain,
        speed: SNOOKER.speed + SNOOKER_SPEED_SHARE * speed,
        ..SNOOKER
    }
}

impl From<Steadiness> for Precision {
    fn from(steadiness: Steadiness) -> Self {
        Self::Human(steadiness.into())
    }
}

impl From<Rating> for Precision {
    fn from(rating: Rating) -> Self {
        rating.steadiness().into()
    }
}

/// The ways in which one player's stroke can come out.
#[derive(Clone, Copy, Debug)]
pub struct StrokeDistribution {
    meant: Stroke,
    /// Where the cue ball is meant to be, and the metres to what it is aimed at.
    place: DVec2,
    to_target: f64,
    pub error: StrokeError,
}

impl StrokeDistribution {
    pub fn new(
        precision: Precision,
        field: &Playfield,
        balls: &[Ball],
        cue: usize,
        meant: Stroke,
    ) -> Self {
        let meant = cue_body::raised(field, balls, cue, meant).unwrap_or(meant);
        let (error, to_target) = match precision.person_on(field) {
            Some(person) => {
                let demands = Demands::of(field, balls, cue, &meant);
                (person.error(&meant, &demands), demands.to_first_contact)
            }
            None => (tournament_error(field, meant.speed), 0.0),
        };
        Self {
            meant,
            place: balls[cue].position.truncate(),
            to_target: to_target.max(NEAREST_AIM),
            error,
        }
    }

    /// What the player means. If the cue ball is not quite where it was meant to be, that is aimed
    /// afresh from where it sits.
    pub fn meant(&self, field: &Playfield, balls: &[Ball], cue: usize) -> Stroke {
        let off = balls[cue].position.truncate() - self.place;
        if off == DVec2::ZERO {
            return self.meant;
        }
        let aim = degrees(unit(self.meant.aim.to_radians()) * self.to_target - off);
        let aimed = Stroke { aim, ..self.meant };
        cue_body::raised(field, balls, cue, aimed).unwrap_or(aimed)
    }

    /// A cue that strays toward a ball or a rail rides over it.
    pub fn stroke(
        &self,
        field: &Playfield,
        balls: &[Ball],
        cue: usize,
        sample: &ErrorSample,
    ) -> Stroke {
        let meant = self.meant(field, balls, cue);
        let strayed = self.error.apply(&meant, sample, balls[cue].radius);
        cue_body::raised(field, balls, cue, strayed).unwrap_or(meant)
    }
}
