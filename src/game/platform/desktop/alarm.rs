//! A thread that waits for the window.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::task::Waker;
use std::time::Duration;

use bevy::prelude::*;

/// Brings a frame after the latest wait that it was set to.
#[derive(Resource)]
pub struct Alarm(Sender<Duration>);

impl Alarm {
    pub fn new(waker: Waker) -> Self {
        let (alarm, settings) = channel();
        std::thread::spawn(move || ring(&settings, &waker));
        Self(alarm)
    }

    pub fn set(&self, wait: Duration) {
        // The thread ends only with the event loop.
        let _ = self.0.send(wait);
    }
}

fn ring(settings: &Receiver<Duration>, waker: &Waker) {
    let mut wait = Duration::MAX;
    loop {
        wait = match settings.recv_timeout(wait) {
            Ok(wait) => wait,
            Err(RecvTimeoutError::Timeout) => {
                waker.wake_by_ref();
                Duration::MAX
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
    }
}
