//! Finding the table: four straight sides round what the network takes for cloth.

use glam::DVec2;

use super::line::Line;
use super::network::{TABLE_SIDE, TableCell};
use super::picture::Patch;
use super::{Camera, Corners, Network, PhotoError, Picture, balls};
use crate::rules::Playfield;

/// Each look after the first is at the table that the one before found, with this much round it.
const CLOSER_LOOKS: usize = 2;
const SURROUNDINGS: f64 = 1.3;
/// In cells of the network's answer.
const LEAST_AREA: usize = 12;
const EDGE_TOLERANCE: f64 = 0.5;
const LEAST_SIDE: usize = 5;
/// Of the cloth and the quadrilateral, what they share over what either has.
const LEAST_OVERLAP: f64 = 0.75;
/// A cropped or stretched picture fits no camera, so strangeness counts only up to this.
const MOST_STRANGENESS: f64 = 6.0;

pub(super) fn find(
    network: &Network,
    picture: &Picture,
    field: &Playfield,
) -> Result<Corners, PhotoError> {
    let look = |low: DVec2, high: DVec2, margin: f64| {
        let step = (high - low).max_element() * margin / f64::from(TABLE_SIDE);
        ClothMap::of(
            network,
            picture,
            Patch::square(low.midpoint(high), step, TABLE_SIDE),
        )
    };
    let mut map = look(DVec2::ZERO, picture.size(), 1.0)?;
    for _ in 0..CLOSER_LOOKS {
        let (low, high) = map.bounds();
        map = look(low.max(DVec2::ZERO), high.min(picture.size()), SURROUNDINGS)?;
    }
    let corners = map
        .corners(picture)
        .filter(|it| map.overlap(it, picture) > LEAST_OVERLAP);
    let corners = corners.ok_or(PhotoError::NoTable)?;
    let likelihood = |corners: Corners| {
        let camera = Camera::solve(corners, picture.size(), field)?;
        Some(map.long_side_odds(&corners) - camera.strangeness.min(MOST_STRANGENESS))
    };
    let is_turned = match field.spec.pockets {
        Some(_) => likelihood(corners.turned()) > likelihood(corners),
        // With no side pockets to go by, a wrong guess shows in the balls, which are half or twice their size.
        None => {
            let balls = |corners| balls::true_to_size(network, picture, corners, field);
            (balls(corners.turned())?, likelihood(corners.turned()))
                > (balls(corners)?, likelihood(corners))
        }
    };
    Ok(if is_turned { corners.turned() } else { corners }.facing_foot())
}

struct ClothMap {
    /// A square, row by row.
    cells: Vec<TableCell>,
    /// The largest connected piece of cloth.
    table: Vec<usize>,
}

impl ClothMap {
    /// The mean of the patch and its mirror image, whose errors partly cancel.
    fn of(network: &Network, picture: &Picture, patch: Patch) -> Result<Self, PhotoError> {
        let (mut cells, mirrored) = (
            network.table(picture, patch)?,
            network.table(picture, patch.mirrored())?,
        );
        let side = cells.len().isqrt();
        for (cell, other) in cells
            .iter_mut()
            .zip(mirrored.chunks(side).flat_map(|row| row.iter().rev()))
        {
            cell.cloth = cell.cloth.midpoint(other.cloth);
            cell.by_long_side = cell.by_long_side.midpoint(other.by_long_side);
        }
        let mut unseen = Vec::from_iter(cells.iter().map(|it| it.cloth > 0.5));
        let pieces = (0..cells.len()).map(|start| {
            let (mut piece, mut waiting) = (Vec::new(), vec![start]);
            while let Some(cell) = waiting.pop() {
                if std::mem::take(&mut unseen[cell]) {
                    piece.push(cell);
                    waiting.extend(neighbours(cell, side));
                }
            }
            piece
        });
        let table = pieces
            .max_by_key(Vec::len)
            .filter(|it| it.len() >= LEAST_AREA);
        let table = table.ok_or(PhotoError::NoTable)?;
        Ok(Self { cells, table })
    }

    fn cell_size(&self) -> f64 {
        self.cells[0].pixel.distance(self.cells[1].pixel)
    }

    fn bounds(&self) -> (DVec2, DVec2) {
        let pixels = || self.table.iter().map(|&it| self.cells[it].pixel);
        let (low, high) = (
            pixels().fold(DVec2::MAX, DVec2::min),
            pixels().fold(DVec2::MIN, DVec2::max),
        );
        (low - self.cell_size(), high + self.cell_size())
    }

