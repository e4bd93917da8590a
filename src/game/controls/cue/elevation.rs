//! Raising the butt, for swerve, massé and jumps.

use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::{Color32, Painter, Pos2, Rect, vec2};

use super::CurrentGesture;
use super::dock_widget::DockWidget;
use crate::game::controls::{Control, Cue, Gesture};
use crate::game::platform::Appearance;
use crate::game::table::Face;
use crate::game::ui::{Dock, PaintExt, theme, tr, widgets};
use crate::physics::Stroke;

const BALL_RADIUS: f32 = 7.0;
pub(super) const WOOD: Color32 = Color32::from_rgb(222, 184, 126);

pub(super) fn adjust(current: Res<CurrentGesture>, mut cue: ResMut<Cue>) {
    let degrees = match current.gesture {
        Gesture::SetElevation(degrees) => degrees,
        Gesture::Raise(degrees) => cue.stroke.elevation + degrees,
        _ => return,
    };
    cue.stroke.elevation = degrees.clamp(0.0, Stroke::MAX_ELEVATION);
}

/// The cue from the side, on a protractor.
pub(super) fn widget(mut widget: DockWidget, appearance: Res<Appearance>) {
    let area = widget.dock.elevation;
    let dial = area.with_max_x(area.left() + area.height());
    let painter = widget.begin("elevation", dial, |pointer| chosen_at(dial, pointer));
    paint(&painter, dial, &widget, &appearance);
    let value = tr!(
        widget.text,
        "degrees",
        amount = widget.cue.stroke.elevation.round()
    );
    Dock::caption(&painter, dial, &tr!(widget.text, "elevation"), &value);
}

fn ball_on(dial: Rect) -> Pos2 {
    dial.right_bottom() - vec2(BALL_RADIUS, BALL_RADIUS + 4.0)
}

pub(super) fn chosen_at(dial: Rect, pointer: Pos2) -> Gesture {
    Gesture::SetElevation(
        (ball_on(dial) - pointer)
            .angle()
            .to_degrees()
            .round()
            .into(),
    )
}

pub(super) fn paint(painter: &Painter, dial: Rect, widget: &DockWidget, appearance: &Appearance) {
    let (cue, ball) = (&widget.cue, ball_on(dial));
    let length = ball.y - dial.top();
    let toward_butt = |degrees: f64| -egui::Vec2::angled(degrees.to_radians() as f32);
    for degrees in (0..=Stroke::MAX_ELEVATION as u8).step_by(15) {
        let way = toward_butt(degrees.into());
        let mark = [ball + way * (length - 6.0), ball + way * length];
        painter.line_segment(mark, (1.5, theme::MUTED.gamma_multiply(0.6)));
    }

    let bed = dial.with_min_y(ball.y + BALL_RADIUS);
    painter.rect_filled(bed, 2, theme::rgb(appearance.cloth.srgb()));
    painter.circle_filled(ball, BALL_RADIUS, widgets::colour_of(Face::Cue));

    if cue.rise.is_ok_and(|rise| rise.over.is_some()) && *widget.control == Control::Aim {
        let edges =
            [0.0, 0.5, 1.0].map(|share| ball + toward_butt(share * cue.stroke.elevation) * length);
        let wedge = [&[ball][..], &edges].concat();
        painter.polygon(wedge, theme::ACCENT.gamma_multiply(0.25));
    }
    let way = toward_butt(cue.stroke.elevation);
    let [tip, butt] = [BALL_RADIUS + 2.0, length].map(|reach| ball + way * reach);
    let [thin, thick] = [1.2, 2.8].map(|width| way.rot90() * width);
    painter.polygon([tip + thin, butt + thick, butt - thick, tip - thin], WOOD);
    painter.circle_filled(butt, 5.0, theme::CHALK);
}
