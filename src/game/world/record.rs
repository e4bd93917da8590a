//! What happens in a shot: each event as it comes, and the whole once it is over.

use crate::game::prelude::*;
use crate::physics::{EventKind, Outcome};

/// An event of the running shot, as it happens.
#[derive(Message, Deref)]
pub(in crate::game) struct Impact(pub(in crate::game) physics::Event);

/// A stroke and all that came of it. Events name balls by their place in `faces` and `start`.
#[derive(Message, Clone, Debug)]
pub(in crate::game) struct ShotFinished {
    pub(in crate::game) faces: Vec<Face>,
    pub(in crate::game) start: Vec<Ball>,
    pub(in crate::game) cue: usize,
    pub(in crate::game) stroke: Stroke,
    pub(in crate::game) outcome: Outcome,
}

impl ShotFinished {
    fn note(&mut self, event: &physics::Event) {
        for &(ball, motion) in event.changes() {
            self.outcome.tracks[ball].push(motion);
        }
        if event.kind != EventKind::Silent {
            self.outcome.events.push(event.clone());
        }
    }
}

/// The record of the running shot so far.
#[derive(Resource, Default)]
pub(super) struct Record(pub(super) Option<ShotFinished>);

impl Record {
    pub(super) fn note(&mut self, event: &physics::Event) {
        if let Some(shot) = &mut self.0 {
            shot.note(event);
        }
    }
}
