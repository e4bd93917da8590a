//! Where the player looks from: overhead, down the cue, or standing back from the table.

mod minimap;
mod pose;
mod projection;
mod steering;
#[cfg(test)]
mod tests;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::game::controls::{CueOnTable, Pointer};
use crate::game::mode::Mode;
use crate::game::platform::{Settings, View, Wake};
use crate::game::step::Step;
use crate::game::table::{Playback, TableInPlay, outer_size};
use crate::game::ui::{Draw, Framing, Lens, Screen};
use crate::physics::Stroke;
use pose::CameraPose;

pub(super) use projection::{Fidelity, ROOM_LAYER, plugin as projection_plugin};

/// How quickly the camera closes on where it should be, in shares of the way a second.
const GETTING_DOWN: f32 = 9.0;
const RISING: f32 = 2.6;
/// Seconds for which a player stays down after the strike.
const STAYING_DOWN: f32 = 0.3;
/// The first frame after a sleep is long, and must not use up a glide, in seconds.
const LONGEST_FRAME: f32 = 0.15;

/// What the player has asked of the camera. Heights go from 0, the lowest, to 1.
#[derive(Resource, Clone, Debug, PartialEq)]
struct Viewpoint {
    overhead_zoom: f32,
    pan: Vec2,
    zoom: f32,
    height_down: f32,
    height_standing: f32,
    /// In radians from the line of the shot, while standing.
    walked: f32,
    /// The arrows and sticks move the camera, and not the cue.
    is_looking_round: bool,
    /// The latest shot that was lined up.
    behind: CameraStance,
    is_down: bool,
}

/// A shot to stand behind.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CameraStance {
    pub ball: Vec2,
    pub stroke: Stroke,
}

/// While this exists, the camera follows a recorded shot in place of the cue.
#[derive(Resource, PartialEq)]
pub struct ReplayCamera {
    pub stance: CameraStance,
    /// Since the strike.
    pub seconds: f32,
}

impl Default for Viewpoint {
    fn default() -> Self {
        Self {
            overhead_zoom: 1.0,
            pan: Vec2::ZERO,
            zoom: 1.0,
            height_down: 0.35,
            height_standing: 0.6,
            walked: 0.0,
            is_looking_round: false,
            behind: default(),
            is_down: false,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let follow = (follow_cue_or_replay, glide).chain().in_set(Step::View);
    app.init_resource::<Viewpoint>()
        .add_systems(Update, (steering::steer.in_set(Step::Look), follow))
        .add_systems(EguiPrimaryContextPass, minimap::draw.in_set(Draw::Overlay));
    for mode in Mode::all() {
        app.add_systems(OnExit(mode), |mut viewpoint: ResMut<Viewpoint>| {
            *viewpoint = Viewpoint {
                height_down: viewpoint.height_down,
                ..default()
            };
        });
    }
}

fn follow_cue_or_replay(
    table: CueOnTable,
    playback: Res<Playback>,
    replay: Option<Res<ReplayCamera>>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut viewpoint: ResMut<Viewpoint>,
    mut since_strike: Local<f32>,
) {
    *since_strike = match table.control.is_addressing() {
        true => 0.0,
        false => *since_strike + time.delta_secs(),
    };
    let stays_down = |seconds| settings.reduced_motion || seconds < STAYING_DOWN;
    let (behind, is_down) = match (replay, table.addressed_ball()) {
        (Some(shot), _) => (shot.stance, stays_down(shot.seconds)),
        (None, Some(ball)) => {
            let (ball, stroke) = (ball.as_vec2(), table.cue.stroke);
            (CameraStance { ball, stroke }, true)
        }
        (None, None) => (
            viewpoint.behind,
            viewpoint.is_down && playback.is_running() && stays_down(*since_strike),
        ),
    };
    viewpoint.behind = behind;
    viewpoint.is_down = is_down && !viewpoint.is_looking_round;
    if viewpoint.is_down {
        viewpoint.walked = 0.0;
    }
}

/// What the camera is to show, and where the player points in it.
#[derive(SystemParam)]
struct CameraSubject<'w> {
    field: Res<'w, TableInPlay>,
    mode: Res<'w, State<Mode>>,
    pointer: Res<'w, Pointer>,
}

fn glide(
    subject: CameraSubject,
    viewpoint: Res<Viewpoint>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut wake: ResMut<Wake>,
    mut screen: ResMut<Screen>,
    mut shown: Local<Option<CameraPose>>,
) {
    let size = outer_size(&subject.field.table);
    if settings.view == View::Overhead || **subject.mode == Mode::Lab {
        let (zoom, pan) = (viewpoint.overhead_zoom, viewpoint.pan);
        (screen.framing, *shown) = (Framing::Overhead { zoom, pan }, None);
        return;
    }
    let (area, clear) = (screen.table_area(), screen.clear_area());
    let aspect = (2.0 * clear.width() - area.width()).max(1.0) / Lens::filled_height(area);
    let yaw = viewpoint.behind.stroke.aim.to_radians() as f32 + viewpoint.walked;
    let wanted = match viewpoint.is_down {
        true => CameraPose::down(viewpoint.behind, viewpoint.height_down),
        false => CameraPose::standing(size, yaw, viewpoint.height_standing, aspect),
    };
    let is_rising = !viewpoint.is_down && !viewpoint.is_looking_round;
    let rate = if is_rising { RISING } else { GETTING_DOWN };
    let wanted = wanted.zoomed(viewpoint.zoom);
    let pose = match *shown {
        // The table must keep still under a pointer that drags on it.
        Some(pose) if subject.pointer.held && viewpoint.is_down => pose,
        Some(pose) if !settings.reduced_motion && !pose.is_near(&wanted) => {
            wake.now();
            let seconds = time.delta_secs().min(LONGEST_FRAME);
            pose.toward(&wanted, 1.0 - (-rate * seconds).exp())
        }
        _ => wanted,
    };
    (screen.framing, *shown) = (Framing::Perspective(pose.eye()), Some(pose));
}
