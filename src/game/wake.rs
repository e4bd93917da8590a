//! Drawing only when something happens: on input, while things move, or at a set time.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{
    EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent,
};
use bevy_egui::{EguiInput, EguiPreUpdateSet};

use super::prelude::*;

/// Frames drawn after the last activity, for messages and layout to settle.
const SETTLING_FRAMES: u8 = 3;
/// Plugging in a gamepad does not wake the window, so it looks this often, in seconds.
const LONGEST_SLEEP: f32 = 10.0;

/// When the next frame is needed. Systems ask anew in each frame.
#[derive(Resource)]
pub(super) struct Wake {
    seconds: f32,
}

impl Default for Wake {
    fn default() -> Self {
        let seconds = LONGEST_SLEEP;
        Self { seconds }
    }
}

impl Wake {
    pub(super) fn now(&mut self) {
        self.after(0.0);
    }

    pub(super) fn after(&mut self, seconds: f32) {
        self.seconds = self.seconds.min(seconds.max(0.0));
    }
}

#[derive(Resource)]
struct Alarm(Sender<Duration>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Wake>();
}

/// Winit redraws whenever its own wait changes, so the waiting is left to a thread.
pub(super) fn sleep_when_idle(app: &mut App) {
    let (alarm, settings) = mpsc::channel();
    let event_loop = EventLoopProxy::clone(app.world().resource::<EventLoopProxyWrapper>());
    std::thread::spawn(move || ring(&settings, &event_loop));
    let asleep = UpdateMode::reactive_low_power(Duration::MAX);
    app.insert_resource(Alarm(alarm))
        .insert_resource(WinitSettings {
            focused_mode: asleep,
            unfocused_mode: asleep,
        })
        .add_systems(
            PreUpdate,
            drop_unchanged_modifiers
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(Last, schedule_next_frame);
}

/// bevy_egui reports the modifier keys in every frame, and egui asks for a frame after any event.
fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut held: Local<egui::Modifiers>) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *held, now) != now,
        _ => true,
    });
}

fn ring(settings: &Receiver<Duration>, event_loop: &EventLoopProxy<WinitUserEvent>) {
    let mut wait = Duration::MAX;
    loop {
        wait = match settings.recv_timeout(wait) {
            Ok(wait) => wait,
            Err(RecvTimeoutError::Timeout) => match event_loop.send_event(WinitUserEvent::WakeUp) {
                Ok(()) => Duration::MAX,
                Err(_) => return,
            },
            Err(RecvTimeoutError::Disconnected) => return,
        };
    }
}

fn schedule_next_frame(
    mut wake: ResMut<Wake>,
    alarm: Res<Alarm>,
    control: Res<Control>,
    mut input: MessageReader<WindowEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut quiet_frames: Local<u8>,
) {
    let seconds = std::mem::take(&mut *wake).seconds;
    let active = input.read().count() > 0 || seconds == 0.0 || control.is_changed();
    *quiet_frames = if active {
        0
    } else {
        quiet_frames.saturating_add(1)
    };
    if *quiet_frames < SETTLING_FRAMES {
        redraw.write(RequestRedraw);
    } else {
        // The thread ends only with the event loop.
        let _ = alarm.0.send(Duration::from_secs_f32(seconds));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::TestGame;

    fn next_frame_in(game: &mut TestGame) -> f32 {
        game.insert_resource(Wake::default());
        game.update();
        game.get::<Wake>().seconds
    }

    #[test]
    fn every_mode_sleeps_when_nothing_moves() {
        for mode in Mode::all() {
            let mut game = TestGame::new(mode);
            game.world_mut().resource_mut::<Settings>().tips = false;
            game.tap(KeyCode::Enter);
            game.frames(60);
            assert_eq!(next_frame_in(&mut game), LONGEST_SLEEP, "{mode:?}");
            assert!(
                !game.get::<Screen>().ctx().has_requested_repaint(),
                "{mode:?}"
            );
        }
    }

    #[test]
    fn a_shot_asks_for_every_frame_and_the_tips_only_for_their_turn() {
        let mut game = TestGame::new(Mode::Classic);
        game.lay_out([-0.5, 0.0], &[[0.4, 0.3]]);
        assert!((1.0..3.0).contains(&next_frame_in(&mut game)));
        game.world_mut().write_message(Strike(Stroke {
            speed: 1.0,
            ..default()
        }));
        game.frames(5);
        assert_eq!(next_frame_in(&mut game), 0.0);
    }
}
