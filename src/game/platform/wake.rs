//! Drawing only when something happens: on input, while things move, or at a set time.

use std::sync::Arc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::tasks::Task;
use bevy::window::{RequestRedraw, WindowEvent, WindowOccluded};
use bevy::winit::{
    EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WINIT_WINDOWS, WinitSettings, WinitUserEvent,
};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use super::host::{self, Alarm};
use crate::jobs::Job;

/// Frames drawn after the last activity, for messages and layout to settle.
const SETTLING_FRAMES: u8 = 3;
/// In seconds: for all purposes, until something happens.
const LONGEST_SLEEP: f32 = 3600.0;
/// The least time between the frames of a window that nobody can see, in seconds.
const HIDDEN_FRAME: f32 = 1.0;

/// When the next frame is needed. Systems ask anew in each frame.
#[derive(Resource)]
pub struct Wake {
    seconds: f32,
    waker: Waker,
}

impl Default for Wake {
    fn default() -> Self {
        Self {
            seconds: LONGEST_SLEEP,
            waker: Waker::noop().clone(),
        }
    }
}

impl Wake {
    pub fn now(&mut self) {
        self.after(0.0);
    }

    pub fn after(&mut self, seconds: f32) {
        self.seconds = self.seconds.min(seconds.max(0.0));
    }

    /// Whether the timer has run out. If not, a frame comes when it does.
    pub fn tick(&mut self, timer: &mut Timer, time: &Time<Real>) -> bool {
        self.after(timer.tick(time.delta()).remaining_secs());
        timer.is_finished()
    }

    /// Starts a job on another thread or in a worker, for [`Self::finished`] or [`Self::collect`].
    pub(crate) fn start<J: Job>(&mut self, job: J) -> Task<J::Output> {
        self.now();
        host::spawn(job)
    }

    /// As [`Self::finished`], and a task that has finished is dropped.
    pub fn collect<T>(&mut self, task: &mut Option<Task<T>>) -> Option<T> {
        self.finished(task.as_mut()?).inspect(|_| *task = None)
    }

    /// The task's result, once. If it has none yet, a frame comes when it has.
    pub fn finished<T>(&mut self, task: &mut Task<T>) -> Option<T> {
        let Poll::Ready(result) =
            std::pin::Pin::new(task).poll(&mut Context::from_waker(&self.waker))
        else {
            return None;
        };
        self.now();
        Some(result)
    }

    /// Brings a frame, from any thread.
    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }
}

struct WindowWaker(std::sync::Mutex<EventLoopProxy<WinitUserEvent>>);

impl std::task::Wake for WindowWaker {
    fn wake(self: Arc<Self>) {
        // It fails only once the window has gone.
        let _ = self
            .0
            .lock()
            .map(|event_loop| event_loop.send_event(WinitUserEvent::WakeUp));
    }
}

/// Winit redraws whenever its own wait changes, so the waiting is left to an [`Alarm`].
pub fn sleep_when_idle(app: &mut App) {
    let event_loop = EventLoopProxy::clone(app.world().resource::<EventLoopProxyWrapper>());
    let waker = Waker::from(Arc::new(WindowWaker(event_loop.into())));
    app.world_mut().resource_mut::<Wake>().waker = waker.clone();
    let asleep = UpdateMode::reactive_low_power(Duration::MAX);
    app.insert_resource(Alarm::new(waker))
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
        .add_systems(Last, is_hidden.pipe(rest_camera).pipe(schedule_next_frame));
}

/// bevy_egui reports the modifier keys in every frame, and egui asks for a frame after any event.
fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut held: Local<egui::Modifiers>) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *held, now) != now,
        _ => true,
    });
}

/// Only some desktops say when a window is covered, and the others are asked whether it is minimised.
fn is_hidden(
    window: Option<Single<(Entity, &Window)>>,
    mut changes: MessageReader<WindowOccluded>,
    mut is_covered: Local<bool>,
    _: NonSendMarker,
) -> bool {
    *is_covered = changes
        .read()
        .last()
        .map_or(*is_covered, |change| change.occluded);
    let is_minimised =
        |entity| WINIT_WINDOWS.with_borrow(|windows| windows.get_window(entity)?.is_minimized());
    *is_covered || window.is_some_and(|it| !it.1.focused && is_minimised(it.0) == Some(true))
}

/// A hidden window's frames keep play and the link going, and draw nothing.
fn rest_camera(In(is_hidden): In<bool>, cameras: Query<&mut Camera>) -> bool {
    for camera in cameras {
        camera
            .map_unchanged(|it| &mut it.is_active)
            .set_if_neq(!is_hidden);
    }
    is_hidden
}

fn schedule_next_frame(
    In(is_hidden): In<bool>,
    mut wake: ResMut<Wake>,
    alarm: Res<Alarm>,
    mut input: MessageReader<WindowEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut quiet_frames: Local<u8>,
) {
    let seconds = std::mem::replace(&mut wake.seconds, LONGEST_SLEEP);
    let active = input.read().count() > 0 || seconds == 0.0;
    *quiet_frames = if active {
        0
    } else {
        quiet_frames.saturating_add(1)
    };
    let seconds = if is_hidden {
        seconds.max(HIDDEN_FRAME)
    } else {
        seconds
    };
    if *quiet_frames < SETTLING_FRAMES && !is_hidden {
        redraw.write(RequestRedraw);
    } else {
        alarm.set(Duration::from_secs_f32(seconds));
    }
}

#[cfg(test)]
impl Wake {
    /// The wait that has been asked for since this was last called, if any.
    pub fn take_wait(&mut self) -> Option<f32> {
        Some(std::mem::replace(&mut self.seconds, LONGEST_SLEEP))
            .filter(|&seconds| seconds < LONGEST_SLEEP)
    }
}
