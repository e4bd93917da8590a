//! How time passes on the table.

use crate::game::prelude::*;

#[derive(Resource)]
pub(in crate::game) struct Playback {
    /// Simulated seconds for each real one.
    pub(in crate::game) rate: f64,
    pub(in crate::game) paused: bool,
    /// Pauses at the next impact with a ball or a cushion, once.
    pub(in crate::game) pause_at_impact: bool,
    /// Lasts until the shot ends.
    pub(in crate::game) fast_forward: bool,
    pub(super) running: bool,
}

impl Default for Playback {
    fn default() -> Self {
        Self {
            rate: 1.0,
            paused: false,
            pause_at_impact: false,
            fast_forward: false,
            running: false,
        }
    }
}

impl Playback {
    /// A shot has begun and not ended. It may be paused.
    pub(in crate::game) fn is_running(&self) -> bool {
        self.running
    }

    pub(super) fn stop(&mut self) {
        (self.running, self.fast_forward) = (false, false);
    }
}
