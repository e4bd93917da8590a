use super::*;

const LAYOUT: &str = include_str!("../../../tests/fixtures/layout.json");

fn played(text: &str) -> Outcome {
    physics::simulate(&Shot::parse(text).unwrap().check().unwrap().setup()).unwrap()
}

fn gaits(outcome: &Outcome, ball: usize) -> Vec<MotionKind> {
    let legs = legs(outcome, ball, 0.0..f64::INFINITY);
    legs.iter().map(|leg| leg.kind).collect()
}

fn lone_cue_ball(stroke: &str) -> Outcome {
    played(&format!(
        r#"{{"table": {{"length": 50, "width": 50}},
            "balls": [{{"id": "cue", "position": [0, 0]}}], "stroke": {stroke}}}"#
    ))
}

#[test]
fn a_ball_slides_and_then_rolls_and_a_jump_flies_first() {
    let level = lone_cue_ball(r#"{"aim": 0, "speed": 1}"#);
    assert_eq!(gaits(&level, 0), [MotionKind::Sliding, MotionKind::Rolling]);
    let jump = lone_cue_ball(r#"{"aim": 0, "speed": 4, "tip": [0, -0.3], "elevation": 30}"#);
    assert_eq!(
        gaits(&jump, 0),
        [MotionKind::Flying, MotionKind::Sliding, MotionKind::Rolling]
    );
    assert_eq!(gaits(&played(LAYOUT), 2), []);
}

#[test]
fn legs_join_up_and_end_where_the_ball_is() {
    let outcome = played(LAYOUT);
    for until in [0.1, 0.7, outcome.duration] {
        let mut reached = DVec2::new(-0.2, -0.2);
        for leg in legs(&outcome, 0, 0.0..until) {
            assert!(leg.points[0].distance(reached) < 1e-9);
            reached = *leg.points.last().unwrap();
        }
        assert!(reached.distance(outcome.ball_at(0, until).position.truncate()) < 1e-9);
    }
}

#[test]
fn a_curve_is_drawn_to_half_a_millimetre() {
    let masse = lone_cue_ball(r#"{"aim": 0, "speed": 3, "tip": [0.4, 0], "elevation": 80}"#);
    let legs = legs(&masse, 0, 0.0..masse.duration);
    for step in 0..500 {
        let place = masse
            .ball_at(0, f64::from(step) * 0.004)
            .position
            .truncate();
        let near = |chord: &[DVec2]| {
            let along = chord[1] - chord[0];
            let share = (place - chord[0]).dot(along) / along.length_squared();
            place.distance(chord[0] + along * share.clamp(0.0, 1.0)) < 5e-4
        };
        assert!(legs.iter().any(|leg| leg.points.windows(2).any(near)));
    }
}

#[test]
fn the_picture_has_the_table_every_ball_and_the_paths_of_those_that_move() {
    let svg = draw(&Shot::parse(LAYOUT).unwrap(), None).unwrap();
    let count = |part: &str| svg.matches(part).count();
    assert_eq!(count("<polygon"), 6);
    assert_eq!(count(r#"class="ball""#), 3);
    assert_eq!(count(r#"class="end""#), 2);
    assert!(count(r#"class="sliding""#) >= 2 && count(r#"class="rolling""#) >= 1);
    // Left of the long string is up the page.
    assert!(svg.contains("translate(240.05,-87.29)"), "{svg}");
}

#[test]
fn an_id_stays_text() {
    let text = r#"{"balls": [{"id": "</text><a>&\u0000\uffff球", "position": [0, 0]}]}"#;
    let svg = draw(&Shot::parse(text).unwrap(), None).unwrap();
    assert_eq!(svg.matches(">&lt;/text&gt;&lt;a&gt;&amp;球<").count(), 2);
}

#[test]
fn a_long_caption_is_broken_between_its_parts_and_stays_text() {
    let (shot, part) = (Shot::parse(LAYOUT).unwrap(), "x".repeat(60));
    let svg = draw(&shot, Some(&format!("<a> · {part} · {part}"))).unwrap();
    assert!(svg.contains(&format!(">&lt;a&gt; · {part}<")), "{svg}");
    assert_eq!(svg.matches(r#"class="caption""#).count(), 2);
}

#[test]
fn each_table_is_drawn_with_its_own_markings_and_balls() {
    for (table, cushions, spots) in [
        ("9ft", 6, 3),
        ("snooker", 6, 6),
        ("heyball", 6, 1),
        ("carom", 0, 5),
    ] {
        let text =
            format!(r#"{{"table": "{table}", "balls": [{{"id": "Red 2", "position": [0, 0]}}]}}"#);
        let svg = draw(&Shot::parse(&text).unwrap(), None).unwrap();
        let count = |part: &str| svg.matches(part).count();
        assert_eq!(
            (count("<polygon"), count(r#"class="spot""#)),
            (cushions, spots)
        );
        assert!(svg.contains(&hex(colour::of_number(3))));
    }
}

#[test]
fn a_logged_frame_has_every_colour_and_a_carom_players_ball_is_the_one_that_is_left() {
    let looks = |ids: &[&str]| {
        let ball = |(index, id)| format!(r#"{{"id": "{id}", "position": [0.{index}, 0]}}"#);
        let balls = Vec::from_iter(ids.iter().enumerate().map(ball)).join(",");
        let svg = draw(
            &Shot::parse(&format!(r#"{{"balls": [{balls}]}}"#)).unwrap(),
            None,
        )
        .unwrap();
        let is_drawn = |&named: &Named| svg.contains(&hex(colour::of_paint(Paint::Colour(named))));
        Vec::from_iter(
            Named::ALL[1..]
                .iter()
                .copied()
                .filter(is_drawn)
                .map(Named::id),
        )
    };
    let frame = [
        "cue", "red7", "yellow", "green", "brown", "blue", "pink", "black",
    ];
    assert_eq!(looks(&frame).len(), 7);
    assert!(looks(&["cue", "white", "red"]).contains(&"yellow"));
    assert!(!looks(&["cue", "red"]).contains(&"yellow"));
}
