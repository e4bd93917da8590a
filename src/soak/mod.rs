//! The soak: seeded shots made to be awkward, each audited from outside the engine.

mod audit;
mod awkward;
mod tables;

use std::ops::Range;

use audit::audit;
use awkward::awkward_shot;

use crate::physics::Outcome;

/// Fixed, so that the hash does not depend on the number of threads.
const SHOTS_PER_BATCH: u64 = 100;

pub(crate) struct AuditedShots {
    pub shots: u64,
    pub digest: Digest,
    /// Each fault with its shot as JSON.
    pub failures: Vec<(String, String)>,
}

/// The shots' numbers.
pub(crate) fn batches(shots: u64) -> impl Iterator<Item = Range<u64>> {
    let firsts = (0..shots).step_by(SHOTS_PER_BATCH as usize);
    firsts.map(move |first| first..shots.min(first.saturating_add(SHOTS_PER_BATCH)))
}

pub(crate) fn play(seed: u64, numbers: Range<u64>) -> AuditedShots {
    let mut done = AuditedShots {
        shots: numbers.end - numbers.start,
        digest: Digest::EMPTY,
        failures: Vec::new(),
    };
    for number in numbers {
        let shot = awkward_shot(seed, number);
        let scene = shot.check().map_err(|error| error.to_string());
        match scene.and_then(|scene| audit(&scene)) {
            Ok(outcome) => done.digest.add_outcome(&outcome),
            Err(fault) => {
                let json = serde_json::to_string(&shot).unwrap_or_else(|error| error.to_string());
                done.failures
                    .push((format!("shot {number}: {fault}"), json));
            }
        }
    }
    done
}

/// FNV-1a over 64-bit words: the same on every platform and in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Digest(pub u64);

impl Digest {
    pub(crate) const EMPTY: Self = Self(0xcbf2_9ce4_8422_2325);

    pub(crate) fn add(&mut self, word: u64) {
        self.0 = (self.0 ^ word)
            .wrapping_mul(0x0100_0000_01b3)
            .rotate_left(29);
    }

    /// Takes in every bit of each event's time and of where the balls end.
    pub(crate) fn add_outcome(&mut self, outcome: &Outcome) {
        let times = outcome.events.iter().map(|event| event.time);
        let ends = (0..outcome.tracks.len())
            .flat_map(|ball| outcome.ball_at(ball, outcome.duration).position.to_array());
        // Adding zero makes −0 and 0 alike.
        times
            .chain(ends)
            .for_each(|number| self.add((number + 0.0).to_bits()));
    }
}

#[cfg(test)]
mod tests;
