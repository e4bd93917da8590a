//! The facts of a shot that the rules ask about, gathered from its events.

use std::ops::ControlFlow;

use glam::DVec2;

use super::{BALLS, BallSet, CUE, Layout, Lineup, Number, Playfield, Situation};
use crate::physics::tolerances::FROZEN;
use crate::physics::{Event, EventKind, Motion, PocketId, SimulationError, Simulator, Stroke};

/// How far a frozen ball must get from its cushion to have left it, in metres: a visible gap.
const LEFT_CUSHION: f64 = 1e-3;
/// Places looked at along one motion, which may curve over a line and back between events.
const SAMPLES: u32 = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Record {
    /// What the cue ball hit first: more than one ball if it met them at the same instant.
    pub first_hit: BallSet,
    /// Balls that reached a cushion after that hit.
    pub reached_cushion: BallSet,
    /// Balls that dropped, the cue ball included.
    pub potted: BallSet,
    pub(super) pockets: [Option<PocketId>; BALLS],
    pub off_table: BallSet,
    /// From in hand behind the head string, the cue ball hit a ball there without crossing it.
    pub stayed_behind_line: bool,
    /// Where the balls stopped.
    pub layout: Layout,
}

impl Record {
    /// From a shot that was played with the balls in order of number.
    #[cfg(any(feature = "game", test))]
    pub fn of(field: &Playfield, before: &Situation, outcome: &crate::physics::Outcome) -> Self {
        let numbers = Lineup::new(field, &before.layout).numbers;
        let mut recorder = Recorder::new(field, before, &numbers);
        outcome.events.iter().for_each(|event| recorder.see(event));
        // An outcome leaves out silent events, which can still move a ball a little.
        for (&ball, track) in numbers.iter().zip(&outcome.tracks) {
            if let Some(last) = track.last().filter(|last| last.phase.is_on_table()) {
                recorder
                    .record
                    .layout
                    .put(ball, place(last, outcome.duration));
            }
        }
        recorder.record
    }

    /// Plays `stroke` from `before`.
    pub fn play(
        simulator: &mut Simulator,
        field: &Playfield,
        before: &Situation,
        stroke: Stroke,
    ) -> Result<Self, SimulationError> {
        let lineup = Lineup::new(field, &before.layout);
        let mut recorder = Recorder::new(field, before, &lineup.numbers);
        simulator.run(&lineup.struck(stroke), |event| {
            recorder.see(event);
            ControlFlow::Continue(())
        })?;
        Ok(recorder.record)
    }

    pub fn pocket(&self, ball: Number) -> Option<PocketId> {
        self.pockets[ball]
    }
}

struct Recorder<'a> {
    field: &'a Playfield,
    numbers: &'a [Number],
    record: Record,
    /// For each ball, the rails that it was frozen to and has not yet left.
    frozen_to: [u8; BALLS],
    /// The cue ball was in hand behind the head string, and has not yet crossed it.
    must_cross: bool,
    /// The latest motions of the balls that those two fields are about.
    watched: Vec<(Number, Motion)>,
}

impl<'a> Recorder<'a> {
    fn new(field: &'a Playfield, before: &Situation, numbers: &'a [Number]) -> Self {
        let mut frozen_to = [0; BALLS];
        for (ball, position) in before.layout.iter() {
            frozen_to[ball] = rails_within(field, position, FROZEN);
        }
        Self {
            field,
            numbers,
            record: Record {
                layout: before.layout,
                ..Record::default()
            },
            frozen_to,
            must_cross: before.is_behind_line_in_hand(),
            watched: Vec::new(),
        }
    }

    fn see(&mut self, event: &Event) {
        for (index, motion) in event.changes() {
            let ball = self.numbers[*index];
            if self.frozen_to[ball] != 0 || (ball == CUE && self.must_cross) {
                self.watch(ball, motion);
            }
            if motion.phase.is_on_table() {
                self.record.layout.put(ball, place(motion, event.time));
            } else {
                self.record.layout.remove(ball);
            }
        }
        let has_hit = !self.record.first_hit.is_empty();
        let involved = event.after.iter().map(|(index, _)| self.numbers[*index]);
        match event.kind {
            EventKind::Ball if !has_hit => self.see_first_hit(event),
            EventKind::Cushion(_) if has_hit => {
                for ball in involved {
                    let at = rails_within(self.field, self.record.layout[ball], LEFT_CUSHION);
                    if at == 0 || at & !self.frozen_to[ball] != 0 {
                        self.record.reached_cushion.insert(ball);
                    }
                }
            }
            EventKind::Pocket(pocket) => involved.for_each(|ball| {
                self.record.potted.insert(ball);
                self.record.pockets[ball] = Some(pocket);
            }),
            EventKind::OffTable => involved.for_each(|ball| self.record.off_table.insert(ball)),
            _ => {}
        }
    }

    fn see_first_hit(&mut self, event: &Event) {
        for &(a, b) in &event.first_touches {
            if let (CUE, ball) | (ball, CUE) = (self.numbers[a], self.numbers[b]) {
                self.record.first_hit.insert(ball);
            }
        }
        let mut hit = self.record.layout.among(self.record.first_hit);
        let all_behind = hit.all(|(_, position)| self.field.is_behind_line(position));
        drop(hit);
        self.record.stayed_behind_line = self.must_cross && all_behind;
    }

    /// Looks along the ball's motion up to its `next` one.
    fn watch(&mut self, ball: Number, next: &Motion) {
        if let Some(slot) = self
            .watched
            .iter()
            .position(|(watched, _)| *watched == ball)
        {
            let (_, last) = self.watched.swap_remove(slot);
            for sample in 1..=SAMPLES {
                let elapsed = (next.start - last.start) * f64::from(sample) / f64::from(SAMPLES);
                let position = place(&last, last.start + elapsed);
                self.frozen_to[ball] &= rails_within(self.field, position, LEFT_CUSHION);
                self.must_cross &= ball != CUE || self.field.is_behind_line(position);
            }
        }
        self.watched.push((ball, *next));
    }
}

fn place(motion: &Motion, time: f64) -> DVec2 {
    motion.at(time).position.truncate()
}

/// A bit for each of the four rails that a ball at `position` is within `gap` of.
fn rails_within(field: &Playfield, position: DVec2, gap: f64) -> u8 {
    let near = field.reach() - gap;
    (position.cmpge(near).bitmask() | (-position).cmpge(near).bitmask() << 2) as u8
}
