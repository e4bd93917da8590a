//! The shot to play: its layout on the grid, its words, and Made and Missed.

mod instructions;
mod scoring;

use bevy::math::DVec2;
use bevy_egui::egui;
use bevy_egui::egui::{Button, Key, Rect, Ui, vec2};

use super::parts::{self, BUTTON, GAP, TYPE, cut_bottom, cut_right, cut_top, put};
use super::{Playing, Request, Shown, marks};
use crate::game::ui::{PaintExt, plots, theme, tr, widgets};
use crate::text_key::key;
use crate::training::real_table::figure::Palette;
use crate::training::real_table::{Brief, Card, Figure, Outcome, Standing, words};

/// All in points.
const BIG_BUTTON: f32 = 64.0;
const STATUS: f32 = 24.0;
const HEAD_BUTTON: f32 = 76.0;
const SIDE_WIDTH: (f32, f32) = (316.0, 380.0);
/// What the stroke needs under the picture.
const STROKE_HEIGHT: f32 = 46.0;
/// A window of this height has larger type, and a lower one smaller buttons.
const ROOMY: f32 = 500.0;

const KEYS: [(Key, Request); 6] = [
    (Key::M, Request::Note(Outcome::Made)),
    (Key::X, Request::Note(Outcome::Missed)),
    (Key::S, Request::Note(Outcome::Short)),
    (Key::L, Request::Note(Outcome::Long)),
    (Key::U, Request::Undo),
    (Key::Backspace, Request::Undo),
];

struct ShotPage<'a, 'w> {
    shown: &'a Shown<'w>,
    playing: &'a Playing,
    standing: Standing,
    /// None while it is being set out.
    card: Option<(Card, Brief)>,
    /// Of the places and the stroke.
    type_size: f32,
}

pub(super) fn show(
    ui: &mut Ui,
    room: Rect,
    shown: &Shown,
    playing: &Playing,
    asked: &mut Vec<Request>,
) {
    let (course, is_roomy) = (&playing.course, room.height() >= ROOMY);
    let standing = course.standing(&playing.round.tries);
    let card = shown
        .cards
        .get(&course.stations[standing.station], standing.level);
    let station = &course.stations[standing.station];
    let is_mirrored = station
        .changes_sides_after()
        .is_some_and(|it| standing.made.len() >= it);
    let card = card.map(|it| {
        if is_mirrored {
            it.mirrored(station.field())
        } else {
            it.clone()
        }
    });
    let page = ShotPage {
        card: card.map(|it| {
            let brief = Brief::of(&shown.text, course, standing.station, &it);
            (it, brief)
        }),
        type_size: if is_roomy { TYPE + 3.0 } else { TYPE },
        shown,
        playing,
        standing,
    };
    let buttons_height = BUTTON + GAP + if is_roomy { BIG_BUTTON } else { BUTTON + GAP };
    let is_upright = room.height() > room.width();
    let (main, side) = match is_upright {
        true => (room, room),
        false => cut_right(
            room,
            (0.37 * room.width())
                .clamp(SIDE_WIDTH.0, SIDE_WIDTH.1)
                .min(room.width() / 2.0),
        ),
    };
    let main = main.with_max_x(main.right() - if is_upright { 0.0 } else { GAP });
    let (side, buttons) = cut_bottom(side, buttons_height);
    let (head, main) = cut_top(main, BUTTON);
    page.buttons(ui, buttons, asked);
    page.head(ui, head, asked);
    let (status, words) = cut_top(if is_upright { main } else { side }, STATUS);
    page.status(ui, status);
    let explain = |ui: &mut Ui| match page.standing.is_over {
        true => parts::readable(ui, |ui| page.summary(ui)),
        false => page.words(ui, is_upright),
    };
    let id = format!("shot {} {}", page.standing.station, page.standing.is_over);
    if is_upright {
        let words = words.with_max_y(side.bottom());
        let under = page.picture(ui, words.with_max_y(words.top() + 0.55 * words.height()));
        parts::scrolling(ui, &id, words.with_min_y(under), explain);
    } else {
        let under = page.picture(ui, cut_bottom(main, STROKE_HEIGHT).0);
        let ui_under = &mut widgets::part(ui, main.with_min_y(under));
        page.stroke(ui_under);
        if is_roomy && ui_under.available_height() > STATUS && !page.standing.is_over {
            parts::aside(ui_under, tr!(shown.text, "real-keys"));
        }
        parts::scrolling(ui, &id, words, explain);
    }
    let is_offered = |request: &Request| {
        !matches!(request, Request::Note(Outcome::Short | Outcome::Long)) || page.tells_pace()
    };
    let pressed = KEYS
        .into_iter()
        .filter(|it| ui.input(|input| input.modifiers.is_none() && input.key_pressed(it.0)));
    asked.extend(pressed.map(|it| it.1).filter(is_offered));
}

