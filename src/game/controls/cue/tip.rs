//! Where the tip meets the cue ball: follow, draw and side.

use bevy::math::DVec2;
use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::{Color32, Painter, Pos2, Rect, vec2};

use super::CurrentGesture;
use super::dock_widget::DockWidget;
use crate::game::controls::{Cue, Gesture};
use crate::game::platform::Settings;
use crate::game::table::{Face, TableInPlay};
use crate::game::ui::{Dock, theme, tr, widgets};
use crate::physics::Stroke;
use crate::text_key::key;

const RADII_PER_STEP: f64 = 0.05;
/// A drag this near an axis lands on it, in ball radii, so that pure draw is easy to get.
const SNAP: f64 = 0.045;
/// Keeps rounding from carrying the tip past the miscue limit.
const LIMIT: f64 = Stroke::MISCUE_LIMIT * (1.0 - 1e-9);
/// An offset smaller than this is not named, in ball radii: about a millimetre.
const NAMED_FROM: f64 = 0.04;

pub(super) fn adjust(
    current: Res<CurrentGesture>,
    settings: Res<Settings>,
    field: Res<TableInPlay>,
    mut cue: ResMut<Cue>,
) {
    let tip = match current.gesture {
        Gesture::SetTip(tip) => tip,
        Gesture::NudgeTip(steps) => cue.stroke.tip + steps * RADII_PER_STEP,
        _ => return,
    };
    cue.keeping_line((&settings, &field), |stroke| {
        stroke.tip = tip.clamp_length_max(LIMIT)
    });
}

pub(super) fn widget(mut widget: DockWidget) {
    let area = widget.dock.tip;
    let ball = area.with_max_x(area.left() + area.height());
    let painter = widget.begin("tip", ball, |pointer| chosen_at(ball, pointer));
    paint(&painter, ball, &widget);
    Dock::caption(
        &painter,
        ball,
        &tr!(widget.text, "tip"),
        &names(&widget).join("\n"),
    );
}

pub(super) fn chosen_at(ball: Rect, pointer: Pos2) -> Gesture {
    let offset = (pointer - ball.center()) / (ball.width() / 2.0);
    let tip = DVec2::new(offset.x.into(), (-offset.y).into());
    Gesture::SetTip(tip.map(|part| if part.abs() > SNAP { part } else { 0.0 }))
}

pub(super) fn paint(painter: &Painter, ball: Rect, widget: &DockWidget) {
    let (centre, radius) = (ball.center(), ball.width() / 2.0);
    let size = (radius / 10.0).max(6.0);
    widgets::paint_ball(painter, centre, radius, Face::Cue);
    let limit = radius * Stroke::MISCUE_LIMIT as f32;
    let pencil = egui::Stroke::new(1.0, Color32::from_black_alpha(60));
    painter.circle_stroke(centre, limit, pencil);
    for arm in [vec2(limit, 0.0), vec2(0.0, limit)] {
        painter.line_segment([centre - arm, centre + arm], pencil);
    }
    let dot = |tip| widgets::tip_point(centre, radius, tip);
    if let Some((_, played)) = widget.last.made {
        let faint = theme::CHALK.gamma_multiply(0.7);
        painter.circle_stroke(dot(played.tip), size - 1.0, (1.5, faint));
    }
    let (tip, edge) = (widget.cue.drifted().tip, Color32::from_rgb(20, 70, 150));
    painter.circle(dot(tip), size, theme::CHALK, (1.0, edge));
}

pub(super) fn names(widget: &DockWidget) -> Vec<String> {
    let (text, tip) = (&widget.text, widget.cue.drifted().tip);
    let named = [
        (tip.y, key!("tip-follow")),
        (-tip.y, key!("tip-draw")),
        (-tip.x, key!("tip-left")),
        (tip.x, key!("tip-right")),
    ];
    let named = named.iter().filter(|it| it.0 > NAMED_FROM);
    let names: Vec<_> = named.map(|it| tr!(text, it.1)).collect();
    if names.is_empty() {
        vec![tr!(text, "tip-centre")]
    } else {
        names
    }
}
