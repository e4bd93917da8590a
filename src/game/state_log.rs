//! `RUST_LOG=runout=debug` logs the game's state as JSON whenever it changes, for bug reports and
//! for tests that drive the real window. `trace` adds a line for each frame. On a page, `?log` does
//! the first.

use bevy::diagnostic::FrameCount;
use bevy::math::DVec2;
use bevy::prelude::*;
use bevy_egui::egui;
use serde_json::json;

use crate::game::controls::CueOnTable;
use crate::game::platform;
use crate::game::table::Playback;
use crate::game::ui::{Dock, Screen};

pub(super) fn plugin(app: &mut App) {
    let log_frame = |frames: Res<FrameCount>| trace!("frame {}", frames.0);
    let logs = (log_state, log_frame).chain();
    app.add_systems(Last, logs.run_if(platform::is_logging));
}

fn log_state(
    table: CueOnTable,
    playback: Res<Playback>,
    screen: Res<Screen>,
    dock: Res<Dock>,
    mut logged: Local<String>,
) {
    let pixel = |point: egui::Pos2| {
        let point = point * screen.ctx().pixels_per_point();
        [point.x, point.y]
    };
    let (cue, grip) = (&table.cue, dock.slider.center_top() + egui::vec2(0.0, 30.0));
    let places: Vec<_> = (table.balls.in_play().into_iter())
        .map(|(face, ball)| (format!("{face:?}"), ball.position.x, ball.position.y))
        .collect();
    let state = json!({
        "control": format!("{:?}", *table.control),
        "moving": playback.is_running(),
        "drawn_back": cue.is_drawn_back(),
        "aim": cue.stroke.aim,
        "speed": cue.stroke.speed,
        "tip": cue.stroke.tip.to_array(),
        "elevation": cue.stroke.elevation,
        "balls": places,
        "origin_pixel": pixel(screen.point(DVec2::ZERO)),
        "one_metre_pixel": pixel(screen.point(DVec2::ONE)),
        "tip_pixel": pixel(dock.tip.left_center() + egui::vec2(dock.tip.height() / 2.0, 0.0)),
        "slider_pixel": pixel(grip),
        "full_pull_pixel": pixel(grip + egui::vec2(0.0, dock.pull_length())),
    })
    .to_string();
    if state != *logged {
        platform::log(&format!("state {state}"));
        *logged = state;
    }
}
