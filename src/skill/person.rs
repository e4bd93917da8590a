//! How one person's stroke strays, cause by cause. `docs/stroke.md` has what that gives.
//!
//! A match plays every stroke on the true table, so each misjudgement is expressed as the change
//! of aim, speed or tip that has the same effect.

use glam::DVec2;

use super::demands::Demands;
use super::stroke_error::{Lapse, StrokeError};
use super::{Habits, HumanModel, Scatter};
use crate::physics::Stroke;

// These are assumed, as multiples of the fitted constants or for a league player.

/// Metres by which the tip misses sideways, and degrees of elevation.
const TIP_ASIDE: f64 = 0.9e-3;
const ELEVATION: f64 = 0.7;
/// For each unit of touch: metres of the tip's height, m/s at any speed, the share of speed for
/// each cushion that the cue ball meets, and metres of a ball that is placed by hand.
const TIP_HEIGHT: f64 = 0.018;
const SPEED_FLOOR: f64 = 0.25;
const SPEED_PER_CUSHION: f64 = 0.4;
const PLACING: f64 = 0.06;
/// The cue ball's own rebound before the hit is judged a little better than a bank.
const KICK: f64 = 0.8;
/// Nobody can stand behind a second contact, so it is judged this many times worse than the first.
const RELAY: f64 = 2.5;
/// The metres of side on the tip that turn a rebound by a degree.
const SIDE_PER_DEGREE: f64 = 0.6e-3;
/// Squirt and swerve are allowed for by eye: at the limit of side, by this many deliveries' error.
const ALLOWING_FOR_SIDE: f64 = 2.0;

/// The arm learns this many times more slowly than the eye.
const SLOWER_ARM: f64 = 2.5;

/// The cue speeds in m/s, and the elevation in degrees, that each double the variance of a delivery.
const HARD: f64 = 3.0;
const SOFT: f64 = 0.7;
const STEEP: f64 = 25.0;
/// The share by which error grows at the worst of each awkward bridge.
const ON_RAIL: f64 = 0.3;
const OVER_BALL: f64 = 0.5;
const STRETCHED: f64 = 0.5;

/// People take less care over an easy ball, so a lapse misses a pocket by about these metres from
/// any distance. It turns the ball by no more than about these radians.
const LAPSE_MISS: f64 = 0.12;
const WIDEST_LAPSE: f64 = 0.45;
const MOST_LAPSES: f64 = 0.15;

/// For the estimate from geometry: the cue speed of a usual pot in m/s, the radians of throw for
/// each metre of stray side, and how much a usual pocket's being out of view adds to a cut.
const USUAL_SPEED: f64 = 2.0;
const THROW_PER_METRE: f64 = 8.0;
const USUAL_VIEW: f64 = 1.15;
/// For the same: the diameters that the cue ball goes on a long pot, and the sine of a usual cut.
const LONG_POT: f64 = 20.0;
const USUAL_CUT: f64 = 0.7;

/// How little a person's strokes stray, in points that are near those of a [`Rating`](super::Rating).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Steadiness(pub f64);

impl Steadiness {
    /// The two players whose counts the model is fitted to.
    pub const LEAGUE: Self = Self(500.0);
    pub const PROFESSIONAL: Self = Self(780.0);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Person {
    pub model: HumanModel,
    pub steadiness: Steadiness,
    pub habits: Habits,
}

impl From<Steadiness> for Person {
    fn from(steadiness: Steadiness) -> Self {
        Self::new(HumanModel::shipped(), steadiness)
    }
}

impl Person {
    /// With no habits of their own.
    pub fn new(model: HumanModel, steadiness: Steadiness) -> Self {
        Self {
            model,
            steadiness,
            habits: Habits::default(),
        }
    }

    /// Its errors of potting as a multiple of a league player's, with these points more.
    fn potting(&self, more: f64) -> f64 {
        libm::exp2(-self.points_above_league(more) / self.model.potting_halving)
    }

    /// The same of touch and rebounds.
    fn judging(&self, more: f64) -> f64 {
        libm::exp2(-self.points_above_league(more) / self.model.touch_halving)
    }

    fn points_above_league(&self, more: f64) -> f64 {
        self.steadiness.0 - Steadiness::LEAGUE.0 + more
    }

    /// The share by which it misjudges a speed.
    pub fn touch(&self) -> f64 {
        self.model.touch * self.judging(self.habits.position)
    }

