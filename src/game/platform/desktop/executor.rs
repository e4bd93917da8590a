//! A frame's systems are many and small, and handing them to other threads costs more than they do.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::render::RenderApp;

/// It must come after whatever adds a schedule.
pub fn plugin(app: &mut App) {
    run_in_one_thread(app.world_mut());
    // A Mac makes surfaces only on the main thread, which only the other executor can reach.
    if !cfg!(target_os = "macos") {
        run_in_one_thread(app.sub_app_mut(RenderApp).world_mut());
    }
}

fn run_in_one_thread(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
