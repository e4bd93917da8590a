//! Layouts that differ from one try to the next, so that no stroke can be learnt by its figures.

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::DrillLevel;
use crate::physics::{Ball, DVec2};
use crate::rules::placement::Area;
use crate::rules::{CUE, Playfield};

/// In metres.
const WIDEST: f64 = 4.0;
/// A ball that finds no free place in this many draws stays where it is written.
const DRAWS: usize = 50;

/// Where a ball may be put, from its written place.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(
    untagged,
    expecting = "a radius, or [x, y] for either way along a line"
)]
pub(super) enum Variation {
    Within(f64),
    Along([f64; 2]),
}

impl Variation {
    pub(super) fn checked(self) -> Result<Self, String> {
        let reach = match self {
            Self::Within(radius) => radius,
            Self::Along(way) => DVec2::from(way).length(),
        };
        ((0.0..=WIDEST).contains(&reach).then_some(self))
            .ok_or(format!("a range in `vary` is from 0 to {WIDEST} m"))
    }

    fn draw(self, rng: &mut Rng) -> Option<DVec2> {
        let point = DVec2::from(rng.random::<[f64; 2]>()) * 2.0 - 1.0;
        match self {
            Self::Within(radius) => (point.length() <= 1.0).then(|| point * radius),
            Self::Along(way) => Some(DVec2::from(way) * point.x),
        }
    }
}

impl DrillLevel {
    /// The layout of one try. Its stroke is turned to follow the balls, but may no longer work.
    pub(crate) fn varied(&self, field: &Playfield, seed: u64) -> Self {
        let (mut level, mut rng) = (self.clone(), Rng::seed_from_u64(seed));
        for &(number, range) in &self.variations {
            let Some(index) = self.index_of(number) else {
                continue;
            };
            let mut others = level.places();
            let written = others.remove(index);
            let is_free = |place: &DVec2| field.is_free(Area::Anywhere, *place, &others);
            if let Some(place) = (0..DRAWS)
                .filter_map(|_| Some(written + range.draw(&mut rng)?))
                .find(is_free)
            {
                level.balls[index] = Ball::at(place, &field.equipment);
            }
        }
        self.moved_to(field, &level.places())
    }

    /// With its balls at these places, and its stroke turned to follow them.
    pub(crate) fn moved_to(&self, field: &Playfield, after: &[DVec2]) -> Self {
        let (mut level, before) = (self.clone(), self.places());
        level.balls = Vec::from_iter(after.iter().map(|&it| Ball::at(it, &field.equipment)));
        let target = (self.goal.hit.or(self.goal.pot)).and_then(|ball| self.index_of(ball));
        if let (Some(stroke), Some(index)) =
            (&mut level.solution, target.filter(|_| before != after))
        {
            let to_ball = before[index] - before[CUE];
            let line = DVec2::from_angle(stroke.aim.to_radians());
            let reach = to_ball.length() - self.goal.kicks.map_or(field.diameter(), |_| 0.0);
            let point = before[CUE] + line * reach + after[index] - before[index];
            stroke.aim += line.angle_to(point - after[CUE]).to_degrees();
        }
        level
    }

    pub(crate) fn places(&self) -> Vec<DVec2> {
        self.balls
            .iter()
            .map(|ball| ball.position.truncate())
            .collect()
    }
}
