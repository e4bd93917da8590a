use super::audit;
use crate::files::shot::Shot;

#[test]
fn every_shot_that_once_failed_passes() {
    let shots = include_str!("../../tests/fixtures/once-failed.jsonl").lines();
    for (line, text) in (1..).zip(shots) {
        let scene = Shot::parse(text).unwrap().check().unwrap();
        assert_eq!(audit(&scene).err(), None, "line {line}");
    }
}

#[test]
fn the_audit_notices_an_overlap_and_an_escape() {
    let text = r#"{"balls": [{"id": "a", "position": [0, 0]}, {"id": "b", "position": [1, 0]}]}"#;
    for (x, fault) in [(0.05, "overlap"), (1.26, "cushion")] {
        let mut scene = Shot::parse(text).unwrap().check().unwrap();
        scene.balls[1].position.x = x;
        assert!(audit(&scene).unwrap_err().contains(fault));
    }
}
