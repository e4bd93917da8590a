//! The marks of a cue ball in hand.

use bevy::math::DVec2;
use bevy::prelude::*;
use bevy_egui::egui::{Color32, Direction, Rect, Shape};

use crate::game::controls::{Control, CueOnTable};
use crate::game::ui::{PaintExt, Screen, TablePainter, theme};
use crate::physics::Table;
use crate::rules::Playfield;
use crate::rules::placement::Area;

const GLOW: Color32 = Color32::from_rgba_premultiplied(9, 9, 9, 9);

/// Lights the part of the table that the ball may go on, and rings the ball.
pub(super) fn draw(table: CueOnTable, screen: Res<Screen>) {
    let (field, painter) = (&table.field, screen.painter());
    let (Control::Place(area), Some(ball)) = (*table.control, table.balls.cue_ball()) else {
        return;
    };

    match area {
        Area::Anywhere => {}
        Area::BehindHeadString => light_behind_string(&field.table, &painter),
        Area::D => light_the_d(field, &painter),
    }
    let ring = screen.length(field.radius()) + 6.0;
    painter.ring(ball, ring, (2.0, theme::ACCENT));
}

fn light_behind_string(table: &Table, painter: &TablePainter) {
    let ends = [-0.5, 0.5].map(|side| table.head_spot().with_y(side * table.width));
    let glow = Rect::from_points(&painter.points(&[ends[0], ends[1] - DVec2::X * 0.3]));
    let colours = [Color32::TRANSPARENT, GLOW];
    let toward_foot = match painter.mapping.is_upright {
        true => Direction::BottomUp,
        false => Direction::LeftToRight,
    };
    painter.add(Shape::gradient_rect(glow, toward_foot, colours));
    dash(&ends, painter);
}

fn light_the_d(field: &Playfield, painter: &TablePainter) {
    let spots = field.spec.snooker_spots();
    let on_arc = |degrees: u16| {
        spots.brown + spots.green.y * DVec2::from_angle(f64::from(degrees).to_radians())
    };
    let mut outline = Vec::from_iter((90..=270).step_by(6).map(on_arc));
    painter.polygon(painter.points(&outline), GLOW);
    outline.push(outline[0]);
    dash(&outline, painter);
}

fn dash(line: &[DVec2], painter: &TablePainter) {
    painter.dashes(line, (1.5, Color32::from_white_alpha(120)), [8.0, 7.0]);
}
