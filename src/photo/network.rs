//! The two trained networks. `scripts/photo/networks.py` defines them, with the same constants.

use glam::{DVec2, UVec2};
use rten::{Model, ModelOptions, ValueView, op_registry};

use super::picture::Patch;
use super::{PhotoError, Picture};
use crate::math::sigmoid;

const WEIGHTS: &[u8] = include_bytes!("../../assets/photo/weights.onnx");

/// In pixels: what the table's network sees, and one cell of its answer.
pub(super) const TABLE_SIDE: u32 = 128;
const TABLE_CELL: u32 = 2;
/// In pixels: the radius that the balls' network expects, and one cell of its answer.
pub(super) const BALL_RADIUS: f64 = 7.0;
pub(super) const BALL_CELL: u32 = 4;
/// All that one of those cells depends on, with that cell in the very middle.
pub(super) const BALL_SIDE: u32 = 11 * BALL_CELL;
/// Pixels over which the answer for cloth rises from 0 to 1.
const EDGE_RAMP: f64 = 16.0;
/// White, and then the colours of the 1 to the 8.
pub(super) const HUES: usize = 9;

pub(crate) struct Network(Model);

/// What the table's network says of one cell.
#[derive(Clone, Copy)]
pub(super) struct TableCell {
    pub pixel: DVec2,
    pub cloth: f64,
    /// The log odds that the nearest side is a long one.
    pub by_long_side: f64,
}

/// What the balls' network says of one cell, in the picture's pixels.
#[derive(Clone, Copy, Default)]
pub(super) struct BallCell {
    pub chance: f64,
    pub centre: DVec2,
    pub radius: f64,
    /// How far the cell is inside the edge of the cloth, if that is near.
    pub inside_edge: f64,
    pub striped: f64,
    pub hues: [f64; HUES],
}

impl Network {
    pub(crate) fn built_in() -> Result<Self, PhotoError> {
        Self::load(WEIGHTS.to_vec())
    }

    pub(crate) fn load(onnx: Vec<u8>) -> Result<Self, PhotoError> {
        let operators = op_registry!(Add, Conv, DepthToSpace, Identity, Relu, Resize);
        let model = ModelOptions::with_ops(operators).load(onnx);
        model.map(Self).map_err(PhotoError::weights)
    }

    /// Row by row.
    pub(super) fn table(
        &self,
        picture: &Picture,
        patch: Patch,
    ) -> Result<Vec<TableCell>, PhotoError> {
        let cells = self.run(["room", "table"], TABLE_CELL, picture, &[patch])?;
        let cell = |(pixel, [cloth, by_long_side]): (DVec2, [f64; 2])| TableCell {
            pixel,
            cloth: sigmoid(cloth),
            by_long_side,
        };
        Ok(cells.into_iter().map(cell).collect())
    }

    /// Every cell of a patch.
    pub(super) fn balls(
        &self,
        picture: &Picture,
        patch: Patch,
    ) -> Result<Vec<BallCell>, PhotoError> {
        let cells = self.run(["tiles", "balls"], BALL_CELL, picture, &[patch])?;
        Ok(cells
            .into_iter()
            .map(|it| BallCell::of(&patch, it))
            .collect())
    }

    /// The middle cell of each patch, which has the side [`BALL_SIDE`].
    pub(super) fn middles(
        &self,
        picture: &Picture,
        patches: &[Patch],
    ) -> Result<Vec<BallCell>, PhotoError> {
        let cells = self.run(["tiles", "balls"], BALL_CELL, picture, patches)?;
        let by_patch = cells.chunks((BALL_SIDE / BALL_CELL).pow(2) as usize);
        let middle = |(patch, cells): (_, &[_])| BallCell::of(patch, cells[cells.len() / 2]);
        Ok(patches.iter().zip(by_patch).map(middle).collect())
    }

    /// Each cell's place in the picture and its planes, for patches of one size.
    fn run<const PLANES: usize>(
        &self,
        [input, output]: [&str; 2],
        cell: u32,
        picture: &Picture,
        patches: &[Patch],
    ) -> Result<Vec<(DVec2, [f64; PLANES])>, PhotoError> {
        let Some(size) = patches.first().map(|it| it.size) else {
            return Ok(Vec::new());
        };
        let mut planes = Vec::new();
        patches
            .iter()
            .for_each(|it| picture.sample(it, &mut planes));
        let shape = |planes, size: UVec2| [patches.len(), planes, size.y as usize, size.x as usize];
        let attempt = || -> Result<([usize; 4], Vec<f32>), Box<dyn std::error::Error>> {
            let planes = ValueView::from_shape(shape(3, size), &planes)?;
            let inputs = vec![(self.0.node_id(input)?, planes.into())];
            let [answer] = self.0.run_n(inputs, [self.0.node_id(output)?], None)?;
            Ok(answer.into_shape_vec()?)
        };
        let (given, values) = attempt().map_err(PhotoError::weights)?;
        let grid = size / cell;
        if given != shape(PLANES, grid) || !values.iter().all(|it| it.is_finite()) {
            return Err(PhotoError::weights(format!(
                "unusable answer from {output:?}"
            )));
        }
        let area = grid.element_product() as usize;
        let cells = patches.iter().zip(values.chunks(PLANES * area));
        let cells = cells.flat_map(|(patch, values)| {
            (0..area).map(move |index| {
                let place = UVec2::new(index as u32 % grid.x, index as u32 / grid.x).as_dvec2();
                let planes = std::array::from_fn(|plane| values[plane * area + index].into());
                (patch.in_picture((place + 0.5) * f64::from(cell)), planes)
            })
        });
        Ok(cells.collect())
    }
}

impl BallCell {
    fn of(patch: &Patch, (pixel, planes): (DVec2, [f64; 6 + HUES])) -> Self {
        let [ball, right, down, size, cloth, striped, hues @ ..] = planes;
        let likeliest = hues.into_iter().fold(f64::MIN, f64::max);
        let hues = hues.map(|it| libm::exp(it - likeliest));
        let total: f64 = hues.iter().sum();
        Self {
            chance: sigmoid(ball),
            centre: pixel + DVec2::new(right, down) * patch.step,
            radius: BALL_RADIUS * libm::exp(size.clamp(-1.0, 1.0)) * patch.step.y,
            inside_edge: (cloth - 0.5) * EDGE_RAMP * patch.step.y,
            striped: sigmoid(striped),
            hues: hues.map(|it| it / total),
        }
    }

    pub(super) fn mean(cells: &[Self]) -> Self {
        let mean =
            |part: &dyn Fn(&Self) -> f64| cells.iter().map(part).sum::<f64>() / cells.len() as f64;
        Self {
            chance: mean(&|it| it.chance),
            centre: DVec2::new(mean(&|it| it.centre.x), mean(&|it| it.centre.y)),
            radius: mean(&|it| it.radius),
            inside_edge: mean(&|it| it.inside_edge),
            striped: mean(&|it| it.striped),
            hues: std::array::from_fn(|hue| mean(&|it| it.hues[hue])),
        }
    }
}
