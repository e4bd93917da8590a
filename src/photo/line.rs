//! Straight lines through points of which some are wrong.

use glam::DVec2;

/// Pairs are drawn from about this many of the points.
const TRIED_POINTS: usize = 24;

#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    point: DVec2,
    direction: DVec2,
}

impl Line {
    pub(super) fn through(from: DVec2, to: DVec2) -> Self {
        Self {
            point: from,
            direction: (to - from).normalize_or(DVec2::X),
        }
    }

    /// Positive on the left, as it looks in a picture, whose y runs down.
    pub(super) fn offset(&self, point: DVec2) -> f64 {
        (point - self.point).dot(self.left())
    }

    pub(super) fn left(&self) -> DVec2 {
        -self.direction.perp()
    }

    pub(super) fn crossing(&self, other: &Self) -> DVec2 {
        let rate = self.direction.dot(other.left());
        self.point - self.direction * other.offset(self.point) / rate
    }

    /// RANSAC's consensus over pairs taken in order, and then total least squares on those that
    /// agree. Each point has its own tolerance. None if fewer than `least` agree.
    pub(super) fn fitted(points: &[(DVec2, f64)], least: usize) -> Option<Self> {
        let tried = Vec::from_iter(points.iter().step_by(1 + points.len() / TRIED_POINTS));
        let pairs = tried
            .iter()
            .enumerate()
            .flat_map(|(index, from)| tried[..index].iter().map(|to| Self::through(from.0, to.0)));
        let misfit = |line: &Self, &(point, tolerance): &(DVec2, f64)| {
            (line.offset(point) / tolerance).powi(2)
        };
        let cost = |line: &Self| {
            points
                .iter()
                .map(|it| misfit(line, it).min(1.0))
                .sum::<f64>()
        };
        let (_, best) = pairs
            .map(|it| (cost(&it), it))
            .min_by(|a, b| a.0.total_cmp(&b.0))?;
        let agreeing = Vec::from_iter(
            points
                .iter()
                .filter(|it| misfit(&best, it) < 1.0)
                .map(|it| it.0),
        );
        let point = agreeing.iter().sum::<DVec2>() / agreeing.len() as f64;
        // Squared as complex numbers, opposite directions add up.
        let doubled: DVec2 = agreeing
            .iter()
            .map(|&it| (it - point).rotate(it - point))
            .sum();
        let direction = crate::math::unit(libm::atan2(doubled.y, doubled.x) / 2.0);
        (agreeing.len() >= least).then_some(Self { point, direction })
    }
}
