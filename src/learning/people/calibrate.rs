//! Fitting the model's constants by stochastic approximation (Robbins-Monro).
//!
//! Each constant answers to the one figure that it governs most. A round plays a few racks, and
//! moves every constant by how far its figure was off. The result is the mean of the later rounds
//! (Polyak-Ruppert averaging), so no rack is wasted on a derivative.

use std::io;

use rand::RngExt;

use super::counts::{self, EIGHT_BALL_IN_A_BAR, PROFESSIONAL_NINE_BALL, Series};
use super::pots::{self, ReferencePot};
use crate::learning::{RackCache, rng_of};
use crate::math::Ratio;
use crate::search::Profile;
use crate::skill::{HumanModel, Person, Steadiness};

/// Round numbers that trial runs came near.
const FIRST_GUESS: HumanModel = HumanModel {
    contact: 0.028,
    cut: 0.03,
    delivery: 0.06,
    lapse: 0.065,
    touch: 0.085,
    rebound: 1.5,
    potting_halving: 180.0,
    touch_halving: 270.0,
    firmness: 0.045,
};

const ROUNDS: usize = 12;
/// The first rounds are left out of the mean.
const SETTLING: usize = 4;
/// Of racks in a round: league players, and professionals at 8-ball and at 9-ball.
const SERIES: usize = 3;
/// The most by which one round changes a constant's logarithm.
const LONGEST_STEP: f64 = 0.25;

struct Pairing {
    name: &'static str,
    constant: fn(&mut HumanModel) -> &mut f64,
    /// The change of the constant's logarithm for each unit by which the figure is too high.
    gain: f64,
    measured: f64,
    people: f64,
}

/// `say` gets a line for each round.
pub fn calibrate(
    racks: usize,
    seed: u64,
    cache: &RackCache,
    say: &dyn Fn(String),
) -> io::Result<HumanModel> {
    let (mut model, mut mean) = (FIRST_GUESS, FIRST_GUESS);
    for round in 0..ROUNDS {
        let (each, seed) = (
            racks.div_ceil(ROUNDS * SERIES),
            rng_of(&[seed, round as u64]).random(),
        );
        let mut line = format!("round {}:", round + 1);
        for pairing in measure(model, each, seed, cache)? {
            let step = pairing.gain * (pairing.measured - pairing.people);
            let constant = (pairing.constant)(&mut model);
            line += &format!(
                " {} {constant:.4} gives {:.3};",
                pairing.name, pairing.measured
            );
            *constant *= libm::exp(step.clamp(-LONGEST_STEP, LONGEST_STEP));
            let so_far = (pairing.constant)(&mut mean);
            *so_far += (*constant - *so_far) / (round.saturating_sub(SETTLING) + 1) as f64;
        }
        say(line);
    }
    Ok(mean)
}

fn measure(
    model: HumanModel,
    racks: usize,
    seed: u64,
    cache: &RackCache,
) -> io::Result<[Pairing; 9]> {
    let [league, professional] = [Steadiness::LEAGUE, Steadiness::PROFESSIONAL]
        .map(|steadiness| Profile::from(Person::new(model, steadiness)));
    let play = |event, player, visits| Series::play(event, player, (racks, visits), seed, cache);
    let league_racks = play(EIGHT_BALL_IN_A_BAR, league, 2)?;
    let eight_ball = play(EIGHT_BALL_IN_A_BAR, professional, 1)?;
    let ([distance, speed], _) =
        play(PROFESSIONAL_NINE_BALL, professional, usize::MAX)?.plain_pot();

    let share = |ratio: Ratio| ratio.value().unwrap_or_default();
    let pairing = |name, constant, gain, measured, people| Pairing {
        name,
        constant,
        gain,
        measured,
        people,
    };
    let by_pot = |name, constant, gain, pot: ReferencePot| {
        pairing(
            name,
            constant,
            gain,
            pot.chance_for(league, seed),
            pot.chance,
        )
    };
    let [far, fast] = counts::PLAIN_POT;
    Ok([
        by_pot("lapse", |it| &mut it.lapse, 12.0, pots::SHORT_AND_STRAIGHT),
        by_pot("contact", |it| &mut it.contact, 2.0, pots::FROM_CLOSE_UP),
        by_pot("cut", |it| &mut it.cut, 2.0, pots::PLAIN_CUT),
        by_pot(
            "delivery",
            |it| &mut it.delivery,
            2.0,
            pots::LONG_AND_STRAIGHT,
        ),
        by_pot("rebound", |it| &mut it.rebound, 2.0, pots::CROSS_SIDE_BANK),
        pairing(
            "touch",
            |it| &mut it.touch,
            1.5,
            share(league_racks.first_visits_won()),
            counts::FIRST_VISIT_AT_500,
        ),
        pairing(
            "potting_halving",
            |it| &mut it.potting_halving,
            0.6,
            share(eight_ball.breaks_and_runs()),
            counts::BREAK_AND_RUN_AT_EIGHT_BALL,
        ),
        pairing(
            "touch_halving",
            |it| &mut it.touch_halving,
            -0.8,
            distance,
            far,
        ),
        pairing("firmness", |it| &mut it.firmness, -0.5, speed, fast),
    ])
}
