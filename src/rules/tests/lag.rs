use super::*;
use crate::opponent::{Level, best_lag, deliver_lag};
use crate::rules::lag::{LagResult, ball_of, distances, judge};

fn good() -> Stroke {
    Stroke {
        aim: 0.0,
        tip: DVec2::new(0.0, 0.3),
        ..best_lag(&FIELD, 0)
    }
}

fn scaled(share: f64) -> Stroke {
    Stroke {
        speed: good().speed * share,
        ..good()
    }
}

#[test]
fn the_ball_nearer_the_head_cushion_wins_and_it_may_touch_that_cushion() {
    assert_eq!(
        judge(&FIELD, [scaled(0.9), scaled(0.8)]),
        Ok(LagResult::Nearer(0))
    );
    assert_eq!(
        judge(&FIELD, [scaled(0.8), scaled(1.1)]),
        Ok(LagResult::Nearer(1))
    );
    assert_eq!(judge(&FIELD, [good(); 2]), Ok(LagResult::TooClose));
}

#[test]
fn a_bad_lag_cannot_win() {
    let aimed = |aim| Stroke { aim, ..good() };
    let corner = (FIELD.table.pockets[PocketId::FootRight as usize].mouth
        - ball_of(&FIELD, 0).position.truncate())
    .to_angle()
    .to_degrees();
    // Short of the foot cushion, there twice, into the side, over the long string, and down.
    for bad in [
        scaled(0.3),
        scaled(3.5),
        aimed(-6.0),
        aimed(6.0),
        aimed(corner),
    ] {
        assert_eq!(
            judge(&FIELD, [bad, scaled(0.7)]),
            Ok(LagResult::OnlyGood(1)),
            "{bad:?}"
        );
    }
    assert_eq!(judge(&FIELD, [scaled(0.3); 2]), Ok(LagResult::BothBad));
}

#[test]
fn a_better_computer_lags_closer() {
    let mean = |level| {
        let distance = |seed| {
            distances(
                &FIELD,
                [
                    deliver_lag(&FIELD, 0, level, best_lag(&FIELD, 0), seed),
                    scaled(0.1),
                ],
            )
            .unwrap()[0]
                .unwrap_or(FIELD.table.length)
        };
        (0..30).map(distance).sum::<f64>() / 30.0
    };
    assert!(mean(Level::Pro) < 0.15 && mean(Level::Pro) < mean(Level::Beginner));
}
