//! The table in a diagram, drawn from the engine's own geometry.

use super::{INK, Scale};
use crate::physics::{DVec2, Table};

/// m, behind the cushions' noses.
const CUSHION_DEPTH: f64 = 0.05;
const RAIL_DEPTH: f64 = 0.155;
const DIAMOND_DEPTH: f64 = 0.1;
/// m.
const MARK_RADIUS: f64 = 0.006;

fn inner_corner(table: &Table) -> DVec2 {
    DVec2::new(table.length, table.width) / 2.0
}

pub(super) fn outer_corner(table: &Table) -> DVec2 {
    inner_corner(table) + RAIL_DEPTH
}

pub(super) fn draw(table: &Table, scale: Scale) -> String {
    let wood = format!(r##"rx="{}" fill="#5b3a24""##, scale.length(DIAMOND_DEPTH));
    let mut svg = scale.rectangle(outer_corner(table), &wood);
    let bed = inner_corner(table) + CUSHION_DEPTH;
    if table.pockets.is_empty() {
        svg += &scale.rectangle(bed, r##"fill="#2b7354""##);
        return svg + &scale.rectangle(inner_corner(table), r##"fill="#3a8f6a""##);
    }
    svg += &scale.rectangle(bed, r##"fill="#3a8f6a""##);
    for pocket in &table.pockets {
        svg += &scale.circle(pocket.centre, pocket.radius, &format!(r#"fill="{INK}""#));
    }
    for cushion in &table.cushions {
        let points = scale.points(&cushion.outline(CUSHION_DEPTH));
        svg += &format!("<polygon fill=\"#2b7354\" points=\"{points}\"/>\n");
    }
    svg + &marks(table, scale)
}

/// The diamonds, the head string and the foot spot.
fn marks(table: &Table, scale: Scale) -> String {
    let (corner, step) = (inner_corner(table), table.length / 8.0);
    let rail = corner + DIAMOND_DEPTH;
    let on_sides = [-3.0, -2.0, -1.0, 1.0, 2.0, 3.0].map(|n| DVec2::new(n * step, rail.y));
    let on_ends = [-1.0, 0.0, 1.0].map(|n| DVec2::new(rail.x, n * step));
    let mut svg = String::from("<g fill=\"#f1e8d2\">\n");
    for diamond in on_sides.into_iter().chain(on_ends) {
        svg += &scale.circle(diamond, MARK_RADIUS, "");
        svg += &scale.circle(-diamond, MARK_RADIUS, "");
    }
    svg += &scale.circle(table.foot_spot(), MARK_RADIUS, r#"opacity="0.3""#);
    let string = scale.points(&[corner.y, -corner.y].map(|y| table.head_spot().with_y(y)));
    svg + &format!("<polyline stroke=\"#f1e8d2\" opacity=\"0.2\" points=\"{string}\"/>\n</g>\n")
}
