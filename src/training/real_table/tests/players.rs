use glam::DVec2;

use super::super::trial::Players;
use super::*;
use crate::coach::{Coach, Depth, Leave, PotQuestion, open_table};
use crate::physics::PocketId;
use crate::rules::tests::FIELD;
use crate::rules::{CUE, Lineup, Number, Situation};
use crate::skill::{ErrorSample, Habits, Precision};

fn share<T>(all: &[T], holds: impl Fn(&T) -> bool) -> f64 {
    all.iter().filter(|it| holds(it)).count() as f64 / all.len() as f64
}

#[test]
fn the_test_places_two_players_in_three_within_75_points_and_knows_how_sure_it_is() {
    let players = Players {
        count: 300,
        span: [200.0, 800.0],
        flaw: None,
        seed: 5,
    };
    let found = TEST.assessments(players, 1);
    let errors = Vec::from_iter(found.iter().map(|(truth, it)| {
        it.overall
            .map(|it| ((it.mean - truth.points()).abs(), it.std_dev))
            .unwrap()
    }));
    let [near, covered] = [
        share(&errors, |it| it.0 <= 75.0),
        share(&errors, |it| it.0 <= it.1),
    ];
    assert!(
        near > 2.0 / 3.0 && (0.62..0.88).contains(&covered),
        "{near} {covered}"
    );
}

#[test]
fn a_flaw_is_found_in_those_who_have_it_far_more_than_in_others() {
    let with = |flaw| {
        TEST.assessments(
            Players {
                count: 40,
                span: [400.0, 650.0],
                flaw,
                seed: 6,
            },
            4,
        )
    };
    let others = with(None);
    for flaw in Flaw::ALL {
        let [found, wrongly] =
            [&with(Some(flaw)), &others].map(|all| share(all, |it| flaw.is_found_in(&it.1)));
        assert!(
            found >= 0.6 && wrongly <= 0.3,
            "{flaw:?}: {found} {wrongly}"
        );
    }
}

fn found_in(flaw: Flaw) -> (Rating, Habits) {
    Assessment::of(record_of(Some(flaw)).entries())
        .player()
        .unwrap()
}

fn table(balls: &[(Number, f64, f64)]) -> Situation {
    open_table(
        &FIELD,
        balls
            .iter()
            .map(|it| (it.0, DVec2::new(it.1, it.2)))
            .collect(),
    )
    .unwrap()
}

#[test]
fn one_who_misses_long_pots_is_sent_to_the_cut_and_one_who_misses_cuts_to_the_long_pot() {
    // The 1 is long and straight, and the 2 a short, thin cut.
    let situation = table(&[(CUE, -0.6, -0.3), (1, 0.62, 0.31), (2, -0.94, 0.01)]);
    let advised = |flaw| {
        let (rating, habits) = found_in(flaw);
        let options =
            Coach::tuned(&FIELD, rating, habits, None).hint_alone(&situation, Depth::Full);
        (
            options[0].plan.call.ball(),
            words::tuning(&english(), &habits),
        )
    };
    let [crooked, blind] = [Flaw::Crooked, Flaw::BlindToCuts].map(advised);
    assert_eq!([crooked.0, blind.0], [Some(2), Some(1)]);
    assert!(crooked.1.contains("Long pots") && blind.1.contains("Cuts"));
}

#[test]
fn one_who_overruns_is_given_a_softer_stroke_and_then_gets_position_more_often() {
    let situation = table(&[(CUE, -0.3, -0.25), (1, 0.0, 0.3)]);
    let (centre, radius) = (DVec2::new(0.75, 0.2), 0.2);
    let question = PotQuestion {
        ball: 1,
        pocket: PocketId::SideLeft,
        leave: Leave::Zone { centre, radius },
    };
    let (rating, habits) = found_in(Flaw::Heavy);
    assert!(words::tuning(&english(), &habits).contains("You overrun"));
    let [plain, tuned] = [Habits::default(), habits].map(|habits| {
        let meant = Coach::tuned(&FIELD, rating, habits, None).ways(&situation, question)[0]
            .plan
            .stroke;
        let lineup = Lineup::new(&FIELD, &situation.layout);
        let samples = ErrorSample::low_discrepancy(600, &mut Rng::seed_from_u64(9));
        let strokes =
            Precision::from(Rating(550)).strokes(&FIELD, &lineup.balls, CUE, meant, &samples);
        let made = share(&strokes, |&stroke| {
            let facts = lineup
                .play_once(crate::physics::Stroke {
                    speed: 1.1 * stroke.speed,
                    ..stroke
                })
                .unwrap();
            facts.pocket(1).is_some()
                && facts
                    .rest_of(CUE)
                    .is_some_and(|it| it.distance(centre) < radius)
        });
        (meant.speed, made)
    });
    assert!(
        tuned.0 < 0.95 * plain.0 && tuned.1 > plain.1,
        "{plain:?} {tuned:?}"
    );
}
