//! The table and its room are drawn once and kept, until they or the camera change. Each frame
//! starts from a copy of that picture, and draws only what moves.
//!
//! Every material is in Bevy's sorted phase, and its depth bias says which part it belongs to.

mod draft;
mod pass;
mod surface;

use bevy::core_pipeline::{Core2d, Core2dSystems};
use bevy::ecs::schedule::ScheduleCleanupPolicy;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::extract_resource::{ExtractResource, ExtractResourcePlugin};
use bevy_egui::EguiPostUpdateSet;

use super::camera::Fidelity;
use crate::game::platform::Wake;
use crate::game::ui::{Eye, Screen};

/// The depth bias of the backdrop's first layer. Everything with a sort key under [`END`] is in it.
pub(super) const START: f32 = -2000.0;
const END: f32 = -1000.0;
/// Seconds for which the eye must rest before a draft is drawn in full. A hand that is aiming
/// pauses for less.
const REST_BEFORE_SHARPENING: f32 = 0.2;

/// What the game asks of this frame's backdrop.
#[derive(Resource, ExtractResource, Clone, Default)]
struct BackdropRequest {
    /// The pixels that no bar or panel covers.
    area: URect,
    is_draft: bool,
}

/// Tells whether the eye has moved lately.
#[derive(Default)]
struct EyeWatch {
    eye: Option<Eye>,
    rest: Option<Timer>,
}

impl EyeWatch {
    /// A change of view is a cut, and no movement.
    fn is_moving(&mut self, eye: Option<Eye>, time: &Time<Real>, wake: &mut Wake) -> bool {
        self.rest.take_if(|rest| wake.tick(rest, time));
        match (std::mem::replace(&mut self.eye, eye), eye) {
            (Some(before), Some(now)) if before != now => {
                self.rest = Some(Timer::from_seconds(REST_BEFORE_SHARPENING, TimerMode::Once));
                wake.after(REST_BEFORE_SHARPENING);
            }
            (_, None) => self.rest = None,
            _ => {}
        }
        self.rest.is_some()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BackdropRequest>()
        .add_plugins((
            ExtractResourcePlugin::<BackdropRequest>::default(),
            draft::plugin,
        ))
        .add_systems(PostUpdate, request.after(EguiPostUpdateSet::EndPass));
    let (renderer, main_pass) = (app.sub_app_mut(RenderApp), Core2dSystems::MainPass);
    let only_systems = ScheduleCleanupPolicy::RemoveSystemsOnly;
    renderer
        .remove_systems_in_set(Core2d, main_pass.clone(), only_systems)
        .expect("Bevy has a main pass");
    renderer.add_systems(Core2d, pass::draw_scene.in_set(main_pass));
}

fn request(
    screen: Res<Screen>,
    fidelity: Fidelity,
    time: Res<Time<Real>>,
    mut wake: ResMut<Wake>,
    mut request: ResMut<BackdropRequest>,
    mut watch: Local<EyeWatch>,
) {
    let eye = screen.lens().filter(|_| fidelity.is_low()).map(|it| it.eye);
    // A panel's edge is smoothed, and shows a little of what is under it.
    let area = screen.table_area().expand(2.0) * screen.ctx().pixels_per_point();
    let [min, max] = [area.min, area.max].map(|it| Vec2::new(it.x, it.y).as_uvec2());
    *request = BackdropRequest {
        area: URect { min, max },
        is_draft: watch.is_moving(eye, &time, &mut wake),
    };
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_moving_eye_gets_drafts_and_then_a_frame_to_sharpen_them() {
        let (mut watch, mut time) = (EyeWatch::default(), Time::<Real>::default());
        time.advance_by(Duration::from_millis(150));
        let mut frame = |x: Option<f32>| {
            let mut wake = Wake::default();
            let eye = x.map(|x| Eye {
                position: Vec3::X * x,
                rotation: Quat::IDENTITY,
                tan_half_fov: 0.3,
            });
            let is_moving = watch.is_moving(eye, &time, &mut wake);
            assert!(!is_moving || wake.take_wait().is_some());
            is_moving
        };
        let places = [Some(0.0), Some(1.0), Some(1.0), Some(1.0), Some(2.0), None];
        assert_eq!(
            places.map(&mut frame),
            [false, true, true, false, true, false]
        );
    }
}