impl ShotPage<'_, '_> {
    /// Which way position was missed is asked only where it tunes the coach.
    fn tells_pace(&self) -> bool {
        let station = &self.playing.course.stations[self.standing.station];
        station.skill.is_some() && station.levels()[self.standing.level].goal.zone.is_some()
    }

    fn head(&self, ui: &mut Ui, rect: Rect, asked: &mut Vec<Request>) {
        let text = &*self.shown.text;
        let (rest, print) = cut_right(rect, HEAD_BUTTON);
        let (back, title) = cut_right(rest, rest.width() - HEAD_BUTTON - GAP);
        for (key, rect, request) in [
            (key!("real-back"), back, Request::Back),
            (key!("real-pdf"), print, Request::Print),
        ] {
            asked.extend(
                put(ui, key.name(), rect, Button::new(tr!(text, key)))
                    .clicked()
                    .then_some(request),
            );
        }
        let name = words::station_title(text, &self.playing.course, self.standing.station);
        let size = if name.len() as f32 * 11.0 > title.width() {
            TYPE - 1.0
        } else {
            theme::LARGE + 1.0
        };
        let name = ui
            .painter()
            .layout(name, theme::strong(size), theme::ACCENT, title.width());
        ui.painter().galley(
            title.left_center() - vec2(0.0, name.size().y / 2.0),
            name,
            theme::ACCENT,
        );
    }

    fn status(&self, ui: &mut Ui, rect: Rect) {
        let (text, station) = (
            &*self.shown.text,
            &self.playing.course.stations[self.standing.station],
        );
        let ui = &mut parts::row(ui, "status", rect);
        if let Some(level) = words::level(text, station, self.standing.level) {
            ui.label(widgets::strong(level, TYPE));
        }
        let pitch = (ui.available_width() / station.tries as f32).min(STATUS);
        plots::tries(ui, &self.standing.made, station.tries, pitch);
    }

    /// Returns where the room under it begins.
    fn picture(&self, ui: &Ui, room: Rect) -> f32 {
        let rgb = |it: egui::Color32| [it.r(), it.g(), it.b()];
        let palette = Palette::on_screen(
            self.shown.settings.cloth.srgb(),
            rgb(theme::TEXT),
            rgb(theme::ACCENT),
        );
        let station = &self.playing.course.stations[self.standing.station];
        let numbers = (room.width() / 36.0).clamp(12.0, 20.0);
        let figure = Figure::new(
            station,
            DVec2::new(room.width().into(), room.height().into()),
            numbers.into(),
            palette,
        );
        let size = figure.size().as_vec2();
        let rect = Rect::from_min_size(
            room.center_top() - vec2(size.x / 2.0, 0.0),
            vec2(size.x, size.y),
        );
        marks::paint(
            ui.painter(),
            rect.min,
            figure.marks(self.card.as_ref().map(|it| &it.0)),
        );
        if self.card.is_none() {
            ui.painter().label(
                rect.center(),
                tr!(self.shown.text, "real-setting-out"),
                theme::LARGE,
                theme::TEXT,
            );
        }
        rect.bottom() + GAP
    }
}
