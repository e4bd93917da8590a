//! The top bar: the score, whose turn it is, the groups and the balls left. None of it rests
//! on colour alone: the player at the table has the light card and the arrow.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, Painter, Rect, Sense, vec2};

use super::coach::Review;
use super::{InMatch, MatchAndRemote, MatchScreen, ShownMatch, likeness, words};
use crate::game::ui::{Draw, PaintExt, Screen, Text, portrait, theme, tr, widgets};
use crate::matches::Match;
use crate::rules::{Paint, Scoreboard};
use crate::training::career::Character;

/// All in points.
const HEIGHT: f32 = 48.0;
const PLATE_HEIGHT: f32 = 20.0;
const SCORE_WIDTH: f32 = 80.0;
const POINTS_WIDTH: f32 = 52.0;
const WIDEST_CARD: f32 = 270.0;
const BALL_PITCH: f32 = 25.0;
const LEAST_BALL_PITCH: f32 = 13.0;
const PADDING: f32 = 7.0;
const FACE: f32 = 21.0;
const CORNER: u8 = 7;

/// The colours of a name plate.
pub(super) struct PlateColours {
    pub(super) fill: Color32,
    pub(super) ink: Color32,
    pub(super) faint_ink: Color32,
}

pub(super) const AT_TABLE: PlateColours = PlateColours {
    fill: theme::ACCENT,
    ink: theme::BACKDROP,
    faint_ink: theme::BACKDROP,
};
pub(super) const WAITING: PlateColours = PlateColours {
    fill: theme::RAISED,
    ink: theme::TEXT,
    faint_ink: theme::MUTED,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Panels).in_set(InMatch),
    );
}

fn draw(
    table: MatchAndRemote,
    shown: Res<ShownMatch>,
    state: Res<State<MatchScreen>>,
    review: Res<Review>,
    screen: Res<Screen>,
    text: Res<Text>,
) {
    if !table.current.has_begun {
        return;
    }
    let (situation, at_table) = match review.shot(&shown).filter(|_| state.looks_back()) {
        Some(shot) => (shot.before, Some(shot.before.player)),
        None => (*shown.situation(), shown.due().player()),
    };
    screen.top_bar(|ui| {
        let (bar, _) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
        let painter = ui.painter();
        let board = situation.game.scoreboard(&situation);
        let (score, race) = middle_words(&text, &shown, board.as_ref(), table.plays_all());
        let (middle, small) = (bar.center(), theme::regular(theme::SMALL));
        painter.label(middle - vec2(0.0, 7.0), score, theme::LARGE, theme::TEXT);
        let under = middle + vec2(0.0, 13.0);
        painter.text(under, Align2::CENTER_CENTER, race, small, theme::MUTED);

        let width = ((bar.width() - SCORE_WIDTH) / 2.0).min(WIDEST_CARD);
        let aside = SCORE_WIDTH / 2.0 + width + PADDING + FACE;
        let has_faces = aside + FACE <= bar.width() / 2.0;
        for (player, side) in [(0, -1.0), (1, 1.0)] {
            if has_faces {
                likeness::paint(
                    painter,
                    middle + vec2(side * aside, 0.0),
                    FACE,
                    &shown,
                    player,
                );
            }
            let centre = middle + vec2(side * (SCORE_WIDTH + width) / 2.0, 0.0);
            let standing = situation.game.standing(&situation, player);
            let figures = board
                .as_ref()
                .map_or(&[][..], |board| &board.players[player]);
            let plate = Plate {
                name: words::name(&text, &shown, player),
                character: words::character(&shown, player).filter(|_| !has_faces),
                standing: match figures.get(..1) {
                    Some(first) => words::figures(&text, first),
                    None => tr!(text, standing.words, count = standing.count),
                },
                more: (2..=figures.len())
                    .rev()
                    .map(|count| words::figures(&text, &figures[1..count]))
                    .collect(),
                balls: standing.balls,
                at_table: at_table == Some(player),
            };
            let mut rect = Rect::from_center_size(centre, vec2(width, HEIGHT));
            if let Some(board) = &board {
                rect = points(painter, rect, side, board.scores[player]);
            }
            card(painter, rect, plate);
        }
    });
}

