//! What must hold for any shot.

use super::*;

/// Each impact multiplies rounding, so these compare shots of ordinary length.
const ROUNDING: f64 = 1e-6;

#[test]
fn a_mirrored_shot_gives_the_mirrored_result() {
    let table = nine_foot();
    for seed in 0..500 {
        let (balls, stroke) = open_shot(&table, seed);
        let outcome = shoot(&table, &balls, stroke);
        for (flip, aim) in [
            ([1.0, -1.0], -stroke.aim),
            ([-1.0, 1.0], 180.0 - stroke.aim),
        ] {
            let flip = DVec2::from(flip).extend(1.0);
            let mirror = |&ball: &Ball| Ball {
                position: ball.position * flip,
                ..ball
            };
            let tip = stroke.tip * DVec2::new(-1.0, 1.0);
            let images: Vec<Ball> = balls.iter().map(mirror).collect();
            let image = shoot(&table, &images, Stroke { aim, tip, ..stroke });
            for ball in 0..balls.len() {
                assert_near(
                    image.end(ball).distance(outcome.end(ball) * flip),
                    0.0,
                    ROUNDING,
                );
                assert_eq!(image.is_potted(ball), outcome.is_potted(ball));
            }
        }
    }
}

#[test]
fn relabelling_balls_changes_nothing_beyond_rounding() {
    use rand::seq::SliceRandom;
    let table = nine_foot();
    let open = (0..500).map(|seed| (open_shot(&table, seed), Setup::DEFAULT_UNTIL));
    // A break is chaotic, so only its cluster and the first flight are compared.
    let breaks = (0..100).map(|seed| (break_shot(&table, seed), 0.4));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for ((balls, stroke), until) in open.chain(breaks) {
        let mut order: Vec<usize> = (0..balls.len()).collect();
        order.shuffle(&mut random);
        let shuffled: Vec<Ball> = order.iter().map(|&it| balls[it]).collect();
        let cue = order.iter().position(|&it| it == 0).unwrap();
        let [plain, relabelled] = [(&balls, 0), (&shuffled, cue)].map(|(balls, cue)| {
            let setup = Setup::new(&table, &POOL, balls).struck(cue, stroke);
            simulate(&setup.until(until)).unwrap()
        });
        for (new, &old) in order.iter().enumerate() {
            assert_near(relabelled.end(new).distance(plain.end(old)), 0.0, ROUNDING);
        }
    }
}

#[test]
fn a_lossless_table_keeps_its_energy() {
    let table = Table::boxed(2.0, 1.0);
    for seed in 0..40 {
        let (balls, stroke) = break_shot(&table, seed);
        let setup = Setup::new(&table, &Equipment::IDEAL, &balls).struck(0, stroke);
        let outcome = simulate(&setup.until(10.0)).unwrap();
        let energy = |time| -> f64 { (0..16).map(|it| outcome.ball_at(it, time).energy()).sum() };
        assert!(outcome.events.len() > 300);
        for second in 1..=10 {
            assert_near(energy(f64::from(second)) / energy(0.0), 1.0, 1e-10);
        }
    }
}

#[test]
fn stopping_early_changes_nothing_before_it() {
    let table = nine_foot();
    for seed in 0..50 {
        let (balls, stroke) = break_shot(&table, seed);
        let setup = Setup::new(&table, &POOL, &balls).struck(0, stroke);
        let [whole, part] = [setup, setup.until(1.0)].map(|it| simulate(&it).unwrap());
        assert!(!part.at_rest && part.duration == 1.0);
        assert_eq!(part.events, whole.events[..part.events.len()]);
    }
}
