//! Noticing that impacts have become a jam, which only forces can resolve.

use crate::physics::tolerances::{FASTEST_RATTLE, PRESS_STEP, STALL_WINDOW};

/// Impacts in quick succession after which a ball is rattling.
const RATTLE_LENGTH: u32 = 24;

/// More events than this at one instant are a jam: far more than any honest cascade has.
fn stall_length(balls: usize) -> usize {
    100 + 20 * balls
}

#[derive(Clone, Copy, Debug, Default)]
struct Rattle {
    length: u32,
    latest: f64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct JamWatch {
    /// Events since time last advanced, and when that was.
    stalled: usize,
    stalled_since: f64,
    rattles: Vec<Rattle>,
}

impl JamWatch {
    pub fn restart(&mut self) {
        (self.stalled, self.stalled_since) = (0, 0.0);
        self.rattles.clear();
    }

    pub fn count_event(&mut self, now: f64) {
        if now - self.stalled_since > STALL_WINDOW {
            (self.stalled, self.stalled_since) = (0, now);
        }
        self.stalled += 1;
    }

    /// Whether time stands still, as when a pulse runs to and fro in a row between two cushions.
    pub fn is_stalled(&self, balls: usize) -> bool {
        self.stalled > stall_length(balls)
    }

    /// Whether even the handling of a jam has failed to advance time.
    pub fn is_stuck(&self, balls: usize) -> bool {
        self.stalled > 10 * stall_length(balls)
    }

    /// Counts a contact, and says whether all in it rattle too finely to see, as in a wedge.
    pub fn is_rattling(
        &mut self,
        now: f64,
        closing: f64,
        touching: &[usize],
        balls: usize,
    ) -> bool {
        self.rattles.resize(balls, Rattle::default());
        let mut rattling = closing < FASTEST_RATTLE;
        for &ball in touching {
            let rattle = &mut self.rattles[ball];
            let goes_on = now - rattle.latest < 2.0 * PRESS_STEP;
            *rattle = Rattle {
                length: if goes_on { rattle.length + 1 } else { 1 },
                latest: now,
            };
            rattling &= rattle.length > RATTLE_LENGTH;
        }
        rattling
    }
}
