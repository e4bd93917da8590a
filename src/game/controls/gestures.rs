//! What the player does, in the table's terms and whatever the device.

use std::collections::VecDeque;

use bevy::math::DVec2;
use bevy::prelude::*;
use web_time::Instant;

use crate::game::platform::ArrivalTimes;

/// How far the pointer drags to turn the view by a degree.
pub const POINTS_PER_DEGREE: f64 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// The pointer moved to this place.
    Point(DVec2),
    /// The pointer moved to this place with Shift held.
    PointFinely(DVec2),
    /// The pointer went from the table to a panel, or out of the window.
    PointerLeft,
    /// Turns the cue toward this place.
    AimAt(DVec2),
    /// A finger touched this place and left it. Unlike a press, it never shoots.
    Tap(DVec2),
    /// A finger has drawn the cue back by this share of the power bar. `Release` shoots.
    Pull(f64),
    /// The shooting button went down: at a place, or on a keyboard or gamepad.
    Press(Option<DVec2>),
    Release,
    /// The right button.
    Cancel,
    /// Esc: cancels, or with nothing to cancel opens the menu.
    Back,
    /// The window or the table lost the player's attention.
    Interrupt,
    /// Notches of the wheel, away from the player.
    Wheel(f64),
    /// Steps of the arrow keys or a stick, right and up.
    Steer(DVec2),
    /// Steps of the tip, right and up.
    NudgeTip(DVec2),
    SetTip(DVec2),
    /// Degrees to raise the cue by.
    Raise(f64),
    SetElevation(f64),
    /// A share of the power bar.
    SetPower(f64),
    /// Degrees to turn the cue by, anticlockwise.
    Turn(f64),
    /// The hand that holds the cue is here, in metres to the right and back from anywhere.
    Hand(DVec2),
    /// Degrees to drag the view by, right and down; overhead, [`POINTS_PER_DEGREE`] times as many points.
    Drag(DVec2),
    /// Steps to raise the eye by.
    RaiseEye(f64),
    /// Steps to zoom in by.
    Zoom(f64),
    /// Zooms in, or all the way out.
    ZoomOrFit,
    SwitchView,
    /// Stands up to look round, or gets down again.
    LookRound,
    /// Takes a placed cue ball back in hand.
    PickUp,
    FastForward,
    /// Only time has passed.
    Wait,
}

/// Ticks between the reports of a moving mouse, at most.
const SLOWEST_MOUSE_PERIOD: u64 = 8;

/// This frame's gestures in order, each with its tick: milliseconds since the game started.
#[derive(Resource, Default)]
pub struct Gestures {
    queue: Vec<(u64, Gesture)>,
    now: u64,
    /// The age in ticks of what is on the screen.
    pub(super) display_lag: u64,
    /// When the shooting button went up and down, if that is known better than by the frame.
    button_ticks: [Option<u64>; 2],
    /// The same for each of the mouse's moves that is still to be read.
    move_ticks: VecDeque<u64>,
}

impl Gestures {
    pub fn push(&mut self, gesture: Gesture) {
        let [released, pressed] = self.button_ticks;
        let tick = match gesture {
            Gesture::Press(_) => pressed,
            Gesture::Release => released,
            _ => None,
        };
        self.queue.push((tick.unwrap_or(self.now), gesture));
    }

    /// For each move of the pointer in turn, with the hand's place if it holds the cue.
    pub(super) fn note_move(&mut self, hand: Option<DVec2>) {
        let tick = self.move_ticks.pop_front().unwrap_or(self.now);
        self.queue
            .extend(hand.map(|hand| (tick, Gesture::Hand(hand))));
    }

    /// Keeps from the cue each gesture for which `take` returns true.
    pub fn intercept(&mut self, mut take: impl FnMut(Gesture) -> bool) {
        self.queue.retain(|&(_, gesture)| !take(gesture));
    }

    /// Keeps Esc from the cue, and says whether it was pressed.
    pub fn take_back(&mut self) -> bool {
        self.queue
            .extract_if(.., |(_, gesture)| *gesture == Gesture::Back)
            .count()
            > 0
    }

    /// Hands over the gestures, and then a `Wait` until now.
    pub fn take(&mut self) -> Vec<(u64, Gesture)> {
        self.queue
            .drain(..)
            .chain([(self.now, Gesture::Wait)])
            .collect()
    }
}

#[derive(Resource, Default)]
pub struct Pointer {
    /// Where it points on the table's plane, unless it is over a widget.
    pub at: Option<DVec2>,
    /// The button went down on the table and is still held.
    pub held: bool,
}

pub fn begin_frame(
    time: Res<Time<Real>>,
    times: Res<ArrivalTimes>,
    mut gestures: ResMut<Gestures>,
    mut last_move: Local<u64>,
) {
    let tick_of = |instant: Instant| {
        let ago = time.last_update()?.saturating_duration_since(instant);
        Some(time.elapsed().saturating_sub(ago).as_millis() as u64)
    };
    gestures.now = time.elapsed().as_millis() as u64;
    gestures.display_lag = times.display_lag().as_millis() as u64;
    gestures.button_ticks = times.take().map(|instant| tick_of(instant?));
    let heard = Vec::from_iter(times.take_moves().into_iter().filter_map(tick_of));
    gestures.move_ticks = spread(*last_move, &heard);
    *last_move = heard.last().copied().unwrap_or(*last_move);
}

/// Moves that were made while this thread was busy are all heard at once. They are spread back over
/// that time, or the hand would seem to stop and then jump.
fn spread(mut before: u64, heard: &[u64]) -> VecDeque<u64> {
    let mut ticks = VecDeque::new();
    for batch in heard.chunk_by(|one, other| one == other) {
        let (tick, count) = (batch[0], batch.len() as u64);
        let span = tick
            .saturating_sub(before)
            .min(count * SLOWEST_MOUSE_PERIOD);
        ticks.extend((0..count).rev().map(|later| tick - span * later / count));
        before = tick;
    }
    ticks
}

#[cfg(test)]
mod tests {
    #[test]
    fn moves_that_are_heard_together_are_spread_over_the_stall() {
        assert_eq!(
            super::spread(100, &[104, 120, 120, 120, 120, 124]),
            [104, 108, 112, 116, 120, 124]
        );
        assert_eq!(super::spread(100, &[900, 900, 900]), [884, 892, 900]);
    }
}
