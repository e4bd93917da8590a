//! Choosing the graphics back end.
//!
//! One can fail at any point up to its first frames, and Bevy cannot then take up another. The
//! program therefore starts itself again, with the next. It does the same if one has only a
//! software renderer and a later one has real hardware.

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

use crate::game::platform::graphics::is_software;

const BACK_ENDS: &[Backends] = if cfg!(windows) {
    &[Backends::DX12, Backends::VULKAN, Backends::GL]
} else if cfg!(target_os = "macos") {
    &[Backends::METAL]
} else {
    &[Backends::VULKAN, Backends::GL]
};
/// The variable that tells the program which are still to be tried, as digits that index the list.
const UNTRIED: &str = "RUNOUT_UNTRIED_BACK_ENDS";
/// By default the adapter's memory is taken in blocks of 128 MB, far more than a table needs.
const MEMORY_HINTS: MemoryHints = MemoryHints::MemoryUsage;

/// The one in use comes first.
fn untried() -> Vec<usize> {
    let digits = env::var(UNTRIED).unwrap_or_default();
    let named = digits
        .chars()
        .filter_map(|it| Some(it.to_digit(10)? as usize));
    let named = Vec::from_iter(named.filter(|&index| index < BACK_ENDS.len()));
    match named.is_empty() {
        true => (0..BACK_ENDS.len()).collect(),
        false => named,
    }
}

/// `WGPU_BACKEND` overrules the list.
pub fn back_end() -> Backends {
    Backends::from_env().unwrap_or(BACK_ENDS[untried()[0]])
}

/// Returns only if there is no other to try.
pub fn start_again_with_next() {
    start_again_with(&untried()[1..]);
}

/// Moves the first of the later ones that has hardware to the front. The software renderer stays in
/// the list, in case that one fails.
fn hardware_first(
    mut order: Vec<usize>,
    has_hardware: impl Fn(usize) -> bool,
) -> Option<Vec<usize>> {
    let found = (1..order.len()).find(|&place| has_hardware(order[place]))?;
    order[..=found].rotate_right(1);
    Some(order)
}

struct PreferHardware;

impl Plugin for PreferHardware {
    fn build(&self, _: &mut App) {}

    fn finish(&self, app: &mut App) {
        let world = app.world();
        let has_hardware = |index: usize| {
            let instance = instance(BACK_ENDS[index], world.resource());
            let adapters = block_on(instance.enumerate_adapters(BACK_ENDS[index]));
            adapters.iter().any(|it| !is_software(&it.get_info()))
        };
        if Backends::from_env().is_none()
            && is_software(world.resource::<RenderAdapterInfo>())
            && let Some(order) = hardware_first(untried(), has_hardware)
        {
            start_again_with(&order);
        }
    }
}

fn start_again_with(order: &[usize]) {
    let Some(mut again) = env::current_exe()
        .ok()
        .filter(|_| Backends::from_env().is_none() && !order.is_empty())
        .map(Command::new)
    else {
        return;
    };
    let digits = String::from_iter(order.iter().map(usize::to_string));
    again.args(env::args_os().skip(1)).env(UNTRIED, digits);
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
    })
    .add_plugins(PreferHardware);
}

fn instance(backends: Backends, display: &DisplayHandleWrapper) -> wgpu::Instance {
    wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends,
        ..wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.0.clone()))
    })
}

/// Bevy would give it no display, without which it is found and then cannot draw to the window.
fn open_gl(display: &DisplayHandleWrapper) -> Result<RenderCreation> {
    let instance = instance(Backends::GL, display);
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

#[cfg(test)]
mod tests {
    use super::hardware_first;

    #[test]
    fn hardware_comes_before_a_software_renderer_which_is_kept_to_fall_back_on() {
        let order = hardware_first(vec![0, 1, 2], |it| it == 2).unwrap();
        assert_eq!(order, [2, 0, 1]);
        assert_eq!(hardware_first(order[1..].to_vec(), |it| it == 2), None);
    }
}