    /// Where the chance of cloth passes a half.
    fn boundary(&self) -> Vec<DVec2> {
        let crossings = self.table.iter().flat_map(|&index| {
            let inner = self.cells[index];
            let outer = neighbours(index, self.cells.len().isqrt()).map(|it| self.cells[it]);
            outer.filter(|it| it.cloth <= 0.5).map(move |outer| {
                let share = (inner.cloth - 0.5) / (inner.cloth - outer.cloth);
                inner.pixel.lerp(outer.pixel, share)
            })
        });
        crossings.collect()
    }

    /// Sides are fitted only to what is in the picture, so a corner may lie outside it.
    fn corners(&self, picture: &Picture) -> Option<Corners> {
        let pixels = Vec::from_iter(self.table.iter().map(|&it| self.cells[it].pixel));
        let mut corners = inscribed(&pixels)?;
        let mut boundary = self.boundary();
        boundary.retain(|&it| picture.contains(it));
        for _ in 0..2 {
            let (sides, mut points) = (corners.sides(), [const { Vec::new() }; 4]);
            for &point in &boundary {
                points[nearest_side(&sides, point)]
                    .push((point, EDGE_TOLERANCE * self.cell_size()));
            }
            let fit = |side: usize| Line::fitted(&points[side], LEAST_SIDE).unwrap_or(sides[side]);
            let fitted = Corners::between([0, 1, 2, 3].map(fit));
            if fitted.could_be_a_table()
                && self.overlap(&fitted, picture) > self.overlap(&corners, picture) - 0.02
            {
                corners = fitted;
            }
        }
        corners.could_be_a_table().then_some(corners)
    }

    fn overlap(&self, corners: &Corners, picture: &Picture) -> f64 {
        let sides = corners.sides();
        let is_within = |cell: &&TableCell| sides.iter().all(|it| it.offset(cell.pixel) > 0.0);
        let in_view = |cell: &&TableCell| picture.contains(cell.pixel);
        let cloth = || self.table.iter().map(|&it| &self.cells[it]).filter(in_view);
        let within = self.cells.iter().filter(in_view).filter(is_within).count();
        let shared = cloth().filter(is_within).count();
        shared as f64 / (within + cloth().count() - shared) as f64
    }

    /// The log odds that the first side is a long one. Each side has an equal say.
    fn long_side_odds(&self, corners: &Corners) -> f64 {
        let (sides, mut totals) = (corners.sides(), [(0.0, 0.0); 4]);
        for cell in self.table.iter().map(|&it| self.cells[it]) {
            let (odds, count) = &mut totals[nearest_side(&sides, cell.pixel)];
            (*odds, *count) = (*odds + cell.by_long_side, *count + 1.0);
        }
        let [a, b, c, d] = totals.map(|(odds, count)| odds / f64::max(count, 1.0));
        (a - b + c - d) / 4.0
    }
}

fn neighbours(cell: usize, side: usize) -> impl Iterator<Item = usize> {
    let (x, y) = (cell % side, cell / side);
    let places = [
        (x.wrapping_sub(1), y),
        (x + 1, y),
        (x, y.wrapping_sub(1)),
        (x, y + 1),
    ];
    places
        .into_iter()
        .filter(move |it| it.0 < side && it.1 < side)
        .map(move |(x, y)| y * side + x)
}

fn nearest_side(sides: &[Line; 4], point: DVec2) -> usize {
    glam::DVec4::from(sides.map(|it| it.offset(point))).min_position()
}

/// The largest quadrilateral with its corners among the points. Each diagonal that is tried fixes
/// the other two corners, which fix the first two afresh.
fn inscribed(points: &[DVec2]) -> Option<Corners> {
    const DIAGONALS: u32 = 12;
    let extremes = |across: DVec2| {
        let by_reach = |a: &&DVec2, b: &&DVec2| a.dot(across).total_cmp(&b.dot(across));
        Some([
            *points.iter().min_by(by_reach)?,
            *points.iter().max_by(by_reach)?,
        ])
    };
    let from_direction = |step: u32| {
        let [a, c] = extremes(crate::math::unit(
            std::f64::consts::PI * f64::from(step) / f64::from(DIAGONALS),
        ))?;
        let [d, b] = extremes((c - a).perp())?;
        let [a, c] = extremes((d - b).perp())?;
        Some(([a, b, c, d], (d - b).perp_dot(c - a)))
    };
    let largest = (0..DIAGONALS)
        .filter_map(from_direction)
        .max_by(|a, b| a.1.total_cmp(&b.1));
    largest.map(|it| Corners(it.0))
}
