//! Damaged shot files, by the thousand.

use super::{Shot, ShotTexts};
use crate::files::diagram;
use crate::files::store::tests::mutations;

const EVERY_FIELD: &str = r#"{"version": 1, "table": {"length": 2, "width": 1},
  "equipment": "snooker", "physics": {"rolling_friction": 0.02, "ball_restitution": 0.9},
  "until": 3, "balls": [
    {"id": "cue", "position": [-0.5, 0.1, 0.01], "velocity": [0.1, 0.2], "spin": [1, 2, 3]},
    {"id": "red", "position": [0.2, 0.1], "radius": 0.02625, "mass": 0.14}],
  "stroke": {"aim": 1.5, "speed": 2, "tip": [0.1, -0.2], "elevation": 10}}"#;

#[test]
fn a_mangled_shot_is_refused_with_a_cause_or_plays_and_saves() {
    let layout = include_str!("../../../tests/fixtures/layout.json");
    let mut played = 0;
    let tables = include_str!("../../../tests/fixtures/tables.json");
    let samples = [(layout, 4000), (EVERY_FIELD, 4000), (tables, 1000)].into_iter();
    for text in samples.flat_map(|(sample, count)| mutations(sample).take(count)) {
        let mut texts = ShotTexts::new(text.as_bytes());
        while let Some(one) = texts.next_text().unwrap() {
            match one
                .parse()
                .and_then(|shot| Ok((diagram::draw(&shot, None)?, shot)))
            {
                Ok((svg, shot)) => {
                    let shapes = svg.lines().filter(|line| !line.contains("<title>"));
                    assert!(!shapes.collect::<String>().contains("NaN"), "{text}");
                    assert_eq!(
                        Shot::parse(&serde_json::to_string(&shot).unwrap()),
                        Ok(shot)
                    );
                    played += 1;
                }
                Err(error) => assert!(!error.problem.is_empty(), "{text}"),
            }
        }
    }
    assert!(played > 100);
}
