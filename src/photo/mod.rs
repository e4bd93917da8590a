//! Reading a position from a photo of a table. `docs/photo.md` has the method.

mod balls;
mod camera;
mod edges;
mod error;
mod line;
mod naming;
mod network;
mod outline;
mod picture;
#[cfg(test)]
pub(crate) mod tests;

use glam::DVec2;
use serde::{Deserialize, Serialize};

pub(crate) use camera::{Camera, Corners};
pub(crate) use error::PhotoError;
pub(crate) use naming::{SetBall, ball_set};
pub(crate) use network::Network;
pub(crate) use picture::{Picture, Pixels, read_bytes};

use crate::files::shot::{Shot, ShotBall};
use crate::rules::Playfield;
use crate::rules::placement::Area;

/// No photo is more exact than a tenth of a millimetre, and short figures keep a file readable.
const PLACES_PER_METRE: f64 = 1e4;
/// In metres: a snooker colour further than this from its spot says nothing about which end is which.
const NEAR_ITS_SPOT: f64 = 0.3;
const MANY_DOUBTS: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reading {
    pub corners: Corners,
    /// From the surest.
    pub balls: Vec<PhotoBall>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PhotoBall {
    /// As in a shot file.
    pub id: String,
    pub position: DVec2,
    /// Of its centre, in the upright picture.
    pub pixel: DVec2,
    /// It may be no ball, or another one.
    pub doubtful: bool,
}

impl Reading {
    /// Finds the table, and then its balls.
    pub(crate) fn of(
        network: &Network,
        picture: &Picture,
        field: &Playfield,
    ) -> Result<Self, PhotoError> {
        let rough = outline::find(network, picture, field)?;
        let corners = edges::refine(network, picture, field, rough)?;
        let reading = Self::within(network, picture, field, corners)?;
        // Any plain shape can pass for cloth, so a table is believed only with a ball on it.
        match reading.balls.is_empty() {
            true => Err(PhotoError::NoTable),
            false => Ok(reading),
        }
    }

    /// The balls of the table that has these corners. Its ends are swapped if the spots say so.
    pub(crate) fn within(
        network: &Network,
        picture: &Picture,
        field: &Playfield,
        corners: Corners,
    ) -> Result<Self, PhotoError> {
        let camera = Camera::solve(corners, picture.size(), field).ok_or(PhotoError::Corners)?;
        let sightings = balls::find(network, picture, &camera, field)?;
        let named = naming::name(&sightings, field).into_iter().zip(sightings);
        let balls = named.filter_map(|(name, sighting)| {
            let name = name?;
            Some(PhotoBall {
                id: name.id,
                position: camera.place_of(sighting.centre),
                pixel: sighting.centre,
                doubtful: name.doubtful,
            })
        });
        let balls = balls.collect();
        let reading = Self { corners, balls };
        let turned = reading.clone().end_for_end();
        let is_turned = turned.distance_from_spots(field) < reading.distance_from_spots(field);
        Ok(if is_turned { turned } else { reading })
    }

    /// With the head of the table at its other end.
    pub(crate) fn end_for_end(mut self) -> Self {
        self.corners = self.corners.turned().turned();
        self.balls.iter_mut().for_each(|ball| ball.position *= -1.0);
        self
    }

    /// So many balls are doubtful that the table or its corners are probably wrong.
    pub(crate) fn is_unconvincing(&self) -> bool {
        let doubtful = self.balls.iter().filter(|it| it.doubtful).count();
        doubtful >= MANY_DOUBTS && 3 * doubtful >= self.balls.len()
    }

    /// Zero in games whose balls have no spots of their own.
    fn distance_from_spots(&self, field: &Playfield) -> f64 {
        let distance = |member: SetBall| {
            let ball = self.balls.iter().find(|it| it.id == member.id)?;
            Some(ball.position.distance(member.spot?).min(NEAR_ITS_SPOT))
        };
        ball_set(field).into_iter().filter_map(distance).sum()
    }

    /// Each ball is moved as little as will put it clear of the cushions and the other balls.
    pub(crate) fn shot(&self, field: &Playfield) -> Shot {
        let mut taken = Vec::new();
        let balls = self.balls.iter().map(|ball| {
            let wanted = (ball.position * PLACES_PER_METRE).round() / PLACES_PER_METRE;
            let place = field.nearest_free(Area::Anywhere, wanted, &taken);
            taken.push(place);
            ShotBall::at(&ball.id, place)
        });
        Shot::new(field.spec.into(), balls.collect(), None)
    }
}
