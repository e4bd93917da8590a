//! A slice of the soak, which doubles as the test of determinism.

use super::*;

/// Every bit of 3,000 awkward shots. It changes only with the physics or the soak's generator:
/// then, and only then, put in that file the line that the failure prints.
const GOLDEN: &str = include_str!("../../golden-hash.txt");

#[test]
fn awkward_shots_pass_their_audit_and_give_the_golden_hash_on_any_number_of_threads() {
    for threads in ["1", "3"] {
        let run = runout(&["soak", "--shots", "3000", "--threads", threads], "");
        assert_eq!(
            (run.output.as_str(), run.status),
            (GOLDEN, 0),
            "{}",
            run.errors
        );
    }
}
