//! Advice on the table: the paths, and a mark for each reason.

use bevy_egui::egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Vec2, vec2};

use super::ShownAdvice;
use crate::coach::{Diamond, PlannedBall, ShotKind, ZoneEdge};
use crate::game::table::Face;
use crate::game::ui::{PaintExt, Screen, theme, widgets};
use crate::game::view::tracks;

/// A break at more than this cue speed scatters the rack, in m/s.
const SCATTERING_SPEED: f64 = 3.5;
/// It only brightens the cloth, since any tint is muddy on some cloth.
const ZONE_LIGHT: Color32 = Color32::from_rgba_premultiplied(44, 48, 52, 20);
/// In points.
const RING_GAP: f32 = 4.0;
const BADGE_RADIUS: f32 = 7.0;

impl ShownAdvice {
    /// Only the lines, beside a shot that matters more.
    pub fn draw_faintly(&self, screen: &Screen) {
        if let Some(shot) = &self.shot {
            let faint = self.colour.gamma_multiply(0.8);
            tracks::draw_until(screen, shot, shot.outcome.duration, Some(faint));
        }
    }

    pub fn draw(&self, screen: &Screen, shows_pots: bool) {
        let Some(shot) = &self.shot else { return };
        let radius = shot.start[shot.cue].radius;
        if let Some(ball) = self.advice.hits.or(self.advice.plan.call.ball()) {
            screen.keep_in_view(self.advice.situation.layout[ball]);
        }
        self.draw_zone(screen);
        let mut events = shot.outcome.events.iter();
        let hit = events.find(|event| !event.first_touches.is_empty());
        // The scatter of a break says nothing, and would hide the line.
        match hit.filter(|_| self.advice.kind == ShotKind::Break) {
            Some(hit) if self.advice.plan.stroke.speed > SCATTERING_SPEED => {
                tracks::draw_until(screen, shot, hit.time.next_up(), Some(self.colour))
            }
            // Three paths cross and recross, so each has its ball's colour.
            _ if matches!(self.advice.kind, ShotKind::Carom(_)) => {
                tracks::draw_with_stops(screen, shot, None)
            }
            _ if shows_pots => tracks::draw(screen, shot, Some(self.colour)),
            _ => tracks::draw_with_stops(screen, shot, Some(self.colour)),
        }
        self.draw_order(screen, radius);
        self.draw_named_balls(screen, screen.length(radius) + RING_GAP);
        self.draw_diamond(screen);
        if self.advice.situation.in_hand.is_some() {
            self.draw_start(screen, screen.length(radius));
        }
    }

    fn draw_zone(&self, screen: &Screen) {
        let (painter, reasons) = (screen.painter(), &self.advice.reasons);
        let mut mesh = Mesh::default();
        for &place in reasons.zone.iter().flatten() {
            mesh.colored_vertex(screen.point(place), ZONE_LIGHT);
        }
        for corner in 2..mesh.vertices.len() as u32 {
            mesh.add_triangle(corner - 2, corner - 1, corner);
        }
        painter.add(mesh);
        if let Some(ZoneEdge::Line(ends)) = reasons.edge {
            painter.dashes(&ends, (2.0, theme::ACCENT), [8.0, 5.0]);
        }
    }

    /// Each ball of the plan has its turn beside it, and an arrow toward its pocket.
    fn draw_order(&self, screen: &Screen, radius: f64) {
        let (painter, upright) = (screen.painter(), screen.upright_painter());
        let (reasons, layout) = (&self.advice.reasons, &self.advice.situation.layout);
        let balls = layout
            .iter()
            .filter_map(|(_, place)| Some(screen.project(place)?.0));
        let mut taken = Vec::from_iter(balls);
        let first = self
            .advice
            .plan
            .call
            .ball()
            .filter(|_| !reasons.order.is_empty());
        let first = first.map(|ball| PlannedBall {
            ball,
            pocket: None,
            lies: layout[ball],
        });
        for (step, turn) in first.iter().chain(&reasons.order).zip(1..) {
            let is_stuck = step.pocket.is_none() && turn > 1;
            let colour = if is_stuck { theme::BAD } else { theme::ACCENT };
            if let Some(pocket) = step.pocket {
                let way = (self.mouths[pocket as usize] - step.lies).normalize_or_zero();
                let [from, to] = [1.4, 3.8].map(|radii| step.lies + way * radii * radius);
                let from = screen.point(from);
                painter.arrow(
                    from,
                    screen.point(to) - from,
                    (1.5, colour.gamma_multiply(0.8)),
                );
                taken.extend(screen.project(to.midpoint(step.lies)).map(|it| it.0));
            }
            if let Some((centre, scale)) = screen.project(step.lies) {
                let badge = roomiest(centre, radius as f32 * scale + BADGE_RADIUS + 1.0, &taken);
                // Square, so that nobody takes it for a numbered ball.
                upright.rect_filled(
                    Rect::from_center_size(badge, Vec2::splat(2.0 * BADGE_RADIUS)),
                    3,
                    colour,
                );
                upright.label(badge, turn, 11.0, theme::BACKDROP);
                taken.push(badge);
            }
        }
    }

