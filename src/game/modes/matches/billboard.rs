//! The two players face to face, under a light on the table's cloth. It heads the cards that set up,
//! open and end a match.

use bevy_egui::egui::{self, Align2, Color32, CornerRadius, Painter, Pos2, Rect, Ui, vec2};

use super::{likeness, words};
use crate::game::platform::Cloth;
use crate::game::ui::{PaintExt, Text, portrait, spotlight, theme, tr, widgets};
use crate::matches::Match;
use crate::opponent::Level;
use crate::rules::Player;
use crate::skill::Rating;
use crate::training::career::{Career, Room};

/// From the middle to each face, as a share of the width.
pub(super) const ASIDE: f32 = 0.36;
/// The name under a face, and the line under that, in points.
const NAME_HEIGHT: f32 = 25.0;
const DETAIL_HEIGHT: f32 = 17.0;
/// For lesser words on the cloth.
pub(super) const PALE: Color32 = Color32::from_rgb(206, 214, 218);

/// Lays out `contents` on the cloth, at the top of a card.
pub(super) fn show<R>(ui: &mut Ui, cloth: Cloth, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let corners = CornerRadius {
        sw: 0,
        se: 0,
        ..theme::CARD_CORNER.into()
    };
    on_cloth(ui, cloth, corners, contents).inner
}

/// The same as a whole card.
pub(super) fn show_alone(ui: &mut Ui, cloth: Cloth, contents: impl FnOnce(&mut Ui)) {
    let card = on_cloth(ui, cloth, theme::CARD_CORNER.into(), contents)
        .response
        .rect;
    (ui.painter()).framed(
        card,
        theme::CARD_CORNER,
        Color32::TRANSPARENT,
        theme::ACCENT,
    );
}

fn on_cloth<R>(
    ui: &mut Ui,
    cloth: Cloth,
    corners: CornerRadius,
    contents: impl FnOnce(&mut Ui) -> R,
) -> egui::InnerResponse<R> {
    let slot = ui.painter().add(egui::Shape::Noop);
    let frame = egui::Frame::new().inner_margin(egui::Margin::symmetric(16, 12));
    let shown = frame.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.vertical_centered(contents).inner
    });
    let ground = spotlight(shown.response.rect, corners, theme::rgb(cloth.srgb()));
    ui.painter().set(slot, ground);
    shown
}

pub(super) struct Faces<'a> {
    pub shown: &'a Match,
    pub radius: f32,
    pub winner: Option<Player>,
    /// Under each name.
    pub details: [String; 2],
}

impl Faces<'_> {
    pub(super) fn height(&self) -> f32 {
        let has_details = self.details.iter().any(|it| !it.is_empty());
        2.0 * self.radius + NAME_HEIGHT + if has_details { DETAIL_HEIGHT } else { 0.0 }
    }

    /// At each end of `row`. Returns the point midway between the faces.
    pub(super) fn paint(&self, painter: &Painter, text: &Text, row: Rect) -> Pos2 {
        let middle = row.center() + vec2(0.0, self.radius - self.height() / 2.0);
        // A name may reach into the card's margin.
        let room = (1.0 - 2.0 * ASIDE) * row.width() + 20.0;
        for (player, side) in [(0, -1.0), (1, 1.0)] {
            let centre = middle + vec2(side * ASIDE * row.width(), 0.0);
            likeness::paint(painter, centre, self.radius, self.shown, player);
            match self.winner.map(|it| it == player) {
                Some(true) => mark_winner(painter, centre, self.radius),
                Some(false) => {
                    painter.circle_filled(centre, self.radius + 2.0, Color32::from_black_alpha(60));
                }
                None => {}
            }
            let own = portrait::own_name(painter).filter(|_| words::is_alone(self.shown, player));
            let name = own.unwrap_or_else(|| words::name(text, self.shown, player));
            let under = centre + vec2(0.0, self.radius + NAME_HEIGHT - 8.0);
            let (font, align) = (theme::strong(theme::BODY + 1.0), Align2::CENTER_CENTER);
            painter.one_line((under, align), name, font, theme::TEXT, room);
            let (under, detail) = (under + vec2(0.0, 18.0), self.details[player].clone());
            let font = theme::regular(theme::SMALL + 0.5);
            if !detail.is_empty() {
                painter.one_line((under, align), detail, font, PALE, room);
            }
        }
        middle
    }
}

fn mark_winner(painter: &Painter, centre: Pos2, radius: f32) {
    painter.circle_stroke(centre, radius + 2.0, (3.0, theme::ACCENT));
    let badge = centre + vec2(0.78, -0.74) * radius;
    painter.circle(badge, 11.0, theme::ACCENT, (2.0, theme::BACKDROP));
    painter.label(badge, '★', 13.0, theme::BACKDROP);
}

/// Of each seat, where it is known.
pub(super) fn ratings(text: &Text, shown: &Match, own: Option<Rating>) -> [String; 2] {
    [0, 1].map(|player| {
        let level = shown.terms().seats[player].level();
        let own = own.filter(|_| words::is_alone(shown, player));
        // That level is named after its rating.
        let level = level.filter(|it| !matches!(it, Level::Rated(_)));
        let rating = level.map(|it| it.rating()).or(own);
        rating.map_or(String::new(), |it| {
            tr!(text, "opening-rating", rating = it.0)
        })
    })
}

/// The room, the round, the game and the race.
pub(super) fn billing(ui: &mut Ui, text: &Text, shown: &Match, career: &Career, plays_all: bool) {
    let terms = shown.terms();
    let room = (terms.billing.as_ref()).and_then(|it| Room::named(it.room.as_deref()?));
    let room = room.map(|it| tr!(text, it.title.name));
    let left = (career.tournament.as_ref()).and_then(|it| it.rounds_left_at(shown));
    let round = left.map(|left| tr!(text, "career-round", left = left));
    let game = tr!(text, terms.game.about().title.name);
    let race = (terms.race > 1).then(|| words::length(text, terms, plays_all));
    let line = Vec::from_iter([room, round, Some(game), race].into_iter().flatten()).join("  ·  ");
    ui.label(widgets::strong(line, theme::SMALL + 1.0).color(theme::ACCENT));
}
