//! `runout photo`.

use serde_json::Value;

use super::runout;

const PHOTO: &[u8] = include_bytes!("../../fixtures/photo-pool.jpg");
const TRUTH: &str = include_str!("../../fixtures/photo-pool.json");

fn ids(position: &Value) -> Vec<&str> {
    let balls = position["balls"].as_array().unwrap();
    let mut ids = Vec::from_iter(balls.iter().map(|it| it["id"].as_str().unwrap()));
    ids.sort();
    ids
}

#[test]
fn a_photo_is_piped_to_the_coach() {
    let read = runout(&["photo", "-", "--table", "9FT"], PHOTO);
    assert_eq!(
        ids(&read.results()[0]),
        ids(&serde_json::from_str(TRUTH).unwrap())
    );
    let advice = runout(&["coach", "-", "--quick", "--json"], read.output);
    assert!(
        advice.results()[0]["options"][0]["title"].is_string(),
        "{}",
        advice.errors
    );
}

#[test]
fn a_report_has_the_corners_and_each_ball_between_them() {
    let weights = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/photo/weights.onnx");
    let report = &runout(&["photo", "-", "--report", "--weights", weights], PHOTO).results()[0];
    let pair = |it: &Value| serde_json::from_value::<[f64; 2]>(it.clone()).unwrap();
    let corners = Vec::from_iter(report["corners"].as_array().unwrap().iter().map(pair));
    assert_eq!(
        (corners.len(), ids(report)),
        (4, ids(&serde_json::from_str(TRUTH).unwrap()))
    );
    for ball in report["balls"].as_array().unwrap() {
        let ([x, y], [along, across]) = (pair(&ball["pixel"]), pair(&ball["position"]));
        assert!(along.abs() < 1.27 && across.abs() < 0.635);
        assert!(corners.iter().any(|it| it[0] < x) && corners.iter().any(|it| it[0] > x));
        assert!(corners.iter().any(|it| it[1] < y) && corners.iter().any(|it| it[1] > y));
    }
}

#[test]
fn a_refusal_says_what_to_do() {
    let shot = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/layout.json");
    for (arguments, input, words) in [
        (
            &["photo", "-"][..],
            &b"\0\0\0\x18ftypheic\0\0\0\0"[..],
            "Export it as a JPEG",
        ),
        (
            &["photo", "-"],
            &PHOTO[..999],
            "Copy it from the camera again",
        ),
        (&["photo", shot], b"", "not a JPEG, PNG or WebP"),
        (
            &["photo", "no such photo.jpg"],
            b"",
            "cannot read no such photo.jpg",
        ),
        (&["photo", "-", "--weights", shot], PHOTO, "not weights"),
    ] {
        let run = runout(arguments, input);
        assert_eq!((run.status, run.output.as_str()), (1, ""), "{arguments:?}");
        assert!(run.errors.contains(words), "{}", run.errors);
    }
}
