//! Classic for one player: any ball, any pocket, and a combo for pots in a row.

use serde::{Deserialize, Serialize};

use crate::physics::{Event, EventKind};

/// What a finished shot comes to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    /// Object balls that dropped. They stay down, even on a scratch.
    pub potted: u32,
    /// The cue ball dropped, or any ball left the table.
    pub scratch: bool,
    /// The cue ball has to be brought back.
    pub cue_ball_down: bool,
    /// Object balls that left the table, to be spotted.
    pub to_spot: Vec<usize>,
}

impl Verdict {
    /// Judges a shot's events, in which `cue` is the cue ball's index.
    pub fn of<'a>(events: impl IntoIterator<Item = &'a Event>, cue: usize) -> Self {
        let mut verdict = Self::default();
        for event in events {
            for &(ball, _) in &event.after {
                match event.kind {
                    EventKind::Pocket(_) | EventKind::OffTable if ball == cue => {
                        verdict.cue_ball_down = true;
                    }
                    EventKind::Pocket(_) => verdict.potted += 1,
                    EventKind::OffTable => verdict.to_spot.push(ball),
                    _ => {}
                }
            }
        }
        verdict.scratch = verdict.cue_ball_down || !verdict.to_spot.is_empty();
        verdict
    }
}

/// The running score of one rack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub shots: u32,
    /// Shots in a row, up to the last one, that potted a ball without a scratch.
    pub combo: u32,
    pub best_combo: u32,
}

impl Score {
    pub fn record(&mut self, verdict: &Verdict) {
        let extends_combo = verdict.potted > 0 && !verdict.scratch;
        self.shots = self.shots.saturating_add(1);
        self.combo = if extends_combo {
            self.combo.saturating_add(1)
        } else {
            0
        };
        self.best_combo = self.best_combo.max(self.combo);
    }
}
