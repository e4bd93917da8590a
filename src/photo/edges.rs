//! Moving rough sides onto the edge of the cloth, seen as closely as the balls are.

use glam::DVec2;

use super::line::Line;
use super::network::{BALL_RADIUS, BALL_SIDE};
use super::picture::Patch;
use super::{Camera, Corners, Network, PhotoError, Picture};
use crate::rules::Playfield;

/// Shares of the way along a side, clear of the pockets.
const STATIONS: [f64; 14] = [
    0.08, 0.14, 0.2, 0.26, 0.32, 0.38, 0.44, 0.56, 0.62, 0.68, 0.74, 0.8, 0.86, 0.92,
];
/// A first look that is off by more than the network can see only says which way to go.
const LOOKS: usize = 3;
/// In radii of a ball.
const TOLERANCE: f64 = 0.15;
const LEAST_STATIONS: usize = 5;

pub(super) fn refine(
    network: &Network,
    picture: &Picture,
    field: &Playfield,
    mut corners: Corners,
) -> Result<Corners, PhotoError> {
    let ends = Camera::cloth_corners(field);
    for _ in 0..LOOKS {
        let camera = Camera::solve(corners, picture.size(), field).ok_or(PhotoError::NoTable)?;
        let mut sides = corners.sides();
        for (index, side) in sides.iter_mut().enumerate() {
            let patch_at = |share: f64| {
                let place = ends[index].lerp(ends[(index + 1) % 4], share);
                let step = camera.radius_at(place) / BALL_RADIUS;
                Patch::square(camera.pixel_on_rail(place), step, BALL_SIDE)
            };
            let mut patches = Vec::from(STATIONS.map(patch_at));
            patches.retain(|it| picture.contains(it.middle));
            let on_edge =
                patches
                    .iter()
                    .zip(network.middles(picture, &patches)?)
                    .map(|(patch, cell)| {
                        let point: DVec2 = patch.middle - side.left() * cell.inside_edge;
                        (point, TOLERANCE * BALL_RADIUS * patch.step.y)
                    });
            *side = Line::fitted(&Vec::from_iter(on_edge), LEAST_STATIONS).unwrap_or(*side);
        }
        corners = Some(Corners::between(sides))
            .filter(Corners::could_be_a_table)
            .unwrap_or(corners);
    }
    Ok(corners)
}
