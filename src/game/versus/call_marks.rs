//! The call as it shows on the table, and a warning when the aim is at an illegal ball.

use egui::{Align2, Color32};

use super::calling::{Calling, pocket_at};
use super::{InMatch, Scene, Versus, face};
use crate::game::prelude::*;
use crate::game::tracks;
use crate::rules::{Call, Game, Stage};

/// From a pocket's mouth to the middle of the hole that shows, at most, and the ring round that,
/// in metres.
const HOLE_DEPTH: f64 = 0.1;
const POCKET_RING: f64 = 0.05;

pub(super) fn plugin(app: &mut App) {
    let aiming = (warn, invite).chain().run_if(resource_equals(Control::Aim));
    app.add_systems(
        EguiPrimaryContextPass,
        (mark, aiming).chain().in_set(Draw::Table).in_set(InMatch),
    );
}

/// What the player has fixed is ringed more boldly than what follows the aim.
pub(super) fn ring(fixed: bool) -> egui::Stroke {
    match fixed {
        true => (3.0, Color32::WHITE).into(),
        false => (2.0, theme::ACCENT).into(),
    }
}

/// Rings the called ball and pocket; in 9-ball, the ball that must be hit first.
fn mark(versus: Res<Versus>, calling: Res<Calling>, playback: Res<Playback>, screen: Res<Screen>) {
    let (field, situation) = (&versus.contest.field, &versus.contest.situation);
    if versus.scene != Scene::Playing || !versus.contest.is_open() {
        return;
    }
    let (painter, radius) = (screen.painter(), screen.length(field.radius()));
    let mut ringed = (situation.targets(situation.player).lowest())
        .filter(|_| situation.game == Game::NineBall && situation.stage != Stage::Break);
    if let Some(Call::Pot { ball, pocket }) = calling.shown().filter(|_| situation.needs_call()) {
        let pocket = &field.table.pockets[pocket as usize];
        let centre = screen.point(pocket.mouth.move_towards(pocket.centre, HOLE_DEPTH));
        painter.circle_stroke(
            centre,
            screen.length(POCKET_RING),
            ring(calling.pocket.is_some()),
        );
        if !playback.is_running() {
            widgets::paint_ball(&painter, centre, radius * 0.85, face(situation.game, ball));
        }
        ringed = Some(ball);
    }
    if let Some(ball) = ringed.filter(|_| !playback.is_running()) {
        painter.circle_stroke(
            screen.point(situation.layout[ball]),
            radius + 3.5,
            ring(false),
        );
    }
}

fn warn(versus: Res<Versus>, calling: Res<Calling>, settings: Res<Settings>, screen: Res<Screen>) {
    if let Some(ball) = calling
        .illegal_first
        .filter(|_| settings.aids != Aids::None)
    {
        let centre = screen.point(versus.contest.situation.layout[ball]);
        tracks::cross(
            &screen.painter(),
            centre,
            screen.length(versus.contest.field.radius()),
        );
    }
}

/// Says what a click on the pocket under the pointer does, since it does not shoot.
fn invite(
    (versus, calling, pointer): (Res<Versus>, Res<Calling>, Res<Pointer>),
    (screen, text): (Res<Screen>, Res<Text>),
) {
    let Some(pocket) = pointer.at.and_then(|place| pocket_at(&versus, place)) else {
        return;
    };
    let key = match calling.pocket == Some(pocket.id) {
        true => "versus-uncall-pocket",
        false => "versus-call-pocket",
    };
    let side = |along: f64| match along {
        ..-0.1 => egui::Align::Min,
        0.1.. => egui::Align::Max,
        _ => egui::Align::Center,
    };
    let anchor = (
        screen.point(pocket.mouth),
        Align2([side(pocket.centre.x), side(-pocket.centre.y)]),
    );
    widgets::bubble(
        &screen.painter(),
        anchor,
        &tr!(text, key),
        f32::INFINITY,
        theme::ACCENT,
    );
}
