//! Advice on the table: the paths, and a mark for each reason.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Shape, Vec2, vec2};

use super::description::is_unfolded;
use super::{ShownAdvice, zone_mark};
use crate::coach::{Diamond, ShotKind, ZoneEdge};
use crate::game::table::Face;
use crate::game::ui::{PaintExt, Screen, Text, roomiest, theme, tr, widgets};
use crate::game::view::tracks;

/// A break at more than this cue speed scatters the rack, in m/s.
const SCATTERING_SPEED: f64 = 3.5;
/// In points.
const RING_GAP: f32 = 4.0;
const TAG_MARGIN: Vec2 = vec2(5.0, 1.0);

impl ShownAdvice {
    /// Only the lines, beside a shot that matters more.
    pub fn draw_faintly(&self, screen: &Screen) {
        if let Some(shot) = &self.shot {
            let faint = self.colour.gamma_multiply(0.8);
            tracks::draw_until(screen, shot, shot.outcome.duration, Some(faint));
        }
    }

    pub fn draw(&self, screen: &Screen, text: &Text, shows_pots: bool) {
        let Some(shot) = &self.shot else { return };
        let radius = shot.start[shot.cue].radius;
        if let Some(ball) = self.advice.hits.or(self.advice.plan.call.ball()) {
            screen.keep_in_view(self.advice.situation.layout[ball]);
        }
        self.draw_zone(screen, text);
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
        if self.advice.reasons.follows_order() {
            self.draw_order(screen, text, radius);
        }
        self.draw_named_balls(screen, screen.length(radius) + RING_GAP);
        self.draw_diamond(screen);
        if self.advice.situation.in_hand.is_some() {
            self.draw_start(screen, screen.length(radius));
        }
    }

    fn draw_zone(&self, screen: &Screen, text: &Text) {
        let (reasons, layout) = (&self.advice.reasons, &self.advice.situation.layout);
        if let Some(next) = reasons.next {
            let taken = Vec::from_iter(layout.iter().map(|it| it.1).chain([next.place]));
            zone_mark::draw(screen, &reasons.zone, tr!(text, "coach-stop-here"), &taken);
        }
        if let Some(ZoneEdge::Line(ends)) = reasons.edge {
            (screen.painter()).dashes(&ends, (2.0, theme::ACCENT), [8.0, 5.0]);
        }
    }

    /// The next ball has a tag, and an arrow toward its pocket. With the whole plan, all have.
    fn draw_order(&self, screen: &Screen, text: &Text, radius: f64) {
        let (painter, upright) = (screen.painter(), screen.upright_painter());
        let (order, layout) = (&self.advice.reasons.order, &self.advice.situation.layout);
        let balls = layout
            .iter()
            .filter_map(|(_, place)| Some(screen.project(place)?.0));
        let mut taken = Vec::from_iter(balls);
        let shown = if is_unfolded(screen.ctx()) {
            order.len()
        } else {
            1
        };
        for (step, turn) in order.iter().take(shown).zip(2..) {
            let colour = step.pocket.map_or(theme::BAD, |_| theme::ACCENT);
            if let Some(pocket) = step.pocket {
                let way = (self.mouths[pocket as usize] - step.lies).normalize_or_zero();
                let [from, to] = [1.4, 3.8].map(|radii| step.lies + way * radii * radius);
                let from = screen.point(from);
                painter.arrow(from, screen.point(to) - from, (1.5, colour));
                taken.extend(screen.project(to.midpoint(step.lies)).map(|it| it.0));
            }
            if let Some((centre, scale)) = screen.project(step.lies) {
                // In words, so that nobody takes it for the ball's number.
                let (words, font) = (tr!(text, "coach-turn", turn = turn), theme::strong(11.0));
                let words = upright.layout_no_wrap(words, font, colour);
                let size = words.size() + 2.0 * TAG_MARGIN;
                let reach = size / 2.0 + Vec2::splat(radius as f32 * scale + RING_GAP + 2.0);
                let place = roomiest(centre, reach, &taken);
                let tag = Align2::CENTER_CENTER.anchor_size(place, size);
                upright.rect_filled(tag, 8, Color32::from_black_alpha(190));
                upright.galley(tag.min + TAG_MARGIN, words, colour);
                taken.push(place);
            }
        }
    }

    fn draw_named_balls(&self, screen: &Screen, ring: f32) {
        let (painter, reasons) = (screen.painter(), &self.advice.reasons);
        let lies = |ball| screen.point(self.advice.situation.layout[ball]);
        for problem in reasons
            .problems
            .iter()
            .filter(|_| is_unfolded(screen.ctx()))
        {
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

pub fn dashed_ring(painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
    let rim = |degrees: u16| centre + Vec2::angled(f32::from(degrees).to_radians()) * radius;
    let ring = Vec::from_iter((0..=360).step_by(10).map(rim));
    painter.extend(Shape::dashed_line(&ring, (2.0, colour), 5.0, 3.0));
}
