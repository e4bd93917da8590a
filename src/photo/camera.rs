//! The camera that shows a table's known rectangle at four corners of a picture.

use glam::{DMat3, DVec2, DVec3};
use serde::{Deserialize, Serialize};

use super::line::Line;
use crate::rules::Playfield;

/// In metres, from the nose to the wood: the WPA's 2 inches.
const CUSHION_WIDTH: f64 = 0.0505;
/// In radii of a ball: the top of the rail is a little above the nose.
const RAIL_HEIGHT: f64 = 1.44;
/// As a multiple of the picture's longer side, with the spread of its logarithm.
const USUAL_FOCAL_LENGTH: (f64, f64) = (1.0, 0.7);
/// Focal lengths are tried in this many steps either way, to three times that spread.
const FOCAL_STEPS: i32 = 100;
/// How far from square and true to scale a table may come out, through lenses and crops.
const SHAPE_ERROR: f64 = 0.03;
/// In pixels: no corner is nearer than this to the line of another side.
const LEAST_SIDE: f64 = 4.0;
/// As a share of the picture.
const PICTURE_EDGE: f64 = 0.01;
const SIGNS: [DVec2; 4] = [
    DVec2::NEG_ONE,
    DVec2::new(1.0, -1.0),
    DVec2::ONE,
    DVec2::new(-1.0, 1.0),
];

/// In pixels, where the lines between cloth and wood cross: anticlockwise from the right of the
/// head rail, so that the first side is a long one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Corners(pub [DVec2; 4]);

impl Corners {
    /// With its long sides for its short ones.
    pub(crate) fn turned(mut self) -> Self {
        self.0.rotate_left(1);
        self
    }

    /// With the head on the left or nearest, so that the board looks like the photo.
    pub(super) fn facing_foot(self) -> Self {
        let toward_foot = self.0[1] + self.0[2] - self.0[0] - self.0[3];
        match toward_foot.x > toward_foot.y {
            true => self,
            false => self.turned().turned(),
        }
    }

    /// The table is on the left of each.
    pub(super) fn sides(&self) -> [Line; 4] {
        [0, 1, 2, 3].map(|side| Line::through(self.0[side], self.0[(side + 1) % 4]))
    }

    pub(super) fn between(sides: [Line; 4]) -> Self {
        Self([0, 1, 2, 3].map(|side| sides[side].crossing(&sides[(side + 3) % 4])))
    }

    /// A whole side runs along the picture's edge or beyond it, and so can only be guessed.
    pub(crate) fn is_cut_off(&self, picture: DVec2) -> bool {
        let middles = (0..4).map(|side| self.0[side].midpoint(self.0[(side + 1) % 4]));
        middles
            .map(|it| (it / picture - 0.5).abs().max_element())
            .any(|it| it > 0.5 - PICTURE_EDGE)
    }

    /// Convex, and anticlockwise.
    pub(crate) fn could_be_a_table(&self) -> bool {
        let sides = self.sides();
        let is_inside =
            |side: usize, ahead| sides[side].offset(self.0[(side + ahead) % 4]) > LEAST_SIDE;
        (0..4).all(|side| is_inside(side, 2) && is_inside(side, 3))
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Camera {
    /// From the level of the rails to pixels.
    homography: DMat3,
    /// What a metre of height adds to that.
    up: DVec3,
    rail_height: f64,
    ball_radius: f64,
    /// A ball's radius in pixels, at a depth of 1.
    ball_size: f64,
    /// In standard deviations, how far this is from any usual camera.
    pub(super) strangeness: f64,
}

impl Camera {
    /// The four corners fix the table's plane exactly. The focal length that makes it a true
    /// rectangle then gives the way up, as in Zhang's calibration.
    pub(crate) fn solve(corners: Corners, picture: DVec2, field: &Playfield) -> Option<Self> {
        if !corners.could_be_a_table() {
            return None;
        }
        let mut homography = basis(corners.0) * basis(Self::cloth_corners(field)).inverse();
        homography /= homography.z_axis.z;
        let middle = picture / 2.0;
        let with_focal_length = |step: i32| {
            let unusual = 3.0 * f64::from(step) / f64::from(FOCAL_STEPS);
            let (usual, spread) = USUAL_FOCAL_LENGTH;
            let focal = picture.max_element() * usual * libm::exp(unusual * spread);
            let lens = DMat3::from_cols(DVec3::X * focal, DVec3::Y * focal, middle.extend(1.0));
            let axes = lens.inverse() * homography;
            let ((along, x_scale), (across, y_scale)) = (
                axes.x_axis.normalize_and_length(),
                axes.y_axis.normalize_and_length(),
            );
            let misshapen =
                DVec2::new(libm::log(x_scale / y_scale), along.dot(across)) / SHAPE_ERROR;
            let scale = (x_scale * y_scale).sqrt();
            Self {
                homography,
                up: lens * along.cross(across).normalize() * scale,
                rail_height: RAIL_HEIGHT * field.radius(),
                ball_radius: field.radius(),
                ball_size: focal * scale * field.radius(),
                strangeness: misshapen.extend(unusual).length(),
            }
        };
        let cameras = (-FOCAL_STEPS..=FOCAL_STEPS).map(with_focal_length);
        let cameras = cameras.filter(|it| it.strangeness.is_finite());
        cameras.min_by(|a, b| a.strangeness.total_cmp(&b.strangeness))
    }

    /// In metres, in the order of [`Corners`].
    pub(super) fn cloth_corners(field: &Playfield) -> [DVec2; 4] {
        SIGNS.map(|signs| signs * (field.table.corner() + CUSHION_WIDTH))
    }

    /// The pixels of the playing surface's corners, in the same order.
    pub(crate) fn bed_corners(&self, field: &Playfield) -> [DVec2; 4] {
        SIGNS.map(|signs| pixel(self.at_height(0.0), signs * field.table.corner()))
    }

    /// The pixels halfway along the cloth's long edges, where a table has its side pockets.
    pub(crate) fn long_side_middles(&self, field: &Playfield) -> [DVec2; 2] {
        let [right, _, left, _] = Self::cloth_corners(field);
        [right, left].map(|it| self.pixel_on_rail(it.with_x(0.0)))
    }

    pub(super) fn pixel_on_rail(&self, place: DVec2) -> DVec2 {
        pixel(self.homography, place)
    }

    /// Where the centre of a ball at `place` appears.
    pub(crate) fn pixel_of(&self, place: DVec2) -> DVec2 {
        pixel(self.at_height(self.ball_radius), place)
    }

    /// The place of a ball whose centre appears here.
    pub(crate) fn place_of(&self, point: DVec2) -> DVec2 {
        pixel(self.at_height(self.ball_radius).inverse(), point)
    }

    /// In pixels, of a ball at `place`.
    pub(crate) fn radius_at(&self, place: DVec2) -> f64 {
        self.ball_size / (self.homography * place.extend(1.0)).z
    }

    fn at_height(&self, height: f64) -> DMat3 {
        let mut raised = self.homography;
        raised.z_axis += self.up * (height - self.rail_height);
        raised
    }
}

fn pixel(homography: DMat3, place: DVec2) -> DVec2 {
    let image = homography * place.extend(1.0);
    image.truncate() / image.z
}

/// The projective map from the three axes and (1, 1, 1) to these points.
fn basis(points: [DVec2; 4]) -> DMat3 {
    let [a, b, c, d] = points.map(|it| it.extend(1.0));
    let three = DMat3::from_cols(a, b, c);
    three * DMat3::from_diagonal(three.inverse() * d)
}
