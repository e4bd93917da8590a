//! Timing a button or a move by when it arrives, and not by the frame that first sees it.
//!
//! Winit gives events no time. But frames are drawn on another thread, and none starts here until
//! that thread is free. This one therefore waits in the event loop, where it hears a button at
//! once, however long the drawing takes.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::pipelined_rendering::RenderExtractApp;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::time::TimeReceiver;
use bevy::window::RequestRedraw;

use super::Alarm;
use crate::game::platform::Wake;
use crate::game::platform::arrival_times::{ArrivalTimes, lock};

/// A renderer that is busy for longer may be waiting for this thread, as on a Mac after a resize.
const PATIENCE: Duration = Duration::from_millis(250);

#[derive(Resource, Clone, Default)]
struct FrameGate(Arc<Mutex<Renderer>>);

#[derive(Default)]
struct Renderer {
    busy_since: Option<Instant>,
    /// A frame was held back for it.
    is_awaited: bool,
}

/// Whether this turn of the event loop made a frame.
#[derive(Resource)]
struct HasFrame(bool);

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct GatedMain;

pub fn plugin(app: &mut App) {
    let (gate, waker) = (FrameGate::default(), app.world().resource::<Wake>().waker());
    // With it, the first frame after a sleep would take the time at which the sleep began.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.insert_resource(gate.clone())
        .add_systems(GatedMain, run_frame_if_free);
    app.main_mut().update_schedule = Some(GatedMain.intern());

    let extraction = app.sub_app_mut(RenderExtractApp);
    if let Some(mut extract) = extraction.take_extract() {
        extraction.set_extract(move |game, own| {
            if game.resource::<HasFrame>().0 {
                extract(game, own);
            }
        });
    }
    let times = app.world().resource::<ArrivalTimes>().clone();
    let set_free = move || {
        let renderer = std::mem::take(&mut *lock(&gate.0));
        if let Some(since) = renderer.busy_since {
            times.note_frame(since.elapsed());
        }
        if renderer.is_awaited {
            waker.wake_by_ref();
        }
    };
    app.sub_app_mut(RenderApp)
        .add_systems(Render, set_free.in_set(RenderSystems::PostCleanup));
}

fn run_frame_if_free(world: &mut World) {
    let now = Instant::now();
    // It fails only if a resource is missing.
    let _ = world.run_system_cached_with(ArrivalTimes::note_arrivals, now);
    let mut renderer = lock(&world.resource::<FrameGate>().0);
    let is_free = renderer
        .busy_since
        .is_none_or(|since| now - since >= PATIENCE);
    renderer.is_awaited = !is_free;
    if is_free {
        renderer.busy_since = Some(now);
    }
    drop(renderer);
    world.insert_resource(HasFrame(is_free));
    // Winit reads these after every turn. Left in place, they would bring turns without a pause.
    world.resource_mut::<Messages<RequestRedraw>>().clear();
    match is_free {
        true => world.run_schedule(Main),
        false => world.resource::<Alarm>().set(PATIENCE),
    }
}
