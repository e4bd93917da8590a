//! Finding the balls: a scan of the table at the size that balls have there, and then a closer
//! look at each thing that might be one.

use std::collections::BTreeMap;

use glam::{DVec2, UVec2};

use super::network::{BALL_CELL, BALL_RADIUS, BALL_SIDE, BallCell};
use super::picture::Patch;
use super::{Camera, Corners, Network, PhotoError, Picture};
use crate::rules::Playfield;

/// The table is divided into this many squares, each scanned at one scale.
const SQUARES: UVec2 = UVec2::new(16, 8);
/// In the network's pixels: what is kept round a square, and the most that one scan takes in.
const MARGIN: f64 = 24.0;
const LONGEST_SCAN: f64 = 1600.0;
/// The chance that earns a closer look, and that which must come of it.
const WORTH_A_LOOK: f64 = 0.1;
const BELIEVED: f64 = 0.65;
const MOST_LOOKS: usize = 48;
/// In radii: nearer than this, two sightings are of one ball.
const SAME_BALL: f64 = 0.7;
/// In radii: how far beyond the cushions a ball may seem to be, since the corners are not exact.
const OVERHANG: f64 = 2.0;
/// A sighting is no ball if its size differs from the expected by more than this factor.
const SIZE_RANGE: f64 = 1.6;
const TRUE_TO_SIZE: f64 = 1.2;
/// The last look is at each of these scales, and at their mirror images.
const SCALES: [f64; 2] = [0.85, 1.1];

pub(super) fn find(
    network: &Network,
    picture: &Picture,
    camera: &Camera,
    field: &Playfield,
) -> Result<Vec<BallCell>, PhotoError> {
    let is_on_table = |ball: &BallCell| {
        let (place, limit) = (
            camera.place_of(ball.centre),
            field.reach() + OVERHANG * field.radius(),
        );
        place.abs().cmplt(limit).all() && picture.contains(ball.centre)
    };
    let mut seen = Vec::new();
    for patch in scans(picture, camera, field) {
        let cells = network.balls(picture, patch)?.into_iter();
        seen.extend(cells.filter(|it| it.chance > WORTH_A_LOOK && is_on_table(it)));
    }
    let mut seen = distinct(seen);
    seen.truncate(MOST_LOOKS);
    for scales in [&[1.0][..], &SCALES] {
        let views = |ball: &BallCell| {
            let (centre, step) = (ball.centre, ball.radius / BALL_RADIUS);
            let patches = scales
                .iter()
                .map(move |scale| Patch::square(centre, step * scale, BALL_SIDE));
            patches.flat_map(|it| [it, it.mirrored()])
        };
        let cells = network.middles(picture, &Vec::from_iter(seen.iter().flat_map(views)))?;
        seen = distinct(cells.chunks(2 * scales.len()).map(BallCell::mean).collect());
    }
    seen.retain(|it| {
        it.chance > BELIEVED && is_on_table(it) && size_error(it, camera) < SIZE_RANGE
    });
    Ok(seen)
}

/// How many balls have the size that these corners give them.
pub(super) fn true_to_size(
    network: &Network,
    picture: &Picture,
    corners: Corners,
    field: &Playfield,
) -> Result<usize, PhotoError> {
    let Some(camera) = Camera::solve(corners, picture.size(), field) else {
        return Ok(0);
    };
    let seen = find(network, picture, &camera, field)?;
    Ok(seen
        .iter()
        .filter(|it| size_error(it, &camera) < TRUE_TO_SIZE)
        .count())
}

/// As a factor, from 1 up.
fn size_error(ball: &BallCell, camera: &Camera) -> f64 {
    let size = ball.radius / camera.radius_at(camera.place_of(ball.centre));
    size.max(1.0 / size)
}

/// One for each octave of the balls' size.
fn scans(picture: &Picture, camera: &Camera, field: &Playfield) -> Vec<Patch> {
    let middle_step = camera.radius_at(DVec2::ZERO) / BALL_RADIUS;
    let place = |square: DVec2| (2.0 * square / SQUARES.as_dvec2() - 1.0) * field.table.corner();
    let mut octaves = BTreeMap::new();
    for index in 0..SQUARES.element_product() {
        let square = UVec2::new(index % SQUARES.x, index / SQUARES.x).as_dvec2();
        let step = camera.radius_at(place(square + 0.5)) / BALL_RADIUS;
        let octave = libm::log2(step / middle_step).round() as i32;
        let (low, high) = octaves.entry(octave).or_insert((DVec2::MAX, DVec2::MIN));
        for corner in [DVec2::ZERO, DVec2::X, DVec2::Y, DVec2::ONE] {
            let pixel = camera
                .pixel_of(place(square + corner))
                .clamp(DVec2::ZERO, picture.size());
            (*low, *high) = (low.min(pixel), high.max(pixel));
        }
    }
    let patch = |(octave, (low, high)): (i32, (DVec2, DVec2))| {
        let step = libm::ldexp(middle_step, octave);
        let size = ((high - low) / step + 2.0 * MARGIN).min(DVec2::splat(LONGEST_SCAN));
        Patch {
            middle: low.midpoint(high),
            step: DVec2::splat(step),
            size: size.as_uvec2() / BALL_CELL * BALL_CELL,
        }
    };
    octaves.into_iter().map(patch).collect()
}

/// Non-maximum suppression: from the surest, and without second sightings of a ball.
fn distinct(mut cells: Vec<BallCell>) -> Vec<BallCell> {
    cells.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    let mut kept = Vec::<BallCell>::new();
    for cell in cells {
        if kept
            .iter()
            .all(|it| it.centre.distance(cell.centre) > SAME_BALL * it.radius)
        {
            kept.push(cell);
        }
    }
    kept
}
