//! One cushion: a convex solid with a straight nose, two rounded points and two facings.

use super::Clearance;
use crate::physics::sweep::Sweep;
use crate::physics::{DVec2, DVec3, Equipment};

/// m. The rounding where a nose turns into a facing: cloth stretched over a rubber corner.
const POINT_RADIUS: f64 = 0.008;

/// m. Longer than any stretch of facing that a ball in play can reach.
const FACING_REACH: f64 = 0.25;

/// Straight pieces in the outline of one rounded point.
const POINT_SEGMENTS: u32 = 8;

/// One end of a cushion, as a table's drawing gives it.
#[derive(Clone, Copy)]
pub(super) struct End {
    /// Where the lines of the nose and the facing cross.
    point: DVec2,
    /// Between nose and facing, inside the cushion, in degrees.
    angle: f64,
}

impl End {
    pub(super) fn cut(point: DVec2, angle: f64) -> Self {
        Self { point, angle }
    }
}

/// A rounded point and the facing behind it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Jaw {
    /// The centre of the rounding.
    centre: DVec2,
    /// Along the nose, away from the cushion's other end.
    beyond: DVec2,
    /// Along the facing, into the pocket.
    facing: DVec2,
    facing_normal: DVec2,
}

/// A cushion with the rail behind it, from one pocket to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cushion {
    /// The nose's normal, toward the cloth.
    inward: DVec2,
    jaws: [Jaw; 2],
    pub(in crate::physics) bounds: Sweep,
}

impl Cushion {
    pub(super) fn new(inward: DVec2, ends: [End; 2]) -> Self {
        let jaws = [(ends[0], ends[1]), (ends[1], ends[0])].map(|(end, other)| {
            let beyond = (end.point - other.point).normalize();
            let (sin, cos) = libm::sincos((180.0 - end.angle).to_radians());
            let tangent_length = POINT_RADIUS * sin / (1.0 + cos);
            Jaw {
                centre: end.point - beyond * tangent_length - inward * POINT_RADIUS,
                beyond,
                facing: beyond * cos - inward * sin,
                facing_normal: beyond * sin + inward * cos,
            }
        });
        let [near, far] = jaws.map(|jaw| [jaw.centre, jaw.centre + jaw.facing * FACING_REACH]);
        Self {
            inward,
            jaws,
            bounds: Sweep::around([near[0], near[1], far[0], far[1]], POINT_RADIUS),
        }
    }

    /// The nose's unit normal, toward the cloth.
    pub fn inward(&self) -> DVec2 {
        self.inward
    }

    /// The edge that balls meet: one facing, its point, the nose, the other point and its facing.
    /// It starts and ends `depth` metres behind the nose, so closing it gives a convex polygon.
    pub fn outline(&self, depth: f64) -> Vec<DVec2> {
        let [first, second] = self.jaws.map(|jaw| {
            let mut points: Vec<DVec2> = (0..=POINT_SEGMENTS)
                .map(|step| {
                    let share = f64::from(step) / f64::from(POINT_SEGMENTS);
                    let normal = self.inward.lerp(jaw.facing_normal, share).normalize();
                    jaw.centre + normal * POINT_RADIUS
                })
                .collect();
            let rounded_depth = POINT_RADIUS * (1.0 - jaw.facing_normal.dot(self.inward));
            let facing_length = (depth - rounded_depth).max(0.0) / -jaw.facing.dot(self.inward);
            points.push(jaw.centre + jaw.facing_normal * POINT_RADIUS + jaw.facing * facing_length);
            points
        });
        first.into_iter().rev().chain(second).collect()
    }

    /// How a ball stands to this cushion. Below the nose's height the cushion is an upright wall;
    /// a ball that is higher meets the nose from above, and then the top of the rail.
    #[inline]
    pub(crate) fn clearance(&self, centre: DVec3, radius: f64, equipment: &Equipment) -> Clearance {
        let (distance, outward) = self.level_distance(centre.truncate());
        let above = centre.z - equipment.nose_rise * radius;
        let mut clearance = Clearance::of_upright(distance - POINT_RADIUS, outward, above);
        clearance.gap -= radius;
        clearance
    }

    /// To the sharp-cornered core that the cushion's surface wraps at [`POINT_RADIUS`].
    #[inline]
    fn level_distance(&self, point: DVec2) -> (f64, DVec2) {
        for jaw in &self.jaws {
            let offset = point - jaw.centre;
            if offset.dot(jaw.beyond) > 0.0 {
                if offset.dot(jaw.facing) >= 0.0 {
                    return (offset.dot(jaw.facing_normal), jaw.facing_normal);
                }
                let distance = offset.length();
                return (distance, offset / distance);
            }
        }
        ((point - self.jaws[0].centre).dot(self.inward), self.inward)
    }
}