    fn draw_named_balls(&self, screen: &Screen, ring: f32) {
        let (painter, reasons) = (screen.painter(), &self.advice.reasons);
        let lies = |ball| screen.point(self.advice.situation.layout[ball]);
        for problem in &reasons.problems {
            painter.circle_stroke(lies(problem.ball), ring, (2.0, theme::BAD));
            dashed_ring(&painter, lies(problem.blocker), ring, theme::BAD);
        }
        if let Some(ball) = reasons.freed() {
            painter.circle_stroke(lies(ball), ring, (2.0, theme::GOOD));
        }
        if let Some(cover) = reasons.cover {
            painter.ring(cover.lies, ring, (2.5, theme::GOOD));
        }
    }

    fn draw_diamond(&self, screen: &Screen) {
        let spoken = &self.advice.spoken;
        let has_diamonds = !self.advice.situation.objective().alternates();
        if let Some(diamond) = spoken.diamond.filter(|_| has_diamonds) {
            let painter = screen.painter();
            let line = painter.points(&[diamond.from, diamond.place]);
            painter.extend(Shape::dotted_line(&line, theme::ACCENT, 7.0, 1.2));
            mark_diamond(screen, &diamond);
        }
        (spoken.cushions.iter().flatten()).for_each(|it| mark_diamond(screen, it));
    }

    /// Where the ball in hand goes: a whole ball between four arrows. A ring only marks a stop.
    fn draw_start(&self, screen: &Screen, radius: f32) {
        let (mut painter, centre) = (screen.painter(), screen.point(self.advice.plan.place));
        for way in [45.0_f32, 135.0, 225.0, 315.0].map(|it| Vec2::angled(it.to_radians())) {
            let (point, wing) = (centre + way * (radius + 2.0), way.rot90() * 4.5);
            let arrow = vec![point, point + way * 8.0 + wing, point + way * 8.0 - wing];
            painter.polygon(arrow, self.colour);
        }
        painter.set_opacity(0.7);
        widgets::paint_ball(&painter, centre, radius, Face::Cue);
    }
}

fn mark_diamond(screen: &Screen, diamond: &Diamond) {
    if let Some((place, _)) = screen.project(diamond.place) {
        let (up, right) = (vec2(0.0, -7.0), vec2(5.0, 0.0));
        let corners = vec![place + up, place + right, place - up, place - right];
        let shape = Shape::convex_polygon(corners, theme::ACCENT, (1.0, theme::BACKDROP));
        screen.upright_painter().add(shape);
    }
}

/// Of eight places round `centre`, the one with most room. Above it, if that has enough.
fn roomiest(centre: Pos2, reach: f32, taken: &[Pos2]) -> Pos2 {
    let room = |place: &Pos2| {
        let others = taken.iter().filter(|it| it.distance(centre) > 1.0);
        others
            .map(|it| it.distance(*place))
            .fold(1.3 * reach, f32::min)
    };
    let ways = [135.0_f32, 45.0, 225.0, 315.0, 180.0, 0.0, 90.0, 270.0];
    let places = ways
        .into_iter()
        .map(|it| centre + Vec2::angled(it.to_radians()) * reach);
    places
        .max_by(|a, b| room(a).total_cmp(&room(b)))
        .unwrap_or(centre)
}

pub fn dashed_ring(painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
    let rim = |degrees: u16| centre + Vec2::angled(f32::from(degrees).to_radians()) * radius;
    let ring = Vec::from_iter((0..=360).step_by(10).map(rim));
    painter.extend(Shape::dashed_line(&ring, (2.0, colour), 5.0, 3.0));
}
