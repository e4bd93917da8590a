//! Each impact makes a sound as loud as it was hard, and each celebration a tune.

mod acoustics;
#[cfg(target_arch = "wasm32")]
mod on_page;
mod output;
mod speaker;
mod synthesis;
#[cfg(test)]
mod tests;

use std::sync::mpsc::{Sender, channel};
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use kira::sound::static_sound::StaticSoundData;

use crate::game::controls::Cue;
use crate::game::platform::{Appearance, Settings};
use crate::game::step::Step;
use crate::game::table::{Playback, ShotEvent, SimulationClock};
use crate::game::ui::Celebration;
use crate::physics::{EventKind, Stroke};
use acoustics::Acoustics;
use output::SystemOutput;
use speaker::{Request, Speaker, Surroundings, decibels};
use synthesis::Clips;

/// An impact at this speed plays at half volume, in m/s.
const HALF_VOLUME_SPEED: f32 = 2.0;
/// A ball that only topples in still falls the depth of the pocket.
const QUIETEST_DROP: f32 = 0.45;
const INAUDIBLE: f32 = 0.004;
/// A break has dozens of impacts within so many seconds, and only the loudest few can be told apart.
const MOMENT: f32 = 0.02;
const MOST_IN_A_MOMENT: usize = 4;
/// In seconds. After a longer frame, its first sounds come together.
const LONGEST_LAG: f32 = 0.1;
/// A combo's chime climbs this scale, in semitones.
const SCALE: [f32; 8] = [0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0, 12.0];
const TUNE_LOUDNESS: f32 = 0.6;

#[derive(Resource)]
struct Sounds {
    clips: Clips,
    speaker: Sender<Request>,
    /// The player's volume, as an amplitude.
    volume: f32,
    /// Impacts are heard this long after they happen, in seconds. It is a frame, as for the picture,
    /// and lets those of one frame keep their spacing.
    lag: f32,
}

pub fn plugin(app: &mut App) {
    let (speaker, requests) = channel();
    #[cfg(target_arch = "wasm32")]
    on_page::serve(app, Speaker::<SystemOutput>::new(), requests);
    #[cfg(not(target_arch = "wasm32"))]
    std::thread::spawn(move || Speaker::<SystemOutput>::new().serve(&requests));
    let systems = (follow_room, keep_awake, play_impacts, play_celebrations).chain();
    app.insert_resource(Sounds::new(speaker))
        .add_systems(Update, systems.in_set(Step::View));
}

/// A room is heard only while the window has the focus.
fn follow_room(
    (appearance, settings): (Res<Appearance>, Res<Settings>),
    window: Single<&Window>,
    mut sounds: ResMut<Sounds>,
    mut last: Local<Surroundings>,
) {
    sounds.volume = (f32::from(settings.volume) / 100.0).powi(2);
    let surroundings = Surroundings {
        venue: appearance.venue,
        volume: sounds.volume * f32::from(window.focused),
    };
    if std::mem::replace(&mut *last, surroundings) != surroundings {
        sounds.send(Request::Enter(surroundings));
    }
}

/// The device has to be open before the strike, whoever holds the cue.
fn keep_awake(
    mut input: MessageReader<WindowEvent>,
    cue: Res<Cue>,
    sounds: Res<Sounds>,
    mut last: Local<Stroke>,
) {
    let has_moved = std::mem::replace(&mut *last, cue.stroke) != cue.stroke;
    if (input.read().count() > 0 || has_moved) && sounds.volume > 0.0 {
        sounds.send(Request::StayAwake);
    }
}

fn play_impacts(
    mut impacts: MessageReader<ShotEvent>,
    (playback, time): (Res<Playback>, Res<Time>),
    clock: Res<SimulationClock>,
    mut sounds: ResMut<Sounds>,
) {
    let age = |impact: &ShotEvent| ((clock.now - impact.0.time) / playback.speed()) as f32;
    let aged = impacts.read().map(|impact| (impact, age(impact)));
    sounds.play_frame(aged, time.delta_secs());
}

fn play_celebrations(
    mut celebrations: MessageReader<Celebration>,
    appearance: Res<Appearance>,
    sounds: Res<Sounds>,
) {
    let has_audience = Acoustics::of(appearance.venue).is_some_and(|it| it.has_audience);
    for &celebration in celebrations.read() {
        let (clip, step) = match celebration {
            Celebration::Combo(count) => (&sounds.clips.chime, (count as usize).saturating_sub(2)),
            _ if has_audience => (&sounds.clips.applause, 0),
            Celebration::Win => (&sounds.clips.fanfare, 0),
            Celebration::Triumph => (&sounds.clips.fanfare, 3),
        };
        let speed = (SCALE[step.min(SCALE.len() - 1)] / 12.0).exp2();
        sounds.play(clip, TUNE_LOUDNESS, speed, 0.0);
    }
}

impl Sounds {
    fn new(speaker: Sender<Request>) -> Self {
        Self {
            clips: Clips::new(),
            speaker,
            volume: 1.0,
            lag: 0.0,
        }
    }

    /// Plays the impacts of a frame that took `seconds`. Each comes with its age at the frame's end.
    fn play_frame<'a>(
        &mut self,
        impacts: impl Iterator<Item = (&'a ShotEvent, f32)>,
        seconds: f32,
    ) {
        // It shrinks slowly, so that uneven frames make no uneven sound.
        self.lag = (0.98 * self.lag).max(seconds).min(LONGEST_LAG);
        let sound = |(ShotEvent(event), age): (&ShotEvent, f32)| {
            let speed = event.speed as f32;
            let loudness = speed / (speed + HALF_VOLUME_SPEED);
            let (clip, loudness) = match event.kind {
                EventKind::Stroke => (&self.clips.cue, loudness),
                EventKind::Ball => (&self.clips.click, loudness),
                EventKind::Cushion(_) | EventKind::Land => (&self.clips.thud, loudness),
                EventKind::Pocket(_) | EventKind::OffTable => {
                    (&self.clips.drop, loudness.max(QUIETEST_DROP))
                }
                _ => return None,
            };
            Some((clip, loudness, (self.lag - age.max(0.0)).max(0.0)))
        };
        let mut sounds = Vec::from_iter(impacts.filter_map(sound));
        for moment in sounds.chunk_by_mut(|a, b| (a.2 / MOMENT) as u32 == (b.2 / MOMENT) as u32) {
            moment.sort_by(|a, b| b.1.total_cmp(&a.1));
            for &(clip, loudness, delay) in moment.iter().take(MOST_IN_A_MOMENT) {
                // A harder impact is a shorter one, and so rings a little higher.
                self.play(clip, loudness, 0.88 + 0.24 * loudness, delay);
            }
        }
    }

    /// A `speed` of 2 is an octave up. The delay is in seconds.
    fn play(&self, clip: &StaticSoundData, loudness: f32, speed: f32, delay: f32) {
        let volume = loudness * self.volume;
        if volume > INAUDIBLE {
            let sound = clip
                .volume(decibels(volume))
                .playback_rate(f64::from(speed));
            let sound = sound.start_time(Duration::from_secs_f32(delay));
            self.send(Request::Play(sound.into()));
        }
    }

    fn send(&self, request: Request) {
        // The speaker's thread ends only with the game.
        let _ = self.speaker.send(request);
    }
}
