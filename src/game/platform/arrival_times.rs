//! When a button or a move arrived, which is earlier than the frame that first sees it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use web_time::Instant;

/// A frame that takes longer is a stall, and says nothing of the next.
const SLOWEST_FRAME: Duration = Duration::from_millis(100);

/// When the input that is timed has come, since the frame before.
#[derive(Resource, Clone, Default)]
pub struct ArrivalTimes(Arc<Mutex<Arrivals>>);

#[derive(Default)]
struct Arrivals {
    /// A shooting button's last release and press.
    button: [Option<Instant>; 2],
    moves: Vec<Instant>,
    /// From the start of a frame until it is handed to the screen, as a running mean.
    frame_time: Duration,
}

impl ArrivalTimes {
    /// The release and the press.
    pub fn take(&self) -> [Option<Instant>; 2] {
        std::mem::take(&mut lock(&self.0).button)
    }

    /// Each of the mouse's moves.
    pub fn take_moves(&self) -> Vec<Instant> {
        std::mem::take(&mut lock(&self.0).moves)
    }

    /// How old the picture on the screen is, on average: the time that it took to make, and half of
    /// the time for which it stays.
    pub fn display_lag(&self) -> Duration {
        lock(&self.0).frame_time * 3 / 2
    }

    pub fn note_frame(&self, took: Duration) {
        let mean = &mut lock(&self.0).frame_time;
        *mean = (*mean * 3 + took.min(SLOWEST_FRAME)) / 4;
    }

    pub(super) fn note(&self, pressed: bool, at: Instant) {
        lock(&self.0).button[usize::from(pressed)] = Some(at);
    }

    pub(super) fn note_move(&self, at: Instant) {
        lock(&self.0).moves.push(at);
    }

    /// Notes the shooting buttons and the moves among the window's new events.
    pub fn note_arrivals(
        In(now): In<Instant>,
        mut events: MessageReader<WindowEvent>,
        times: Res<Self>,
    ) {
        for event in events.read() {
            match event {
                WindowEvent::CursorMoved(_) => times.note_move(now),
                WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                    times.note(input.state.is_pressed(), now)
                }
                WindowEvent::KeyboardInput(input)
                    if input.key_code == KeyCode::Space && !input.repeat =>
                {
                    times.note(input.state.is_pressed(), now)
                }
                _ => {}
            }
        }
    }
}

pub(super) fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
