//! Places in diamonds: along the table from the head cushion, and across it from the right one,
//! which is at the bottom of a picture.

use glam::DVec2;

use crate::physics::TableName;
use crate::rules::Playfield;
use crate::training::drill::DrillLevel;

pub(super) const DIAMONDS: DVec2 = DVec2::new(8.0, 4.0);
/// What an eye can set easily, and with care.
pub(super) const QUARTER: f64 = 0.25;
pub(super) const EIGHTH: f64 = 0.125;
/// In metres: a ball this near a point is on it, and balls with no more between them touch.
const ON: f64 = 1e-3;
pub(super) const TOUCHING: f64 = 0.004;
/// A snooker ball this near a spot belongs on it.
const NEAR_SPOT: f64 = 0.015;

#[derive(Clone, Copy)]
pub(super) struct Grid<'a>(pub &'a Playfield);

/// How a person finds where a ball goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Place {
    InHand,
    Spot,
    Diamonds(DVec2),
    /// In one cluster with the ball at this index.
    Touching(usize),
    /// Metres from the corner.
    Measured(DVec2),
}

impl Grid<'_> {
    /// From one diamond to the next.
    pub fn square(self) -> DVec2 {
        2.0 * self.0.table.corner() / DIAMONDS
    }

    pub fn crossing(self, diamonds: DVec2) -> DVec2 {
        diamonds * self.square() - self.0.table.corner()
    }

    /// A ball at 0 is against the cushion.
    fn ball_at(self, diamonds: DVec2) -> DVec2 {
        self.crossing(diamonds)
            .clamp(-self.0.reach(), self.0.reach())
    }

    pub fn rounded(self, place: DVec2, step: f64) -> DVec2 {
        let diamonds = (place + self.0.table.corner()) / self.square();
        ((diamonds / step).round() * step).clamp(DVec2::ZERO, DIAMONDS)
    }

    /// The points about `place`, from the nearest.
    fn around(self, place: DVec2, step: f64) -> Vec<DVec2> {
        let offsets = (-2..=2).flat_map(|x| (-2..=2).map(move |y| DVec2::new(x.into(), y.into())));
        let points = offsets.map(|it| self.rounded(place, step) + it * step);
        let mut points = Vec::from_iter(points.filter(|it| *it == it.clamp(DVec2::ZERO, DIAMONDS)));
        let distance = |it: &DVec2| self.ball_at(*it).distance(place);
        points.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        points
    }

    /// Where a ball that is near `place` can be set by eye, from the best.
    pub fn places_near(self, place: DVec2, step: f64) -> Vec<DVec2> {
        match self.spot_within(place, NEAR_SPOT) {
            Some(spot) => vec![spot],
            None => Vec::from_iter(self.around(place, step).iter().map(|&it| self.ball_at(it))),
        }
    }

    /// A pool table's spots are on the grid.
    fn spot_within(self, place: DVec2, metres: f64) -> Option<DVec2> {
        let spots = (self.0.spec.like == TableName::Snooker).then(|| self.0.spec.markings().spots);
        spots?.into_iter().find(|it| it.distance(place) < metres)
    }

    /// Of each of the level's balls.
    pub fn places(self, level: &DrillLevel) -> Vec<Place> {
        let (places, anchors) = (level.places(), anchors(level));
        let describe = |(index, &place): (usize, &DVec2)| {
            let nearest = self.around(place, EIGHTH)[0];
            match anchors[index] {
                _ if index == 0 && level.in_hand => Place::InHand,
                anchor if anchor != index => Place::Touching(anchor),
                _ if self.spot_within(place, ON).is_some() => Place::Spot,
                _ if self.ball_at(nearest).distance(place) < ON => Place::Diamonds(nearest),
                _ => Place::Measured(place + self.0.table.corner()),
            }
        };
        places.iter().enumerate().map(describe).collect()
    }
}

/// For each ball, the one by which its cluster is set: that nearest the head, as in a rack.
pub(super) fn anchors(level: &DrillLevel) -> Vec<usize> {
    let balls = &level.balls;
    let mut order = Vec::from_iter(0..balls.len());
    order.sort_by(|&a, &b| balls[a].position.x.total_cmp(&balls[b].position.x));
    let mut anchors = vec![None; balls.len()];
    for anchor in order {
        let mut reached = vec![anchor];
        while let Some(ball) = reached.pop() {
            if anchors[ball].is_none() {
                anchors[ball] = Some(anchor);
                reached.extend(
                    (0..balls.len()).filter(|&it| balls[it].gap_to(&balls[ball]) < TOUCHING),
                );
            }
        }
    }
    anchors.into_iter().flatten().collect()
}
