//! The shot being watched, and the balls at any moment of it.

use std::sync::Arc;

use super::Request;
use crate::game::prelude::*;
use crate::game::world::{Anchor, Orientation, Slot};

/// Shot seconds for each real one.
pub(super) const RATES: [f64; 4] = [0.05, 0.2, 0.5, 1.0];
const SECONDS_PER_STEP: f64 = 0.01;
/// A sleeping window's first frame is long, and must not skip the stroke, in seconds.
const LONGEST_FRAME: f64 = 0.1;

#[derive(Resource)]
pub(super) struct Film {
    pub(super) index: usize,
    pub(super) rate: f64,
    pub(super) tracks: bool,
    shot: Arc<(Venue, ShotFinished)>,
    time: f64,
    /// The time that the balls stand at.
    posed: f64,
    playing: bool,
}

impl Film {
    pub(super) fn of(index: usize, shot: Arc<(Venue, ShotFinished)>) -> Self {
        Self {
            index,
            rate: 1.0,
            tracks: true,
            shot,
            time: 0.0,
            posed: 0.0,
            playing: true,
        }
    }

    pub(super) fn change_to(&mut self, index: usize, shot: Arc<(Venue, ShotFinished)>) {
        *self = Self {
            rate: self.rate,
            tracks: self.tracks,
            ..Self::of(index, shot)
        };
    }

    pub(super) fn set_out(&self, commands: &mut Commands) {
        commands.set_table(self.venue().table.clone(), self.venue().equipment);
        commands.set_balls(self.balls());
    }

    pub(super) fn venue(&self) -> &Venue {
        &self.shot.0
    }

    pub(super) fn shot(&self) -> &ShotFinished {
        &self.shot.1
    }

    /// As they stood before the stroke.
    pub(super) fn balls(&self) -> Vec<(Face, Ball)> {
        std::iter::zip(self.shot().faces.clone(), self.shot().start.clone()).collect()
    }

    /// Seconds until the last ball stops travelling. It may spin in place for much longer.
    pub(super) fn length(&self) -> f64 {
        let outcome = &self.shot().outcome;
        let last = outcome.events.last().filter(|_| outcome.at_rest);
        (last.map_or(outcome.duration, |event| event.time)).max(SECONDS_PER_STEP)
    }

    pub(super) fn time(&self) -> f64 {
        self.time
    }

    pub(super) fn is_playing(&self) -> bool {
        self.playing
    }

    pub(super) fn scrub_to(&mut self, time: f64) {
        (self.time, self.playing) = (time.clamp(0.0, self.length()), false);
    }

    pub(super) fn play_or_pause(&mut self) {
        self.playing ^= true;
        if self.playing && self.time >= self.length() {
            self.time = 0.0;
        }
    }

    fn change_rate(&mut self, notches: isize) {
        let notch = RATES.iter().position(|&rate| rate == self.rate);
        let notch = notch.unwrap_or(0).saturating_add_signed(notches);
        self.rate = RATES[notch.min(RATES.len() - 1)];
    }
}

/// Takes every gesture, as the cue is not there to have them.
pub(super) fn steer(
    mut gestures: ResMut<Gestures>,
    mut film: ResMut<Film>,
    mut requests: MessageWriter<Request>,
) {
    gestures.intercept(|gesture| {
        let now = film.time;
        match gesture {
            Gesture::Press(_) => film.play_or_pause(),
            Gesture::Back | Gesture::Cancel => _ = requests.write(Request::OpenOrClose),
            Gesture::Wheel(notches) => film.scrub_to(now + notches * SECONDS_PER_STEP),
            Gesture::Steer(steps) if steps.x != 0.0 => {
                film.scrub_to(now + steps.x * SECONDS_PER_STEP);
            }
            Gesture::Raise(steps) if steps.abs() == 1.0 => film.change_rate(steps as isize),
            _ => {}
        }
        true
    });
}

pub(super) fn pose(
    balls: Query<(Entity, &Slot, &mut Position, &mut Orientation, Has<Down>)>,
    (clock, mut wake): (Res<Time>, ResMut<Wake>),
    mut film: ResMut<Film>,
    mut impacts: MessageWriter<Impact>,
    mut commands: Commands,
) {
    if film.playing {
        wake.now();
        let (from, seconds) = (film.time, clock.delta_secs_f64().min(LONGEST_FRAME));
        film.time = (from + seconds * film.rate).min(film.length());
        film.playing = film.time < film.length();
        let events = film.shot().outcome.events.iter();
        let heard = events.filter(|event| (from..film.time).contains(&event.time));
        impacts.write_batch(heard.cloned().map(Impact));
    }

    let (time, outcome) = (film.time, &film.shot().outcome);
    for (entity, &Slot(ball), mut position, mut paint, down) in balls {
        let motion = outcome.motion_at(ball, time);
        position.set_if_neq(Position(motion.at(time).position));
        let spin = outcome.ball_at(ball, time.midpoint(film.posed)).spin;
        let turn = Quat::from_scaled_axis((spin * (time - film.posed)).as_vec3());
        paint.rotation = (turn * paint.rotation).normalize();
        match (motion.phase.is_on_table(), down) {
            (false, false) => _ = commands.entity(entity).insert((Anchor(*motion), Down)),
            (true, true) => _ = commands.entity(entity).remove::<Down>(),
            _ => {}
        }
    }
    film.posed = time;
}
