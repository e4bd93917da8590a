//! The table that a rack is played on, and the step from numbered balls to the engine's.

use arrayvec::ArrayVec;
use glam::DVec2;

use super::{BALLS, Layout, Number};
use crate::physics::{Ball, Equipment, Setup, Stroke, Table, TableSize};

#[derive(Clone, Debug)]
pub struct Playfield {
    pub table: Table,
    pub equipment: Equipment,
}

impl Playfield {
    pub fn pool(size: TableSize) -> Self {
        Self {
            table: Table::pool(size),
            equipment: Equipment::POOL,
        }
    }

    pub fn radius(&self) -> f64 {
        self.equipment.ball_radius
    }

    pub fn diameter(&self) -> f64 {
        2.0 * self.radius()
    }

    /// How far from the middle a ball's centre is when it touches an end and a side cushion.
    pub fn reach(&self) -> DVec2 {
        DVec2::new(self.table.length, self.table.width) / 2.0 - self.radius()
    }

    /// A ball on the head string is not behind it.
    pub fn is_behind_line(&self, position: DVec2) -> bool {
        position.x < self.table.head_spot().x
    }
}

/// A layout as the engine takes it: in order of number, so the cue ball is first.
pub struct Lineup<'a> {
    field: &'a Playfield,
    balls: ArrayVec<Ball, BALLS>,
    /// The number of the ball at each of the engine's indices.
    pub numbers: ArrayVec<Number, BALLS>,
}

impl<'a> Lineup<'a> {
    pub fn new(field: &'a Playfield, layout: &Layout) -> Self {
        let ball = |(_, position)| Ball::at(position, &field.equipment);
        Self {
            field,
            balls: layout.iter().map(ball).collect(),
            numbers: layout.present().iter().collect(),
        }
    }

    pub fn struck(&self, stroke: Stroke) -> Setup<'_> {
        Setup::new(&self.field.table, &self.field.equipment, &self.balls).struck(0, stroke)
    }
}
