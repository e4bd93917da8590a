//! The cue ball in hand.

use egui::{Color32, Rect, Shape};

use super::Current;
use crate::game::prelude::*;
use crate::rules::placement::nearest_free;

const METRES_PER_STEP: f64 = 0.003;

pub(super) fn move_cue_ball(
    current: Res<Current>,
    venue: Res<Venue>,
    mut balls: Query<(&Face, &mut Position), Without<Down>>,
    mut control: ResMut<Control>,
    mut cue: ResMut<Cue>,
) {
    if let (Gesture::PickUp, Control::Aim, Some(area)) = (current.gesture, *control, cue.in_hand) {
        *control = Control::Place(area);
    }
    let Control::Place(area) = *control else {
        return;
    };
    let (mut held, others): (Vec<_>, Vec<_>) = balls.iter_mut().partition(|it| *it.0 == Face::Cue);
    let Some((_, position)) = held.first_mut() else {
        return;
    };
    let wanted = match current.gesture {
        Gesture::Point(place) | Gesture::PointFinely(place) | Gesture::Press(Some(place)) => place,
        Gesture::Steer(steps) => position.truncate() + steps * METRES_PER_STEP,
        _ => position.truncate(),
    };
    let others: Vec<_> = others.iter().map(|it| it.1.truncate()).collect();
    let place = nearest_free(
        &venue.table,
        venue.equipment.ball_radius,
        area,
        wanted,
        &others,
    );
    position.set_if_neq(Position(place.extend(0.0)));
    if let Gesture::Press(_) = current.gesture {
        (cue.in_hand, cue.reach) = (Some(area), f64::INFINITY);
        *control = Control::Aim;
    }
}

/// Lights the part of the table that the ball may go on, and rings the ball.
pub(super) fn draw(control: Res<Control>, venue: Res<Venue>, balls: Balls, screen: Res<Screen>) {
    let (Control::Place(area), Some(ball)) = (*control, balls.cue_ball()) else {
        return;
    };
    let painter = screen.painter();
    if area == Area::BehindHeadString {
        let (table, string) = (&venue.table, venue.table.head_spot().x);
        let ends = [-0.5, 0.5].map(|side| screen.point(DVec2::new(string, side * table.width)));
        let glow = Rect::from_two_pos(ends[0], ends[1] - egui::vec2(screen.length(0.3), 0.0));
        let colours = [Color32::TRANSPARENT, Color32::from_white_alpha(9)];
        painter.add(Shape::gradient_rect(
            glow,
            egui::Direction::LeftToRight,
            colours,
        ));
        painter.extend(Shape::dashed_line(
            &ends,
            (1.5, Color32::from_white_alpha(120)),
            8.0,
            7.0,
        ));
    }
    let ring = screen.length(venue.equipment.ball_radius) + 6.0;
    painter.circle_stroke(screen.point(ball), ring, (2.0, theme::ACCENT));
}
