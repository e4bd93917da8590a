//! The opponents of a new match, as a row of faces.

use bevy_egui::egui::{self, Align2, Sense, Ui, vec2};

use crate::game::modes::matches::words;
use crate::game::ui::{PaintExt, Text, portrait, theme, tr, widgets};
use crate::matches::{Seat, Terms};
use crate::opponent::Level;
use crate::skill::Rating;
use crate::text_key::{Described, described};

const FIRST_RATING: Rating = Rating(500);
const RATING_STEP: f64 = 25.0;
/// In points.
const CARD_HEIGHT: f32 = 74.0;
const FACE: f32 = 20.0;
const GAP: f32 = 6.0;
const NARROW_COLUMNS: usize = 4;

struct Opponent {
    seat: Seat,
    title: Described,
    follows_rating: bool,
}

pub(super) fn choose(ui: &mut Ui, text: &Text, own: Option<Rating>, terms: &mut Terms) {
    let rating = terms.seats[1].level().map_or(FIRST_RATING, Level::rating);
    let matched = own.map(|own| Opponent {
        seat: Seat::Computer(Level::Rated(own)),
        title: described!("level-matched"),
        follows_rating: true,
    });
    let levels = Level::NAMED.into_iter().chain([Level::Rated(rating)]);
    let others = levels
        .map(Seat::Computer)
        .chain([Seat::Local])
        .map(|seat| Opponent {
            seat,
            title: (seat.level()).map_or(described!("level-person"), words::level_title),
            follows_rating: false,
        });
    let all = Vec::from_iter(matched.into_iter().chain(others));
    let is_chosen = |it: &Opponent, terms: &Terms| {
        (it.seat, it.follows_rating) == (terms.seats[1], terms.follows_rating)
    };
    let about = all
        .iter()
        .find(|it| is_chosen(it, terms))
        .map(|it| it.title.about);
    let columns = if widgets::is_narrow(ui) {
        NARROW_COLUMNS
    } else {
        all.len()
    };
    let width = (ui.available_width() + GAP) / columns as f32 - GAP;
    for row in all.chunks(columns) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for opponent in row {
                if card(ui, text, opponent, is_chosen(opponent, terms), width) {
                    (terms.seats[1], terms.follows_rating) =
                        (opponent.seat, opponent.follows_rating);
                }
            }
        });
    }
    ui.horizontal(|ui| {
        if let Seat::Computer(Level::Rated(rating)) = &mut terms.seats[1]
            && !terms.follows_rating
        {
            adjust(ui, rating);
        }
        if let Some(about) = about {
            widgets::small_print(ui, tr!(text, about, rating = rating.0), theme::MUTED);
        }
    });
}

fn adjust(ui: &mut Ui, rating: &mut Rating) {
    for (sign, step) in [("−", -RATING_STEP), ("+", RATING_STEP)] {
        if ui.button(sign).clicked() {
            *rating =
                Rating::nearest(((rating.points() + step) / RATING_STEP).round() * RATING_STEP);
        }
    }
}

fn card(ui: &mut Ui, text: &Text, opponent: &Opponent, is_chosen: bool, width: f32) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(width, CARD_HEIGHT), Sense::click());
    let look = ui.style().interact_selectable(&response, is_chosen);
    let (painter, face) = (ui.painter(), rect.center_top() + vec2(0.0, FACE + 8.0));
    let edge = if is_chosen {
        theme::ACCENT
    } else {
        look.bg_fill
    };
    painter.framed(rect, 10, look.bg_fill, edge);
    match opponent.seat.level() {
        Some(level) => portrait::paint_computer(painter, face, FACE, level.rating()),
        None => portrait::paint_person(painter, face, FACE, false),
    }
    let sign = match opponent.seat {
        _ if opponent.follows_rating => Some('='),
        Seat::Computer(Level::Rated(_)) => Some('±'),
        _ => None,
    };
    if let Some(sign) = sign {
        let badge = face + egui::Vec2::splat(0.7 * FACE);
        painter.circle_filled(badge, 8.0, theme::TEXT);
        painter.label(badge, sign, theme::SMALL, theme::BACKDROP);
    }
    let place = (rect.center_bottom() - vec2(0.0, 5.0), Align2::CENTER_BOTTOM);
    let (name, font) = (
        tr!(text, opponent.title.name),
        theme::strong(theme::SMALL + 1.0),
    );
    painter.one_line(place, name, font, look.text_color(), width - 2.0);
    response.clicked()
}
