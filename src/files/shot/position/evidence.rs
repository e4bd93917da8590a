//! What the balls alone show of a game: whether it has begun, and whose group is which.

use glam::DVec2;

use crate::files::shot::Group;
use crate::rules::{BallSet, Game, Layout, Playfield};

/// In diameters. A rack may have its apex on the spot, or its middle.
const RACK_SHIFT: f64 = 2.5;

/// Whether the balls lie as for the break, in any order.
pub(super) fn is_racked(field: &Playfield, game: Game, layout: &Layout) -> bool {
    let rack = game.rack(field, 0);
    let balls = rack.present();
    let middle = |it: &Layout| it.among(balls).map(|it| it.1.x).sum::<f64>() / balls.len() as f64;
    let shift = middle(layout) - middle(&rack);
    // A carom player may break from either side.
    let folded = |place: DVec2| place.with_y(place.y.abs());
    let is_in_place = |(_, place): (_, DVec2)| {
        let place = folded(place - DVec2::X * shift);
        (rack.iter()).any(|it| folded(it.1).distance(place) < field.radius())
    };
    (balls - layout.present()).is_empty()
        && shift.abs() < RACK_SHIFT * field.diameter()
        && layout.among(balls).all(is_in_place)
}

/// Nothing shows who has which while both are up. Whoever sets out one alone means to play it.
pub(super) fn group([solids, stripes]: [BallSet; 2], up: BallSet) -> Group {
    match (up.meets(solids), up.meets(stripes)) {
        (true, true) => Group::Open,
        (false, true) => Group::Stripes,
        (_, false) => Group::Solids,
    }
}
