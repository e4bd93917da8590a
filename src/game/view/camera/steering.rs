//! The gestures that move the camera.

use bevy::math::DVec2;
use bevy::prelude::*;

use super::{CameraSubject, Viewpoint};
use crate::game::controls::{Control, CueOnTable, Gesture, Gestures, POINTS_PER_DEGREE};
use crate::game::mode::Mode;
use crate::game::platform::Settings;
use crate::game::table::{Playback, outer_size};
use crate::game::ui::Screen;

const ZOOM_STEP: f32 = 1.19;
const MOST_OVERHEAD_ZOOM: f32 = 6.0;
const ZOOMS: [f32; 2] = [0.7, 3.0];
/// In steps, for a click that zooms in.
const QUICK_ZOOM: f64 = 5.0;
/// Shares of the eye's range, for a key's step and for each degree of a drag.
const HEIGHT_STEP: f32 = 0.12;
const HEIGHT_PER_DEGREE: f32 = 0.022;
/// What a step of the arrows or a stick is worth while looking round.
const DEGREES_PER_STEP: f64 = 0.3;
const ZOOM_PER_TIP_STEP: f64 = 0.4;

pub(super) fn steer(
    subject: CameraSubject,
    table: CueOnTable,
    screen: Res<Screen>,
    playback: Res<Playback>,
    mut viewpoint: ResMut<Viewpoint>,
    mut settings: ResMut<Settings>,
    mut gestures: ResMut<Gestures>,
) {
    let (is_overhead, cue, pointer) = (screen.is_overhead(), &table.cue, &subject.pointer);
    let mut turn = 0.0;
    gestures.intercept(|gesture| {
        let is_looking = viewpoint.is_looking_round;
        match gesture {
            Gesture::SwitchView if **subject.mode != Mode::Lab => {
                settings.switch_view();
                viewpoint.is_looking_round = false;
            }
            Gesture::LookRound if !playback.is_running() && !cue.is_drawn_back() => {
                viewpoint.is_looking_round ^= true
            }
            Gesture::Pull(_) if is_looking => viewpoint.is_looking_round = false,
            Gesture::Press(_) | Gesture::Back | Gesture::Cancel if is_looking => {
                viewpoint.is_looking_round = false;
                // A click on the table still places or aims from there; it is too short to shoot.
                return !matches!(gesture, Gesture::Press(Some(_))) || cue.power_set;
            }
            Gesture::RaiseEye(steps) => viewpoint.raise(steps as f32 * HEIGHT_STEP),
            Gesture::Zoom(steps) => viewpoint.zoom_by(steps, is_overhead, pointer.at),
            Gesture::NudgeTip(steps) if is_looking => {
                viewpoint.zoom_by(steps.y * ZOOM_PER_TIP_STEP, is_overhead, None)
            }
            Gesture::ZoomOrFit if viewpoint.overhead_zoom * viewpoint.zoom != 1.0 => {
                (viewpoint.overhead_zoom, viewpoint.zoom) = (1.0, 1.0)
            }
            Gesture::ZoomOrFit => viewpoint.zoom_by(QUICK_ZOOM, is_overhead, pointer.at),
            Gesture::Drag(degrees)
                if !is_overhead && viewpoint.is_down && *table.control == Control::Aim =>
            {
                turn -= degrees.x / f64::from(viewpoint.zoom);
                // The hand that turns the cue is never quite level.
                if degrees.y.abs() > 2.0 * degrees.x.abs() {
                    viewpoint.drag(degrees.with_x(0.0), &screen);
                }
            }
            Gesture::Drag(degrees) => viewpoint.drag(degrees, &screen),
            Gesture::Steer(steps) if is_looking => {
                viewpoint.drag(steps * DVec2::new(-1.0, 1.0) * DEGREES_PER_STEP, &screen)
            }
            _ => return false,
        }
        true
    });
    if turn != 0.0 {
        gestures.push(Gesture::Turn(turn));
    }
    let reach = outer_size(&table.field.table) / 2.0 * (1.0 - 1.0 / viewpoint.overhead_zoom);
    viewpoint.pan = viewpoint.pan.clamp(-reach, reach);
}

impl Viewpoint {
    fn raise(&mut self, share: f32) {
        let height = if self.is_down {
            &mut self.height_down
        } else {
            &mut self.height_standing
        };
        *height = (*height + share).clamp(0.0, 1.0);
    }

    /// Overhead, the place `about` stays where it is in the window.
    fn zoom_by(&mut self, steps: f64, is_overhead: bool, about: Option<DVec2>) {
        let factor = ZOOM_STEP.powf(steps as f32);
        if !is_overhead {
            self.zoom = (self.zoom * factor).clamp(ZOOMS[0], ZOOMS[1]);
            return;
        }
        let zoom = (self.overhead_zoom * factor).clamp(1.0, MOST_OVERHEAD_ZOOM);
        let unpanned = (self.pan == Vec2::ZERO).then_some(self.behind.ball);
        let about = about.map(DVec2::as_vec2).or(unpanned).unwrap_or(self.pan);
        self.pan = about + (self.pan - about) * self.overhead_zoom / zoom;
        self.overhead_zoom = zoom;
    }

    fn drag(&mut self, degrees: DVec2, screen: &Screen) {
        if screen.is_overhead() {
            let points = (degrees * POINTS_PER_DEGREE).as_vec2();
            let moved = screen.overhead_turn() * Vec3::new(-points.x, points.y, 0.0);
            self.pan += moved.xy() / screen.length(1.0);
        } else {
            // Walking round a table covers more than turning a cue does.
            self.walked -= 3.0 * degrees.x.to_radians() as f32;
            self.raise(degrees.y as f32 * HEIGHT_PER_DEGREE);
        }
    }
}
