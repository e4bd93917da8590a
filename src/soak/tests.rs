use super::{audit, awkward_shot};
use crate::files::shot::{EquipmentName, Shot};
use crate::physics::{Phase, Stroke, TableName, TableSpec, simulate};
use std::collections::HashMap;

#[test]
fn every_shot_that_once_failed_passes() {
    let shots = concat!(
        include_str!("../../tests/fixtures/once-failed.jsonl"),
        include_str!("../../tests/fixtures/pressed-crowds.jsonl")
    )
    .lines();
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

#[test]
fn the_soak_miscues() {
    let strokes = (0..300).filter_map(|number| awkward_shot(1, number).stroke);
    assert!(strokes.filter(|&it| Stroke::from(it).is_miscue()).count() > 20);
}

#[test]
fn the_soak_plays_every_equipment_on_every_table_and_on_measured_ones() {
    let shots: Vec<_> = (0..3000).map(|number| awkward_shot(1, number)).collect();
    for table in TableName::ALL {
        for equipment in EquipmentName::ALL.map(Some).into_iter().chain([None]) {
            let wanted = (table.into(), equipment);
            assert!(
                shots
                    .iter()
                    .any(|shot| (shot.table, shot.equipment) == wanted)
            );
        }
        let measured = |spec: TableSpec| spec.like == table && spec.nose_height.is_some();
        assert!(shots.iter().any(|shot| measured(shot.table.spec())));
    }
}

/// A ball that kept its motion when its partner lost its own would gain energy from nowhere.
#[test]
fn balls_that_press_on_each_other_change_their_motions_together() {
    let mut steps = 0;
    for number in 0..30_000 {
        let scene = awkward_shot(3, number).check().unwrap();
        // Only a narrow box is crowded enough for one press to run into another.
        if scene.table.width > 0.2 {
            continue;
        }
        let outcome = simulate(&scene.setup()).unwrap();
        let mut ends = HashMap::new();
        for pair in outcome.tracks.iter().flat_map(|track| track.windows(2)) {
            let (start, end) = (pair[0].start, pair[1].start);
            if pair[0].phase == Phase::Pressed && end > start {
                assert_eq!(
                    *ends.entry(start.to_bits()).or_insert(end),
                    end,
                    "shot {number}"
                );
            }
        }
        steps += ends.len();
    }
    assert!(steps > 1000, "{steps}");
}

/// Elsewhere the command line's test does this.
#[cfg(target_arch = "wasm32")]
#[unsafe(export_name = "test: the golden hash")]
fn the_golden_hash_is_the_same_in_a_browser() {
    let (mut digest, mut failed) = (super::Digest::EMPTY, 0);
    for done in super::batches(3000).map(|numbers| super::play(1, numbers)) {
        digest.add(done.digest.0);
        failed += done.failures.len();
    }
    assert_eq!(
        format!("3000 shots, {failed} failed, hash {:016x}\n", digest.0),
        include_str!("../../tests/golden-hash.txt")
    );
}
