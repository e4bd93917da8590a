//! Bounding boxes that reject most pairs with one four-lane comparison.

use crate::physics::DVec2;
use crate::physics::tolerances::SWEEP_PADDING;
use glam::{Vec4, Vec4Swizzles};

/// A level box around a path or an obstacle, as (min x, min y, −max x, −max y).
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Sweep(Vec4);

impl Sweep {
    /// Overlaps nothing.
    pub const EMPTY: Self = Self(Vec4::INFINITY);

    #[inline]
    pub fn around<const N: usize>(points: [DVec2; N], radius: f64) -> Self {
        let (mut min, mut max) = (points[0], points[0]);
        for &point in &points[1..] {
            min = min.min(point);
            max = max.max(point);
        }
        let corners = Vec4::new(min.x as f32, min.y as f32, -max.x as f32, -max.y as f32);
        Self(corners - (radius + SWEEP_PADDING) as f32)
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        other.0.cmple(-self.0.zwxy()).all()
    }
}
