//! The patch of cloth on which the cue ball should stop.

use bevy::math::DVec2;
use bevy_egui::egui::{Color32, Pos2, Shape};

use crate::game::ui::{PaintExt, Screen, strip, theme};

/// It only brightens the cloth, since any tint is muddy on some cloth.
const LIGHT: Color32 = Color32::from_rgba_premultiplied(30, 34, 37, 14);
const EDGE: Color32 = Color32::from_rgba_premultiplied(96, 104, 110, 96);
const NAME: Color32 = Color32::from_rgba_premultiplied(190, 198, 204, 190);
const SMOOTHING_PASSES: usize = 3;
/// How much shorter the outermost rays are drawn at each end, in metres, which rounds the corners.
const CORNER_CUTS: [f64; 2] = [0.02, 0.005];
/// The name is left out of a zone that has less room for it, in points.
const NAME_ROOM: f32 = 24.0;

/// `rays` are its near and far ends, from one side to the other. The name keeps clear of `taken`.
pub(super) fn draw(screen: &Screen, rays: &[[DVec2; 2]], name: String, taken: &[DVec2]) {
    let (painter, rays) = (screen.painter(), smoothed(rays));
    painter.add(strip(
        rays.iter().map(|ray| ray.map(|it| screen.point(it))),
        LIGHT,
    ));
    let (near, far) = (rays.iter().map(|it| it[0]), rays.iter().map(|it| it[1]));
    let outline = Vec::from_iter(near.chain(far.rev()));
    painter.add(Shape::closed_line(painter.points(&outline), (1.2, EDGE)));

    let sides = [rays.first(), rays.last()].into_iter().flatten();
    let along = |ray: &[DVec2; 2]| [0.2, 0.35, 0.5, 0.65, 0.8].map(|it| ray[0].lerp(ray[1], it));
    let in_window = |place: DVec2| Some(screen.project(place)?.0);
    let obstacles = outline
        .iter()
        .chain(taken)
        .copied()
        .chain(sides.flat_map(along));
    let obstacles = Vec::from_iter(obstacles.filter_map(in_window));
    let room = |at: Pos2| (obstacles.iter()).fold(f32::MAX, |least, it| least.min(it.distance(at)));
    let places = rays.iter().flat_map(along).filter_map(in_window);
    let roomiest = places
        .map(|it| (it, room(it)))
        .max_by(|a, b| a.1.total_cmp(&b.1));
    if let Some((place, NAME_ROOM..)) = roomiest {
        (screen.upright_painter()).label(place, name, theme::SMALL - 1.0, NAME);
    }
}

/// The search goes along each ray in steps, which would show as teeth.
fn smoothed(rays: &[[DVec2; 2]]) -> Vec<[DVec2; 2]> {
    let mut rays = rays.to_vec();
    for _ in 0..SMOOTHING_PASSES {
        let before = rays.clone();
        for (ray, three) in rays.iter_mut().skip(1).zip(before.windows(3)) {
            *ray = [0, 1].map(|end| (three[0][end] + 2.0 * three[1][end] + three[2][end]) / 4.0);
        }
    }
    let last = rays.len().saturating_sub(1);
    for (index, [near, far]) in rays.iter_mut().enumerate() {
        if let Some(cut) = CORNER_CUTS.get(index.min(last - index)) {
            let cut = cut.min(near.distance(*far) / 3.0);
            (*near, *far) = (near.move_towards(*far, cut), far.move_towards(*near, cut));
        }
    }
    rays
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn teeth_are_smoothed_away_and_the_zone_does_not_grow() {
        let ray = |it: u8| [0.1, 0.4 + 0.025 * f64::from(it % 2)].map(|x| DVec2::new(x, it.into()));
        let smooth = smoothed(&Vec::from_iter((0..20).map(ray)));
        assert!(
            smooth[4..16]
                .iter()
                .all(|it| (it[1].x - 0.4125).abs() < 1e-9)
        );
        assert!(
            smooth
                .iter()
                .flatten()
                .all(|it| (0.099..0.426).contains(&it.x))
        );
        assert!(smoothed(&[]).is_empty());
    }
}
