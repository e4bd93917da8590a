//! The call as it shows on the table, and a warning when the aim is at an illegal ball.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::calling::Calling;
use super::{InMatch, MatchScreen, ShownMatch};
use crate::game::controls::Control;
use crate::game::platform::{AgreedAids, Settings};
use crate::game::shot_cycle::ShotCycle;
use crate::game::ui::{Draw, Screen, Text, theme, tr};
use crate::game::view::tracks;
use crate::matches::{Aids, Due};
use crate::rules::{Call, Calls, Stage, rack};

/// From a pocket's mouth to the middle of the hole that shows, at most, and the ring round that,
/// in metres.
const HOLE_DEPTH: f64 = 0.1;
const POCKET_RING: f64 = 0.05;

pub(super) fn plugin(app: &mut App) {
    let in_play = in_state(MatchScreen::Playing);
    let marks = (
        (outline_rack, mark).chain().run_if(in_play),
        warn.run_if(resource_equals(Control::Aim)),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        marks.chain().in_set(Draw::Table).in_set(InMatch),
    );
}

/// What the player has fixed is ringed more boldly than what follows the aim.
pub(super) fn ring(fixed: bool) -> egui::Stroke {
    match fixed {
        true => (3.0, Color32::WHITE).into(),
        false => (2.0, theme::ACCENT).into(),
    }
}

/// Rings the called ball and pocket, and the ball that must be hit first if there is only one.
fn mark(shown: Res<ShownMatch>, calling: Res<Calling>, cycle: Res<ShotCycle>, screen: Res<Screen>) {
    let (field, situation) = (shown.field(), shown.situation());
    if !matches!(shown.due(), Due::Shot(_) | Due::Pick(_))
        || (situation.stage == Stage::Break && situation.calls() == Calls::Nothing)
    {
        return;
    }
    let (painter, radius) = (screen.painter(), screen.length(field.radius()));
    let at_rest = !cycle.is_under_way();
    let mut ringed = Some(situation.targets())
        .filter(|targets| targets.len() == 1)
        .unwrap_or_default();
    let call = calling
        .shown()
        .filter(|_| situation.calls() != Calls::Nothing);
    if let Some(ball) = call.and_then(Call::ball) {
        ringed.insert(ball);
    }
    if let Some(Call::Pot { pocket, .. }) = call.filter(|_| situation.calls() != Calls::Ball) {
        let pocket = &field.table.pockets[pocket as usize];
        screen.keep_in_view(pocket.mouth);
        if let Some((centre, scale)) =
            screen.project(pocket.mouth.move_towards(pocket.centre, HOLE_DEPTH))
        {
            let (radius, pen) = (POCKET_RING as f32 * scale, ring(calling.pocket.is_some()));
            screen.upright_painter().circle_stroke(centre, radius, pen);
        }
    }
    for (_, place) in situation.layout.among(ringed).filter(|_| at_rest) {
        painter.circle_stroke(screen.point(place), radius + 3.5, ring(false));
    }
}

/// Where the balls will be racked again, in a game whose last ball has to be left outside that.
fn outline_rack(shown: Res<ShownMatch>, screen: Res<Screen>) {
    let situation = shown.situation();
    if situation.objective().reracks() {
        let outline = rack::triangle_outline(shown.field()).map(|place| screen.point(place));
        let chalk = (1.0, Color32::from_white_alpha(45));
        screen
            .painter()
            .add(egui::Shape::closed_line(outline.collect(), chalk));
    }
}

fn warn(
    shown: Res<ShownMatch>,
    calling: Res<Calling>,
    (settings, agreed): (Res<Settings>, Res<AgreedAids>),
    (screen, text): (Res<Screen>, Res<Text>),
) {
    if let Some(ball) = calling
        .illegal_first
        .filter(|_| agreed.or_own(&settings) != Aids::None)
        && let Some((centre, scale)) = screen.project(shown.situation().layout[ball])
    {
        let (painter, radius) = (
            screen.upright_painter(),
            shown.field().radius() as f32 * scale,
        );
        tracks::cross(&painter, centre, radius);
        let (words, font) = (tr!(text, "match-wrong-ball"), theme::strong(theme::SMALL));
        let words = painter.layout_no_wrap(words, font, theme::TEXT);
        let above = centre - egui::vec2(0.0, radius + 8.0);
        let place = egui::Align2::CENTER_BOTTOM.anchor_size(above, words.size());
        painter.rect_filled(
            place.expand2(egui::vec2(6.0, 2.0)),
            6,
            Color32::from_black_alpha(170),
        );
        painter.galley(place.min, words, theme::TEXT);
    }
}
