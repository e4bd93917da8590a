//! A raised cue: swerve, massé and jumps.

use super::*;
use runout::physics::GRAVITY;

fn raised(elevation: f64, speed: f64, tip: [f64; 2]) -> Stroke {
    Stroke {
        elevation,
        ..stroke(0.0, speed, tip)
    }
}

#[test]
fn side_swerves_a_ball_only_when_the_cue_is_raised() {
    let bend = |elevation| {
        let stroke = raised(elevation, 1.5, [0.4, 0.0]);
        let outcome = shoot(&open_cloth(), &[resting(0.0, 0.0)], stroke);
        let [first, last] = [EventKind::Stroke, EventKind::Roll].map(|it| outcome.after(it, 0));
        heading(&last) - heading(&first)
    };
    assert_near(bend(0.0), 0.0, 1e-9);
    assert!(bend(10.0) < -1.0);
    assert!(bend(30.0) < 2.0 * bend(10.0));
}

#[test]
fn a_masse_goes_out_and_comes_back() {
    let stroke = raised(70.0, 5.0, [0.0, -0.45]);
    let outcome = shoot(&open_cloth(), &[resting(0.0, 0.0)], stroke);
    assert!(outcome.ball_at(0, 0.3).position.x > 0.1);
    assert!(outcome.end(0).x < -0.2);
}

#[test]
fn a_jump_clears_a_ball_on_a_parabola_and_bounces_lower_each_time() {
    let balls = [resting(0.0, 0.0), resting(0.25, 0.0)];
    let outcome = shoot(&open_cloth(), &balls, raised(45.0, 3.5, [0.0; 2]));
    assert_eq!(outcome.story(1).count(), 0);
    let off = outcome.after(EventKind::Stroke, 0).velocity;
    assert_near(outcome.events[1].time, 2.0 * off.z / GRAVITY, 1e-12);
    let landings = outcome.story(0).filter(|it| it.0.kind == EventKind::Land);
    let rebounds: Vec<f64> = landings.map(|it| it.1.velocity.z).collect();
    assert!(rebounds.len() > 2 && rebounds.is_sorted_by(|a, b| a > b));
    assert_eq!(outcome.end(0).z, 0.0);
}

#[test]
fn a_ball_hit_from_the_air_is_driven_down_and_hops() {
    let balls = [resting(0.0, 0.0), resting(0.15, 0.0)];
    let outcome = shoot(&open_cloth(), &balls, raised(25.0, 4.0, [0.0; 2]));
    let [cue, object] = [0, 1].map(|ball| outcome.after(EventKind::Ball, ball));
    assert!(cue.position.z > 0.01);
    assert_near(gap(&cue, &object), 0.0, 1e-9);
    assert!(object.velocity.z > 0.0);
}

#[test]
fn a_jump_over_the_rail_leaves_the_table() {
    let outcome = shoot(
        &nine_foot(),
        &[resting(1.0, 0.0)],
        raised(45.0, 5.0, [0.0; 2]),
    );
    assert_eq!(outcome.fate(0), Phase::OffTable);
    assert_eq!(outcome.events.last().unwrap().kind, EventKind::OffTable);
    assert!(outcome.at_rest);
}
