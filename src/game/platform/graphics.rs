//! Choosing the graphics back end.
//!
//! One can fail at any point up to its first frames, and Bevy cannot then take up another. The
//! program therefore starts itself again, with the next.

use std::env;
use std::process::Command;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::{Backends, MemoryHints, RenderCreation, WgpuSettings};
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;

const BACK_ENDS: &[Backends] = if cfg!(windows) {
    &[Backends::DX12, Backends::VULKAN, Backends::GL]
} else if cfg!(target_os = "macos") {
    &[Backends::METAL]
} else {
    &[Backends::VULKAN, Backends::GL]
};
/// The variable that tells the program how many have failed.
const FAILED: &str = "RUNOUT_FAILED_BACK_ENDS";
/// By default the adapter's memory is taken in blocks of 128 MB, far more than a table needs.
const MEMORY_HINTS: MemoryHints = MemoryHints::MemoryUsage;

fn failed() -> usize {
    env::var(FAILED)
        .ok()
        .and_then(|count| count.parse().ok())
        .unwrap_or(0)
        .min(BACK_ENDS.len() - 1)
}

/// `WGPU_BACKEND` overrules the list.
pub fn back_end() -> Backends {
    Backends::from_env().unwrap_or(BACK_ENDS[failed()])
}

/// Returns only if there is no other to try.
pub fn start_again_with_next() {
    let is_another = Backends::from_env().is_none() && failed() + 1 < BACK_ENDS.len();
    let Some(mut again) = env::current_exe()
        .ok()
        .filter(|_| is_another)
        .map(Command::new)
    else {
        return;
    };
    again
        .args(env::args_os().skip(1))
        .env(FAILED, (failed() + 1).to_string());
    #[cfg(unix)]
    let _ = std::os::unix::process::CommandExt::exec(&mut again);
    #[cfg(not(unix))]
    if again.spawn().is_ok() {
        std::process::exit(0);
    }
}

pub fn plugin(app: &mut App) {
    let render_creation = match back_end() {
        Backends::GL => open_gl(app.world().resource()).expect("OpenGL gives no device"),
        backends => WgpuSettings {
            backends: Some(backends),
            memory_hints: MEMORY_HINTS,
            ..default()
        }
        .into(),
    };
    // A game that sleeps when idle needs each frame complete.
    app.add_plugins(RenderPlugin {
        synchronous_pipeline_compilation: true,
        render_creation,
        ..default()
    });
}

/// Bevy would give it no display, without which it is found and then cannot draw to the window.
fn open_gl(display: &DisplayHandleWrapper) -> Result<RenderCreation> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends: Backends::GL,
        ..wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.0.clone()))
    });
    let adapter = block_on(instance.request_adapter(&default()))?;
    let (device, queue) = block_on(adapter.request_device(&wgpu::DeviceDescriptor {
        required_features: adapter.features()
            & wgpu::Features::TEXTURE_ADAPTER_SPECIFIC_FORMAT_FEATURES,
        required_limits: adapter.limits(),
        memory_hints: MEMORY_HINTS,
        ..default()
    }))?;
    Ok(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
