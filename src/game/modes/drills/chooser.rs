//! The page of drills and lessons, each with a picture and its best score.

use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::{Align2, Color32, Rect, Sense, Ui, vec2};

use super::round::{DrillHistory, FinishedRound, Round};
use super::table::{DrillSources, DrillTable};
use super::{DrillRequest, Drills, thumbnail, words};
use crate::game::platform::{Saved, Settings};
use crate::game::ui::{PaintExt, Screen, Text, modal, tables, theme, tr, widgets};
use crate::text_key::key;
use crate::training::drill::Drill;
use crate::training::drill::library;
use crate::training::drill::library::Library;

pub(super) const TABS: &str = "drills";
const WIDTH: f32 = 990.0;
const CARD_HEIGHT: f32 = 54.0;
const LEAST_CARD_WIDTH: f32 = 240.0;
const PICTURE: egui::Vec2 = vec2(80.0, 40.0);
/// Six rows of cards, which hold all that come with the game.
const LIST_HEIGHT: f32 = 350.0;
const ROW_GAP: f32 = 5.0;
const TABLES_HEIGHT: f32 = 34.0;

#[derive(Resource, Default)]
pub(super) enum Chooser {
    #[default]
    Closed,
    /// The drills have yet to be read.
    Opening,
    Open(Library),
}

pub(super) fn read_drills(mut chooser: ResMut<Chooser>, sources: DrillSources) {
    if matches!(*chooser, Chooser::Opening) {
        *chooser = Chooser::Open(sources.library());
    }
}

struct Card<'a> {
    drill: &'a Drill,
    name: String,
    about: String,
    is_current: bool,
    cloth: Color32,
}

pub(super) fn draw(
    (screen, text, settings): (Res<Screen>, Res<Text>, Res<Settings>),
    (drills, history): (Res<Drills>, Res<Saved<DrillHistory>>),
    DrillSources {
        store,
        mut table,
        own_tables: own,
    }: DrillSources,
    mut chooser: ResMut<Chooser>,
    mut requests: MessageWriter<DrillRequest>,
) {
    let Chooser::Open(library) = &*chooser else {
        return;
    };

    let card = |id: &str, drill| Card {
        drill,
        name: words::of_drill(&text, &drill.name),
        about: about(&text, drill, history.of(id)),
        is_current: id == drills.id,
        cloth: theme::rgb(settings.cloth.srgb()),
    };
    let (mut chosen, mut moved_to) = (None, None);
    let closed = modal(&screen, &text, key!("drills-choose"), WIDTH, |ui| {
        let names = [tr!(text, "drills-tab"), tr!(text, "drills-lessons-tab")];
        let shows_lessons = widgets::tabs(ui, TABS, names);
        let listed = Vec::from_iter(
            library
                .drills
                .iter()
                .filter(|it| it.1.lesson.is_some() == shows_lessons),
        );
        let most = if shows_lessons { 3 } else { 4 };
        let columns = ((ui.available_width() / LEAST_CARD_WIDTH) as usize).clamp(1, most);
        let first = listed
            .iter()
            .find(|it| it.0 == drills.id)
            .or(listed.first());
        let focused = first.filter(|_| widgets::has_appeared(ui, TABS));
        let list = egui::ScrollArea::vertical()
            .id_salt(shows_lessons)
            .auto_shrink(false)
            .max_height(LIST_HEIGHT);
        list.min_scrolled_height(LIST_HEIGHT).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = ROW_GAP;
            for (path, cause) in &library.refused {
                ui.colored_label(theme::BAD, words::refusal(&text, path, cause));
            }
            let gaps = ui.spacing().item_spacing.x * (columns - 1) as f32;
            let width = (ui.available_width() - gaps) / columns as f32;
            for row in listed.chunks(columns) {
                ui.horizontal(|ui| {
                    for (id, drill) in row {
                        let response = card(id, drill).show(ui, width);
                        if focused.is_some_and(|it| it.0 == *id) {
                            response.request_focus();
                        }
                        if response.clicked() {
                            chosen = Some(DrillRequest::Start(id.clone(), drill.clone().into()));
                        }
                    }
                });
            }
        });
        ui.horizontal(|ui| {
            ui.weak(tr!(text, "match-table"));
            let mut wanted = table.named(&own).map(|it| it.0);
            let others = tables::with_pockets(&text, &own).map(|(table, name)| (Some(table), name));
            let options = [(None, tr!(text, "drills-own-table"))]
                .into_iter()
                .chain(others);
            let changed = ui.vertical(|ui| {
                tables::choice(ui, (&text, &own), TABLES_HEIGHT, &mut wanted, options)
            });
            moved_to = changed.inner.then_some(DrillTable { table: wanted });
        });
        if let Some(folder) = store.data_path(library::FOLDER) {
            let words = tr!(text, "drills-own", folder = folder.display().to_string());
            ui.weak(widgets::sized(words, theme::SMALL + 1.0));
        }
    });
    if closed || chosen.is_some() {
        *chooser = Chooser::Closed;
    } else if let Some(moved_to) = moved_to {
        table.replace(moved_to);
        *chooser = Chooser::Opening;
    }
    requests.write_batch(chosen);
}

fn about(text: &Text, drill: &Drill, rounds: &[FinishedRound]) -> String {
    let Some(best) = rounds.iter().max_by_key(|round| round.score) else {
        return tr!(text, "drills-not-played");
    };
    if drill.lesson.is_some() {
        return tr!(text, "drills-lesson-done");
    }
    let perfect = Round::perfect_score(drill);
    let score = tr!(
        text,
        "drills-best-of",
        score = best.score,
        perfect = perfect
    );
    format!("{score}\n{}", text.help(best.help))
}

impl Card<'_> {
    fn show(self, ui: &mut Ui, width: f32) -> egui::Response {
        let (rect, response) = ui.allocate_exact_size(vec2(width, CARD_HEIGHT), Sense::click());
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let painter = ui.painter_at(rect);
        let fill = ui.style().interact(&response).bg_fill;
        let (colour, edge) = match self.is_current {
            true => (theme::ACCENT, theme::ACCENT),
            false => (theme::TEXT, fill),
        };
        painter.framed(rect, 10, fill, edge);
        let margin = (CARD_HEIGHT - PICTURE.y) / 2.0;
        let picture = Rect::from_min_size(rect.min + vec2(9.0, margin), PICTURE);
        thumbnail::draw(&painter, picture, self.drill, self.cloth);

        let corner = picture.right_top() + vec2(9.0, -4.0);
        let mut name =
            egui::text::LayoutJob::simple_singleline(self.name, theme::strong(theme::BODY), colour);
        name.wrap = egui::text::TextWrapping::truncate_at_width(rect.right() - corner.x - 6.0);
        painter.galley(corner, painter.layout_job(name), colour);
        let (under, font) = (corner + vec2(0.0, 18.0), theme::regular(theme::SMALL));
        painter.text(under, Align2::LEFT_TOP, self.about, font, theme::MUTED);
        response
    }
}
