//! The shot clock. Each side times both players, and gives up only its own player's turn.

use std::time::Duration;

use bevy::prelude::*;

use super::Online;
use crate::game::modes::matches::MatchScreen;
use crate::game::platform::Wake;
use crate::game::step::Step;
use crate::matches::{Action, Due};
use crate::online::{Move, Status};

/// A longer frame means that the machine slept, which is no fault of the player's.
const LONGEST_FRAME: Duration = Duration::from_secs(2);

/// With the step that it times. It starts afresh when a lost link comes back.
#[derive(Resource, Default)]
pub(super) struct ShotClock(Option<(u64, Timer)>);

impl ShotClock {
    pub fn seconds_left(&self) -> Option<u32> {
        self.0
            .as_ref()
            .map(|(_, timer)| timer.remaining_secs().ceil() as u32)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShotClock>()
        .add_systems(Update, tick.in_set(Step::View));
}

fn tick(
    (mut online, mut clock): (ResMut<Online>, ResMut<ShotClock>),
    (screen, next): (Option<Res<State<MatchScreen>>>, Res<NextState<MatchScreen>>),
    (time, mut wake): (Res<Time<Real>>, ResMut<Wake>),
) {
    let is_rolling = screen.is_some_and(|it| **it == MatchScreen::Rolling)
        || !matches!(*next, NextState::Unchanged);
    let is_shown = online.arrivals.is_empty() && !is_rolling;
    let timed = online
        .meeting
        .as_mut()
        .filter(|it| *it.status() == Status::Connected)
        .and_then(|meeting| {
            let session = meeting.session();
            let Due::Shot(player) = session.current()?.due() else {
                return None;
            };
            Some((
                session.offer()?.shot_clock?,
                session.steps(),
                player == session.own(),
                meeting,
            ))
        });
    let Some((seconds, step, is_own, meeting)) = timed else {
        return clock.0 = None;
    };
    match clock.0.as_mut().filter(|(timed, _)| *timed == step) {
        None => {
            clock.0 = is_shown.then(|| {
                (
                    step,
                    Timer::new(Duration::from_secs(seconds.into()), TimerMode::Once),
                )
            })
        }
        Some((_, timer)) => {
            if timer.tick(time.delta().min(LONGEST_FRAME)).just_finished() && is_own {
                // It is refused if the stroke was made in time.
                let _ = meeting.play(Move::Act(Action::RunOutOfTime, None));
            }
        }
    }
    if let Some((_, timer)) = clock.0.as_ref().filter(|(_, timer)| !timer.is_finished()) {
        wake.after(timer.remaining_secs().fract());
    }
}
