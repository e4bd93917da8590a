//! The shot to play: its layout on the grid, its words, and Made and Missed.

use bevy::math::DVec2;
use bevy_egui::egui;
use bevy_egui::egui::{Button, Key, Rect, RichText, Ui, vec2};

use super::frame::{
    self, BUTTON, GAP, SMALL_TYPE, TYPE, columns, cut_bottom, cut_right, cut_top, put,
};
use super::{Playing, Request, Shown, marks};
use crate::game::ui::{PaintExt, plots, theme, tr, widgets};
use crate::text_key::key;
use crate::training::real_table::figure::{self, Palette};
use crate::training::real_table::{Brief, Card, Exercise, Figure, Outcome, Standing, words};

/// All in points.
const BIG_BUTTON: f32 = 64.0;
const STATUS: f32 = 24.0;
const HEAD_BUTTON: f32 = 76.0;
const SIDE_WIDTH: (f32, f32) = (316.0, 380.0);
/// What the stroke needs under the picture.
const STROKE_HEIGHT: f32 = 46.0;
/// A window of this height has larger type, and a lower one smaller buttons.
const ROOMY: f32 = 500.0;
const PLOT_HEIGHT: f32 = 110.0;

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
    let id = format!("shot {} {}", page.standing.station, page.standing.is_over);
    if is_upright {
        let words = words.with_max_y(side.bottom());
        let under = page.picture(ui, words.with_max_y(words.top() + 0.55 * words.height()));
        frame::scrolling(ui, &id, words.with_min_y(under), |ui| page.words(ui, true));
    } else {
        let under = page.picture(ui, cut_bottom(main, STROKE_HEIGHT).0);
        let ui_under = &mut widgets::part(ui, main.with_min_y(under));
        page.stroke(ui_under);
        if is_roomy && ui_under.available_height() > STATUS && !page.standing.is_over {
            frame::aside(ui_under, tr!(shown.text, "real-keys"));
        }
        frame::scrolling(ui, &id, words, |ui| page.words(ui, false));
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

    /// What has changed, beyond the level.
    fn news(&self) -> Option<String> {
        let (text, course) = (&*self.shown.text, &self.playing.course);
        let (station, tries) = (self.standing.station, self.standing.made.len());
        match (station, tries) {
            (0, 0) if course.exercise == Exercise::Placement => Some(tr!(
                text,
                "real-test-start",
                table = self.shown.table_name(course.table())
            )),
            (1.., 0) => Some(tr!(text, "real-next-part")),
            _ => (course.stations[station].changes_sides_after() == Some(tries))
                .then(|| tr!(text, "real-other-side")),
        }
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
        let ui = &mut frame::row(ui, "status", rect);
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

    fn words(&self, ui: &mut Ui, with_stroke: bool) {
        if self.standing.is_over {
            return frame::readable(ui, |ui| self.summary(ui));
        }
        let Some((_, brief)) = &self.card else { return };
        let (text, course) = (&*self.shown.text, &self.playing.course);
        if let Some(news) = self.news() {
            ui.label(widgets::strong(news, SMALL_TYPE + 1.0).color(theme::GOOD));
        }
        for places in brief.places.chunks(4) {
            frame::readable(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                for it in places {
                    ui.horizontal_top(|ui| {
                        let icon = ui.allocate_space(egui::Vec2::splat(1.2 * self.type_size)).1;
                        let radius = f64::from(icon.width()) / 2.0 - 1.0;
                        let ball = it
                            .ball
                            .map(|paint| figure::ball(DVec2::ZERO, radius, paint));
                        marks::paint(ui.painter(), icon.center(), ball.unwrap_or_default());
                        if it.is_zone {
                            ui.painter().circle(
                                icon.center(),
                                radius as f32,
                                theme::ACCENT.gamma_multiply(0.3),
                                (1.5, theme::ACCENT),
                            );
                        }
                        let mut line = egui::text::LayoutJob::default();
                        let format = |font, color| egui::TextFormat {
                            font_id: font,
                            color,
                            ..Default::default()
                        };
                        line.append(
                            &it.name,
                            0.0,
                            format(theme::regular(self.type_size - 2.0), theme::MUTED),
                        );
                        line.append(
                            &it.place,
                            GAP,
                            format(theme::strong(self.type_size), theme::TEXT),
                        );
                        ui.add(egui::Label::new(line).wrap());
                    });
                }
            });
        }
        frame::readable(ui, |ui| {
            ui.label(RichText::new(text.paragraph(&brief.goals)).color(theme::ACCENT));
            if with_stroke {
                self.stroke(ui);
            }
        });
        frame::readable(ui, |ui| {
            if let Some(task) = &brief.task {
                ui.label(widgets::sized(task, SMALL_TYPE + 1.0));
            }
            if self.tells_pace() {
                ui.label(widgets::sized(tr!(text, "real-pace-how"), SMALL_TYPE));
            }
            let legend = words::legend(text, &course.stations[self.standing.station]);
            frame::aside(
                ui,
                format!("{} · {legend}", self.shown.table_name(course.table())),
            );
        });
    }

    fn stroke(&self, ui: &mut Ui) {
        if self.standing.is_over {
            return;
        }
        let Some((card, brief)) = &self.card else {
            return;
        };
        let Some((words, stroke)) = brief.stroke.as_ref().zip(card.level.solution) else {
            return;
        };
        ui.horizontal_top(|ui| {
            let icon = ui.allocate_space(egui::Vec2::splat(2.3 * self.type_size)).1;
            marks::paint(
                ui.painter(),
                icon.center(),
                figure::tip(DVec2::ZERO, f64::from(icon.width()) / 2.0, stroke.tip),
            );
            // A long one is smaller, to keep to two or three lines.
            let lines = words.len() as f32 * self.type_size / 2.0 / ui.available_width();
            let size = if lines > 2.0 {
                self.type_size - 3.0
            } else {
                self.type_size
            };
            ui.add(egui::Label::new(widgets::strong(words, size)).wrap());
        });
    }

    fn summary(&self, ui: &mut Ui) {
        let (shown, Playing { course, round, .. }) = (self.shown, self.playing);
        let (text, is_test) = (&*shown.text, course.exercise == Exercise::Placement);
        ui.label(tr!(
            text,
            "real-made-of",
            made = round.made(),
            tries = round.tries.len()
        ));
        let is_rated = round.tries.iter().any(|it| it.rated.is_some());
        if let Some(rating) = shown.rating_words().filter(|_| is_rated && !is_test) {
            frame::aside(ui, rating);
        }
        if is_test {
            super::scores_page::findings(ui, shown);
        } else if !course.is_lesson() {
            let scores = shown.record.scores(course);
            super::scores_page::plot(ui, "round", &scores, course.perfect_score(), PLOT_HEIGHT);
        }
    }

    /// In place of Made and Missed, so that one press too many does nothing.
    fn result(&self) -> String {
        let (shown, course) = (self.shown, &self.playing.course);
        match shown.assessment.overall {
            _ if course.is_lesson() => tr!(shown.text, "drills-lesson-done"),
            Some(overall) if course.exercise == Exercise::Placement => {
                tr!(
                    shown.text,
                    "real-rated",
                    rating = overall.rating().0,
                    doubt = overall.std_dev.round()
                )
            }
            _ => tr!(
                shown.text,
                "real-scored",
                score = self.standing.score,
                perfect = course.perfect_score()
            ),
        }
    }

    fn buttons(&self, ui: &mut Ui, rect: Rect, asked: &mut Vec<Request>) {
        let (text, is_over) = (&*self.shown.text, self.standing.is_over);
        let (small, big) = cut_top(rect, BUTTON);
        let is_new = widgets::has_appeared(ui, if is_over { "real result" } else { "real shot" });
        // Enter and a gamepad's A always have a button to press.
        let takes_focus = is_new || ui.memory(|it| it.focused().is_none());
        if is_over {
            ui.painter()
                .label(big.center(), self.result(), theme::TITLE, theme::ACCENT);
        } else {
            let answers = [
                (key!("real-made"), theme::GOOD, Outcome::Made),
                (key!("real-missed"), theme::BAD, Outcome::Missed),
            ];
            for ((key, fill, outcome), rect) in answers.into_iter().zip(columns(big, 2)) {
                let fill = if self.card.is_some() {
                    fill
                } else {
                    theme::LINE
                };
                let button = put(
                    ui,
                    key.name(),
                    rect,
                    frame::filled(tr!(text, key), theme::TITLE - 2.0, fill),
                );
                if takes_focus && outcome == Outcome::Made {
                    button.request_focus();
                }
                asked.extend(button.clicked().then_some(Request::Note(outcome)));
            }
        }
        let mut others = vec![(key!("practice-undo"), Request::Undo)];
        others.extend(match (is_over, self.tells_pace()) {
            (true, _) => vec![
                (key!("real-again"), Request::Again),
                (key!("real-done"), Request::Back),
            ],
            (false, true) => vec![
                (key!("real-restart"), Request::Again),
                (key!("real-short"), Request::Note(Outcome::Short)),
                (key!("real-long"), Request::Note(Outcome::Long)),
            ],
            (false, false) => vec![(key!("real-restart"), Request::Again)],
        });
        let count = others.len();
        for ((key, request), rect) in others.into_iter().zip(columns(small, count)) {
            let ink = if matches!(request, Request::Note(_)) {
                theme::BAD
            } else {
                theme::TEXT
            };
            let size = if count > 3 { SMALL_TYPE } else { TYPE };
            let button = put(
                ui,
                key.name(),
                rect,
                Button::new(widgets::sized(tr!(text, key), size).color(ink)),
            );
            if takes_focus && request == Request::Back {
                button.request_focus();
            }
            let is_idle = request == Request::Again && self.playing.round.tries.is_empty();
            asked.extend((button.clicked() && !is_idle).then_some(request));
        }
    }
}
