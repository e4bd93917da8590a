//! The balls that belong to a table.

use bevy::math::DVec2;

use crate::game::table::Face;
use crate::rules::{BallSet, Game, Playfield, Situation};

pub(super) struct TrayBall {
    /// As in a shot file.
    pub id: String,
    pub face: Face,
    /// Where it goes when it is added with a click.
    pub default_place: DVec2,
}

/// The object balls of the fullest of the table's games.
pub(super) fn of(field: &Playfield) -> Vec<TrayBall> {
    let racks = Game::usual_on(&field.spec)
        .into_iter()
        .map(|game| Situation::racked(game, field, 0, 0));
    let Some(rack) = racks.max_by_key(|rack| rack.layout.object_balls().len()) else {
        return Vec::new();
    };
    let member = |(ball, _)| {
        // In rows, so that several can be told apart.
        let (row, column) = ((ball - 1) / 5, (ball - 1) % 5);
        let in_rows = DVec2::new(column as f64 - 2.0, 1.0 - row as f64) * field.table.width / 8.0;
        TrayBall {
            id: rack.ball_id(ball),
            face: Face::of(&rack, ball),
            default_place: rack.game.home(field, ball).unwrap_or(in_rows),
        }
    };
    rack.layout
        .among(BallSet::OBJECT_BALLS)
        .map(member)
        .collect()
}
