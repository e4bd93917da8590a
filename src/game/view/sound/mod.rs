//! Each impact makes a sound as loud as it was hard, and each celebration a tune.

mod mixer;
mod synthesis;
#[cfg(test)]
mod tests;

use std::sync::mpsc::SyncSender;

use bevy::audio::AddAudioSource;
use bevy::prelude::*;

use crate::game::platform::Settings;
use crate::game::step::Step;
use crate::game::table::ShotEvent;
use crate::game::ui::Celebration;
use crate::physics::EventKind;
use mixer::{Mixer, Voice};
use synthesis::Clip;

/// An impact at this speed plays at half volume, in m/s.
const HALF_VOLUME_SPEED: f32 = 2.0;
/// A ball that only topples in still falls the depth of the pocket.
const QUIETEST_DROP: f32 = 0.45;
const INAUDIBLE: f32 = 0.004;
/// A break has dozens of impacts in a frame, and only the loudest can be told apart.
const MOST_PER_FRAME: usize = 4;
/// A combo's chime climbs this scale, in semitones.
const SCALE: [f32; 8] = [0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0, 12.0];
const TUNE_LOUDNESS: f32 = 0.6;

struct Clips {
    cue: Clip,
    click: Clip,
    thud: Clip,
    drop: Clip,
    chime: Clip,
    fanfare: Clip,
}

impl Clips {
    fn new() -> Self {
        Self {
            cue: Clip::cue(),
            click: Clip::click(),
            thud: Clip::thud(),
            drop: Clip::drop(),
            chime: Clip::chime(),
            fanfare: Clip::fanfare(),
        }
    }
}

#[derive(Resource)]
struct Speaker {
    clips: Clips,
    starter: SyncSender<Voice>,
}

pub fn plugin(app: &mut App) {
    let (mixer, starter) = Mixer::new();
    let world = app.add_audio_source::<Mixer>().world_mut();
    let player = AudioPlayer(world.add_asset::<Mixer>(mixer));
    world.spawn(player);
    app.insert_resource(Speaker {
        clips: Clips::new(),
        starter,
    })
    .add_systems(Update, play.in_set(Step::View));
}

fn play(
    mut impacts: MessageReader<ShotEvent>,
    mut celebrations: MessageReader<Celebration>,
    speaker: Res<Speaker>,
    settings: Res<Settings>,
) {
    speaker.sound_impacts(impacts.read(), settings.volume);
    for &celebration in celebrations.read() {
        let (clip, step) = match celebration {
            Celebration::Combo(count) => (&speaker.clips.chime, (count as usize).saturating_sub(2)),
            Celebration::Win => (&speaker.clips.fanfare, 0),
            Celebration::Triumph => (&speaker.clips.fanfare, 3),
        };
        let speed = (SCALE[step.min(SCALE.len() - 1)] / 12.0).exp2();
        speaker.start(clip, TUNE_LOUDNESS, speed, settings.volume);
    }
}

impl Speaker {
    fn sound_impacts<'a>(&self, impacts: impl Iterator<Item = &'a ShotEvent>, percent: u8) {
        let sound = |ShotEvent(event): &ShotEvent| {
            let speed = event.speed as f32;
            let loudness = speed / (speed + HALF_VOLUME_SPEED);
            match event.kind {
                EventKind::Stroke => Some((&self.clips.cue, loudness)),
                EventKind::Ball => Some((&self.clips.click, loudness)),
                EventKind::Cushion(_) | EventKind::Land => Some((&self.clips.thud, loudness)),
                EventKind::Pocket(_) | EventKind::OffTable => {
                    Some((&self.clips.drop, loudness.max(QUIETEST_DROP)))
                }
                _ => None,
            }
        };
        let mut sounds: Vec<_> = impacts.filter_map(sound).collect();
        sounds.sort_by(|a, b| b.1.total_cmp(&a.1));
        for (clip, loudness) in sounds.into_iter().take(MOST_PER_FRAME) {
            // A harder impact is a shorter one, and so rings a little higher.
            self.start(clip, loudness, 0.88 + 0.24 * loudness, percent);
        }
    }

    fn start(&self, clip: &Clip, loudness: f32, speed: f32, percent: u8) {
        let volume = loudness * (f32::from(percent) / 100.0).powi(2);
        if volume > INAUDIBLE {
            let _ = self.starter.try_send(Voice {
                clip: clip.clone(),
                volume,
                speed,
            });
        }
    }
}
