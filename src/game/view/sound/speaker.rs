//! Playing sounds through kira, on whichever device the system has at the time.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use kira::effect::compressor::CompressorBuilder;
use kira::effect::reverb::ReverbBuilder;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels, Mix, Tween};

use super::acoustics::Acoustics;
use super::output::Output;
use crate::game::platform::Venue;

/// How often the device is looked at.
pub(super) const DEVICE_CHECK: Duration = Duration::from_secs(1);
/// An open device costs some of a core even in silence, so it is closed after so many looks with no
/// request. The room's noise fades in the last of them.
pub(super) const CHECKS_AWAKE: u8 = 15;
/// Sounds start on multiples of so many samples, which is 1.5 ms.
const BLOCK: usize = 64;
/// The mix is held to about this level, in decibels.
const CEILING: f64 = -2.0;
/// Too quiet to hear. In true silence the echo would decay to subnormal numbers, which are slow.
const FAINTEST: Decibels = Decibels(-59.0);
const FADE: Duration = Duration::from_millis(600);

pub(super) enum Request {
    Play(Box<StaticSoundData>),
    Enter(Surroundings),
    /// Somebody is playing, so a sound may follow.
    StayAwake,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Surroundings {
    pub venue: Venue,
    /// Of the room's own noise, as an amplitude.
    pub volume: f32,
}

pub(super) struct Speaker<O: Output> {
    /// None while there is no device, or it sleeps.
    pub(super) manager: Option<AudioManager<O>>,
    surroundings: Surroundings,
    /// It is slow to make, and is kept while the speaker sleeps.
    room_noise: Option<StaticSoundData>,
    playing_noise: Option<StaticSoundHandle>,
    checks_until_sleep: u8,
}

pub(super) fn decibels(amplitude: f32) -> Decibels {
    Decibels((20.0 * amplitude.log10()).max(FAINTEST.0))
}

impl<O: Output> Speaker<O> {
    pub fn new() -> Self {
        Self {
            manager: None,
            surroundings: Surroundings::default(),
            room_noise: None,
            playing_noise: None,
            checks_until_sleep: 0,
        }
    }

    /// Until the game ends. Opening a device can take long, so this has a thread of its own.
    pub fn serve(mut self, requests: &Receiver<Request>) {
        let mut checked = Instant::now();
        loop {
            let wait = match self.checks_until_sleep {
                0 => Duration::MAX,
                _ => DEVICE_CHECK,
            };
            match requests.recv_timeout(wait) {
                Ok(request) => self.handle(request),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            if checked.elapsed() >= DEVICE_CHECK {
                self.check_device();
                checked = Instant::now();
            }
        }
    }

    pub fn handle(&mut self, request: Request) {
        let before = self.surroundings;
        if let Request::Enter(surroundings) = request {
            self.surroundings = surroundings;
        }
        let has_moved = self.surroundings.venue != before.venue;
        if has_moved {
            self.room_noise = Acoustics::of(self.surroundings.venue).map(Acoustics::noise);
        }
        let checks_left = std::mem::replace(&mut self.checks_until_sleep, CHECKS_AWAKE);
        if has_moved || checks_left == 0 {
            self.open();
        } else if self.surroundings != before || checks_left == 1 {
            self.fade_noise_to(self.surroundings.volume);
        }
        if let (Request::Play(sound), Some(manager)) = (request, &mut self.manager) {
            // It fails only with more sounds at once than can be told apart.
            let _ = manager.play(*sound);
        }
    }

    pub fn check_device(&mut self) {
        self.checks_until_sleep = self.checks_until_sleep.saturating_sub(1);
        let is_current = (self.manager.as_mut()).is_some_and(|it| it.backend_mut().is_current());
        match self.checks_until_sleep {
            0 => self.close(),
            1 => self.fade_noise_to(0.0),
            _ if !is_current => self.open(),
            _ => {}
        }
    }

    fn fade_noise_to(&mut self, volume: f32) {
        if let Some(noise) = &mut self.playing_noise {
            noise.set_volume(decibels(volume), fade());
        }
    }

    fn close(&mut self) {
        (self.manager, self.playing_noise) = (None, None);
    }

    fn open(&mut self) {
        // Some devices take only one stream.
        self.close();
        let mut track = MainTrackBuilder::new();
        if let Some(room) = Acoustics::of(self.surroundings.venue) {
            let echo = ReverbBuilder::new().feedback(room.echo_length);
            track.add_effect(echo.damping(room.damping).mix(Mix(room.echo_share)));
        }
        let limiter = CompressorBuilder::new().threshold(CEILING).ratio(20.0);
        track.add_effect(limiter.attack_duration(Duration::ZERO));
        let settings = AudioManagerSettings {
            capacities: Default::default(),
            main_track_builder: track,
            internal_buffer_size: BLOCK,
            backend_settings: (),
        };
        self.manager = AudioManager::new(settings).ok();
        if let (Some(manager), Some(noise)) = (&mut self.manager, &self.room_noise) {
            let noise = noise.loop_region(..).fade_in_tween(fade());
            let noise = noise.volume(decibels(self.surroundings.volume));
            self.playing_noise = manager.play(noise).ok();
        }
    }
}

fn fade() -> Tween {
    Tween {
        duration: FADE,
        ..Tween::default()
    }
}
