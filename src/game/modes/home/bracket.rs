//! A tournament's bracket: a box for each match, lines from round to round, and the cup over the final.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, pos2, vec2};

use super::tile::accent_if;
use crate::game::ui::{PaintExt, Text, portrait, theme, tr, trophy};
use crate::training::career::{Entrant, Tournament};

/// All in points.
const HEAD_HEIGHT: f32 = 40.0;
const TALLEST_MATCH: f32 = 96.0;
const TROPHY: f32 = 92.0;
/// The share of a round's width that the lines to the next have.
const LINK_SHARE: f32 = 0.16;
const FAINT: Color32 = Color32::from_rgba_premultiplied(90, 90, 90, 90);

pub(super) fn round_name(text: &Text, tournament: &Tournament, round: usize) -> String {
    let left = tournament.room().races.len() - round;
    tr!(text, "career-round", left = left)
}

pub(super) fn paint(painter: &Painter, area: Rect, text: &Text, tournament: &Tournament) {
    let races = tournament.room().races;
    let (head, body) = area.split_top_bottom_at_y(area.top() + HEAD_HEIGHT);
    let pitch = area.width() / (races.len() as f32 - LINK_SHARE);
    let matches_in = |round: usize| 1 << (races.len() - 1 - round);
    let height = (body.height() / matches_in(0) as f32 - 10.0).min(TALLEST_MATCH);
    let size = vec2((1.0 - LINK_SHARE) * pitch, height);
    let place = |round: usize, index: usize| {
        let down = body.height() * (index as f32 + 0.5) / matches_in(round) as f32;
        let middle = body.min + vec2(round as f32 * pitch + size.x / 2.0, down);
        Rect::from_center_size(middle, size)
    };
    prize(
        painter,
        place(races.len() - 1, 0),
        text,
        tournament.champion(),
    );
    for (round, &race) in races.iter().enumerate() {
        let (top, is_next) = (
            pos2(place(round, 0).center().x, head.top()),
            round == tournament.round(),
        );
        let (name, ink) = (
            round_name(text, tournament, round),
            accent_if(is_next, theme::TEXT),
        );
        painter.label(top + vec2(0.0, 9.0), name, theme::BODY - 1.0, ink);
        let (race, font) = (
            tr!(text, "match-race-to", racks = race),
            theme::regular(theme::SMALL),
        );
        painter.text(
            top + vec2(0.0, 18.0),
            Align2::CENTER_TOP,
            race,
            font,
            theme::TEXT,
        );
        for index in 0..matches_in(round) {
            let winner = tournament.rounds.get(round + 1).map(|it| &it[index]);
            if round + 1 < races.len() {
                let row = rows(place(round + 1, index / 2))[index % 2];
                link(
                    painter,
                    place(round, index).right_center(),
                    row.left_center(),
                    winner,
                );
            }
            let pair = tournament.rounds.get(round).map(|it| &it[2 * index..][..2]);
            match_box(painter, place(round, index), text, pair, winner);
            if is_next && index == 0 {
                let (edge, side) = ((2.0, theme::ACCENT), bevy_egui::egui::StrokeKind::Outside);
                painter.rect_stroke(place(round, index), 8, edge, side);
            }
        }
    }
}

fn rows(rect: Rect) -> [Rect; 2] {
    rect.split_top_bottom_at_fraction(0.5).into()
}

/// The player's own way through is brass.
fn link(painter: &Painter, from: Pos2, to: Pos2, winner: Option<&Entrant>) {
    let pen = match winner.map(Entrant::character) {
        Some(None) => (2.5, theme::ACCENT),
        Some(Some(_)) => (1.5, theme::TEXT),
        None => (1.5, FAINT),
    };
    let bend = from.x.midpoint(to.x);
    painter.line(vec![from, pos2(bend, from.y), pos2(bend, to.y), to], pen);
}

fn match_box(
    painter: &Painter,
    rect: Rect,
    text: &Text,
    pair: Option<&[Entrant]>,
    winner: Option<&Entrant>,
) {
    painter.framed(rect, 8, theme::PANEL, theme::LINE);
    painter.hline(rect.x_range(), rect.center().y, (1.0, theme::RAISED));
    for (index, row) in rows(rect).into_iter().enumerate() {
        let radius = row.height() / 2.0 - 5.0;
        let face = row.left_center() + vec2(radius + 6.0, 0.0);
        let Some(entrant) = pair.map(|it| &it[index]) else {
            painter.circle_filled(face, radius, theme::RAISED);
            painter.label(face, '?', radius + 2.0, theme::MUTED);
            continue;
        };
        let is_through = winner.map(|it| it.character() == entrant.character());
        paint_face(painter, face, radius, entrant);
        let ink = match is_through {
            Some(false) => theme::MUTED,
            _ => accent_if(entrant.character().is_none(), theme::TEXT),
        };
        if is_through == Some(false) {
            painter.circle_filled(face, radius + 1.0, theme::PANEL.gamma_multiply(0.55));
        }
        let size = if radius > 15.0 {
            theme::BODY
        } else {
            theme::SMALL + 0.5
        };
        let racks = entrant.racks.map(|it| it.to_string()).unwrap_or_default();
        let (end, font) = (
            row.right_center() - vec2(9.0, 0.0),
            theme::strong(size + 3.0),
        );
        let score = painter.text(end, Align2::RIGHT_CENTER, racks, font, ink);
        let start = face + vec2(radius + 6.0, 0.0);
        let (place, room) = ((start, Align2::LEFT_CENTER), score.left() - start.x - 2.0);
        painter.one_line(
            place,
            name(painter, text, entrant),
            theme::strong(size),
            ink,
            room,
        );
    }
}

/// The cup above the final, and whoever has won it below.
fn prize(painter: &Painter, last: Rect, text: &Text, champion: Option<&Entrant>) {
    let cup = last.center_top() - vec2(0.0, TROPHY / 2.0 + 8.0);
    if champion.is_some_and(|it| it.character().is_none()) {
        trophy::paint_rays(painter, cup - vec2(0.0, 12.0), TROPHY);
    }
    trophy::paint(painter, cup, TROPHY);
    if let Some(champion) = champion {
        let below = |down| last.center_bottom() + vec2(0.0, down);
        painter.line_segment([below(0.0), below(16.0)], (2.5, theme::ACCENT));
        paint_face(painter, below(42.0), 26.0, champion);
        painter.circle_stroke(below(42.0), 27.0, (2.5, theme::ACCENT));
        painter.label(
            below(82.0),
            name(painter, text, champion),
            theme::BODY,
            theme::TEXT,
        );
        let caption = tr!(text, "career-champion");
        painter.label(below(99.0), caption, theme::SMALL, theme::ACCENT);
    }
}

fn paint_face(painter: &Painter, centre: Pos2, radius: f32, entrant: &Entrant) {
    match entrant.character() {
        Some(character) => portrait::paint(painter, centre, radius, character),
        None => portrait::paint_person(painter, centre, radius, true),
    }
}

fn name(painter: &Painter, text: &Text, entrant: &Entrant) -> String {
    match entrant.character() {
        Some(character) => tr!(text, character.title.name),
        None => portrait::own_name(painter).unwrap_or_else(|| tr!(text, "match-you")),
    }
}