    /// Of a ball that it places by hand, in metres along each axis.
    pub fn placing(&self) -> f64 {
        PLACING * self.touch()
    }

    fn delivery(&self, potting: f64, speed: f64, elevation: f64) -> f64 {
        let strain = strain_of(speed, elevation);
        let size = libm::pow(potting, SLOWER_ARM.recip());
        size * self.model.delivery * root_sum_square([strain, SOFT / speed.max(SOFT / 2.0)])
    }

    pub(super) fn error(&self, meant: &Stroke, demands: &Demands) -> StrokeError {
        let (model, habits) = (&self.model, &self.habits);
        let (potting, judging) = (self.potting(habits.in_potting(demands)), self.judging(0.0));
        let (touch, rebound) = (self.touch(), model.rebound * self.judging(habits.cushions));
        let bridge = 1.0
            + ON_RAIL * demands.bridge.on_rail
            + OVER_BALL * demands.bridge.over_ball
            + STRETCHED * demands.bridge.stretched;
        let strain = bridge * strain_of(meant.speed, meant.elevation);

        let side = ALLOWING_FOR_SIDE * meant.tip.x / Stroke::MISCUE_LIMIT;
        let delivery = bridge
            * self.delivery(potting, meant.speed, meant.elevation)
            * root_sum_square([1.0, side]);
        // In diameters beside the contact point.
        let contact = root_sum_square([
            potting * model.contact,
            potting * model.contact * RELAY * f64::from(demands.is_relayed),
            potting * model.cut * demands.cut_sine,
            potting * model.cut * demands.view_sine,
            (rebound * demands.bank_cushions).to_radians() * demands.fullness,
        ]);
        let kick = KICK * rebound * demands.kick_cushions;
        let later_cushions = (demands.cue_ball_cushions - demands.kick_cushions).max(0.0);
        let speed_share = root_sum_square([bridge, SPEED_PER_CUSHION * demands.cue_ball_cushions]);
        let lapse = (LAPSE_MISS / demands.object_run).min(WIDEST_LAPSE) * demands.fullness;
        StrokeError {
            aim: root_sum_square([delivery, contact * demands.aim_per_diameter, kick]),
            elevation: ELEVATION * judging * strain,
            speed: touch * root_sum_square([SPEED_FLOOR, speed_share * meant.speed]),
            overrun: habits.overrun,
            tip: DVec2::new(
                root_sum_square([
                    TIP_ASIDE * potting * strain,
                    SIDE_PER_DEGREE * rebound * later_cushions.sqrt(),
                ]),
                TIP_HEIGHT * touch * strain,
            ),
            aim_per_side: demands.aim_per_side,
            lapse: Lapse {
                chance: (model.lapse * potting).min(MOST_LAPSES),
                aim: lapse * demands.aim_per_diameter,
            },
            widest_tip: Stroke::MAX_TIP,
        }
    }

    pub(super) fn scatter(&self) -> Scatter {
        let (potting, strain) = (self.potting(0.0), strain_of(USUAL_SPEED, 0.0));
        let throw = THROW_PER_METRE * TIP_ASIDE * strain;
        let contact = potting * root_sum_square([self.model.contact, throw]);
        // One cause takes all that a habit adds to the shots where it counts `lever` times.
        let with_habit = |error: f64, lever: f64, points: f64| {
            let growth = libm::exp2(-2.0 * points / self.model.potting_halving) - 1.0;
            let share = 1.0 + growth * (1.0 + (contact / (error * lever)).powi(2));
            error * share.max(0.25).sqrt()
        };
        let line = self.delivery(potting, USUAL_SPEED, 0.0).to_radians();
        let cut = potting * self.model.cut * USUAL_VIEW;
        Scatter {
            line: with_habit(line, LONG_POT, self.habits.long_pots),
            contact,
            cut: with_habit(cut, USUAL_CUT, self.habits.cuts),
        }
    }
}

fn strain_of(speed: f64, elevation: f64) -> f64 {
    root_sum_square([1.0, speed / HARD, elevation / STEEP])
}

/// The standard deviation of a sum of independent errors.
fn root_sum_square<const N: usize>(deviations: [f64; N]) -> f64 {
    deviations.iter().map(|it| it * it).sum::<f64>().sqrt()
}
