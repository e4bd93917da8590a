//! Every sound, added up in one endless source.
//!
//! Rodio plays the start of each new source at the wrong rate, which is all there is of a click, and
//! adds sources up with no limit. So pitch and level are set here.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::audio::{ChannelCount, Decodable, SampleRate, Source};
use bevy::prelude::*;

use super::synthesis::{Clip, SAMPLE_RATE};

/// With no sound device nothing takes them, and those past this many are dropped.
const MOST_WAITING: usize = 64;
/// New voices start every so many samples, which is 1.5 ms.
const BLOCK: usize = 64;
/// The mix is left as it is up to this level, and bent from there toward the ceiling.
const KNEE: f32 = 0.6;
const CEILING: f32 = 0.98;

pub(super) struct Voice {
    pub clip: Clip,
    pub volume: f32,
    /// 2 is an octave up.
    pub speed: f32,
}

#[derive(Asset, TypePath)]
pub(super) struct Mixer(Arc<Mutex<Receiver<Voice>>>);

impl Mixer {
    pub fn new() -> (Self, SyncSender<Voice>) {
        let (starter, waiting) = sync_channel(MOST_WAITING);
        (Self(Arc::new(waiting.into())), starter)
    }
}

pub(super) struct Mix {
    waiting: Arc<Mutex<Receiver<Voice>>>,
    /// Each with the samples that it has played.
    playing: Vec<(Voice, u32)>,
    into_block: usize,
}

impl Decodable for Mixer {
    type Decoder = Mix;

    fn decoder(&self) -> Mix {
        Mix {
            waiting: self.0.clone(),
            playing: Vec::with_capacity(MOST_WAITING),
            into_block: 0,
        }
    }
}

impl Iterator for Mix {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.into_block == 0 {
            self.playing
                .extend(self.waiting.lock().ok()?.try_iter().map(|voice| (voice, 0)));
        }
        self.into_block = (self.into_block + 1) % BLOCK;
        let mut sum = 0.0;
        self.playing.retain_mut(|(voice, played)| {
            let sample = voice.clip.at(*played as f32 * voice.speed);
            *played += 1;
            sample
                .inspect(|sample| sum += voice.volume * sample)
                .is_some()
        });
        Some(limited(sum))
    }
}

fn limited(sample: f32) -> f32 {
    let (over, room) = (sample.abs() - KNEE, CEILING - KNEE);
    if over > 0.0 {
        (KNEE + room * (over / room).tanh()).copysign(sample)
    } else {
        sample
    }
}

impl Source for Mix {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