/// A figure over its name: the racks won, unless a single game of points is the whole match.
fn middle_words(
    text: &Text,
    shown: &Match,
    board: Option<&Scoreboard>,
    plays_all: bool,
) -> (String, String) {
    let ([first, second], race) = (shown.won(), shown.terms().race);
    match board
        .and_then(|board| board.table.first())
        .filter(|_| race == 1)
    {
        Some(figure) => (figure.value.clone(), tr!(text, figure.label)),
        None => (
            format!("{first} – {second}"),
            words::length(text, shown.terms(), plays_all),
        ),
    }
}

/// Paints a player's points at the inner end of `card`, and returns the rest of it.
fn points(painter: &Painter, card: Rect, side: f32, points: i32) -> Rect {
    let inward = vec2(-side * (card.width() - POINTS_WIDTH) / 2.0, 0.0);
    let cell = Rect::from_center_size(card.center() + inward, vec2(POINTS_WIDTH - 3.0, HEIGHT));
    painter.rect_filled(cell, CORNER, theme::TEXT);
    painter.label(cell.center(), points, theme::LARGE + 2.0, theme::BACKDROP);
    let outward = vec2(side * POINTS_WIDTH / 2.0, 0.0);
    Rect::from_center_size(
        card.center() + outward,
        card.size() - vec2(POINTS_WIDTH, 0.0),
    )
}

/// What one player's card says.
struct Plate {
    name: String,
    /// Where there is no room for a larger face beside the card.
    character: Option<&'static Character>,
    standing: String,
    /// Further figures, from the most that there are to the fewest.
    more: Vec<String>,
    balls: Vec<Option<Paint>>,
    at_table: bool,
}

fn card(painter: &Painter, rect: Rect, player: Plate) {
    let (plate, tray) = rect.split_top_bottom_at_y(rect.top() + PLATE_HEIGHT);
    let colours = if player.at_table { AT_TABLE } else { WAITING };
    let (fill, ink, balls) = (colours.fill, colours.ink, player.balls);
    painter.framed(rect, CORNER, theme::CARD, fill);
    painter
        .with_clip_rect(plate)
        .rect_filled(rect, CORNER, fill);
    let mut left = plate.left_center() + vec2(PADDING, 0.0);
    if player.at_table {
        let arrow = [(0.0, -5.5), (8.0, 0.0), (0.0, 5.5)].map(|(x, y)| left + vec2(x, y));
        painter.polygon(arrow, ink);
        left.x += 2.0 * PADDING;
    }
    if let Some(character) = player.character {
        let radius = PLATE_HEIGHT / 2.0 - 2.0;
        portrait::paint(painter, left + vec2(radius, 0.0), radius, character);
        left.x += PLATE_HEIGHT;
    }
    let bold = theme::strong(theme::BODY - 1.0);
    let room = plate.right() - PADDING - left.x;
    let name = painter.one_line((left, Align2::LEFT_CENTER), player.name, bold, ink, room);

    let right = plate.right_center() - vec2(PADDING, 0.0);
    let small = theme::strong(theme::SMALL);
    let standing = painter.layout_no_wrap(player.standing, small, colours.faint_ink);
    let place = Align2::RIGHT_CENTER.anchor_size(right, standing.size());
    // On a phone, the balls in the tray have to say it.
    if place.left() > name.right() {
        painter.galley(place.min, standing, ink);
    }

    let mut room = tray.width() - 2.0 * PADDING;
    let mut lines = (player.more.into_iter())
        .map(|line| painter.layout_no_wrap(line, theme::regular(theme::SMALL), theme::TEXT));
    if let Some(line) =
        lines.find(|line| line.size().x + LEAST_BALL_PITCH * balls.len() as f32 <= room)
    {
        room -= line.size().x;
        let corner = tray.right_center() - vec2(PADDING + line.size().x, line.size().y / 2.0);
        painter.galley(corner, line, theme::TEXT);
    }
    let pitch = (room / balls.len().max(1) as f32).min(BALL_PITCH);
    for (slot, ball) in balls.into_iter().enumerate() {
        let centre = tray.left_center() + vec2(PADDING + pitch * (slot as f32 + 0.5), 0.0);
        let radius = pitch / 2.0 - 1.0;
        match ball {
            Some(paint) => widgets::paint_ball(painter, centre, radius, paint.into()),
            None => _ = painter.circle_stroke(centre, radius - 2.0, (1.0, theme::LINE)),
        }
    }
}
