//! The card that asks for the terms of a new match.

mod opponents;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::billboard::{self, Faces};
use super::{CurrentMatch, InMatch, MatchRequest, MatchScreen};
use crate::files::shot::TableChoice;
use crate::game::controls::Control;
use crate::game::modes::SkillQuestion;
use crate::game::platform::{MatchesInProgress, Saved, Settings};
use crate::game::ui::{Draw, Screen, Text, tables, theme, tr, widgets};
use crate::matches::{Match, Slot, Terms};
use crate::rules::TargetScore;
use crate::skill::Rating;
use crate::text_key::Described;
use crate::training::my_table::MyTables;

const WIDTH: f32 = 780.0;
/// The shares of the width that the left column has, and each player at the head.
const LEFT_SHARE: f32 = 0.6;
const FACE_COLUMN: f32 = 0.24;
const FACE: f32 = 28.0;
const RACES: [u32; 6] = [1, 2, 3, 5, 7, 9];
const TABLES_HEIGHT: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    // A replay takes the cue away, and the card must not hide it.
    let draw = draw
        .run_if(in_state(MatchScreen::SettingUp))
        .run_if(Control::has_cue);
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Overlay).in_set(InMatch),
    );
}

fn draw(
    (current, screen, text): (Res<CurrentMatch>, Res<Screen>, Res<Text>),
    (own_tables, saved): (Res<Saved<MyTables>>, Res<MatchesInProgress>),
    mut draft: Local<Option<Terms>>,
    mut requests: MessageWriter<MatchRequest>,
    (mut question, settings): (SkillQuestion, Res<Settings>),
) {
    if question.is_due() {
        return screen.dialog("skill question", |ui| question.show(ui, &text, WIDTH));
    }
    let own = settings.own_rating;
    draft.take_if(|_| current.is_changed());
    let terms = draft.get_or_insert_with(|| {
        let game = current.terms().game.without_options();
        let usual = || Terms {
            follows_rating: own.is_some(),
            ..Terms::usual(game)
        };
        let last = saved.of(Slot::Friendly(game));
        last.map_or_else(usual, |it| it.terms().clone())
    });
    *terms = terms.clone().matched_to(own);
    screen.stage("new match", WIDTH, |ui, foot| {
        let back = current.has_begun.then(|| tr!(text, "match-back"));
        let labels = Vec::from_iter([tr!(text, "match-start")].into_iter().chain(back));
        requests.write_batch(
            widgets::actions(foot, &labels, true).map(|pressed| match pressed {
                0 => MatchRequest::Start(terms.clone()),
                _ => MatchRequest::Show(MatchScreen::Playing),
            }),
        );
        billboard::show(ui, settings.cloth, |ui| head(ui, &text, own, terms));
        widgets::inset(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            opponents::choose(ui, &text, own, terms);
            widgets::two_columns(ui, LEFT_SHARE, |ui, is_first| match is_first {
                true => choose_race_and_table(ui, &text, &own_tables, terms),
                false => {
                    widgets::set_row_height(ui, 22.0);
                    choose_rules(ui, &text, terms)
                }
            });
        });
    });
}

/// The game and how it is played, between the two who would play it.
fn head(ui: &mut Ui, text: &Text, own: Option<Rating>, terms: &Terms) {
    let (about, planned) = (terms.game.about(), Match::new(terms.clone(), 0));
    let faces = Faces {
        shown: &planned,
        radius: FACE,
        winner: None,
        details: billboard::ratings(text, &planned, own),
    };
    let rules = widgets::sized(tr!(text, about.how_to_play), theme::SMALL + 1.0);
    let (is_narrow, rules) = (widgets::is_narrow(ui), rules.color(billboard::PALE));
    let (_, row) = ui.allocate_space(egui::vec2(ui.available_width(), faces.height()));
    faces.paint(ui.painter(), text, row);
    let between = row.shrink2(egui::vec2(FACE_COLUMN * row.width(), 0.0));
    widgets::part(ui, between).vertical_centered(|ui| {
        widgets::title(ui, tr!(text, about.title.name));
        if !is_narrow {
            ui.label(rules.clone());
        }
    });
    if is_narrow {
        ui.label(rules);
    }
}

pub(super) fn choose_race_and_table(
    ui: &mut Ui,
    text: &Text,
    own_tables: &MyTables,
    terms: &mut Terms,
) {
    widgets::section(ui, tr!(text, terms.game.about().format.unit.to_win()));
    widgets::choice(
        ui,
        &mut terms.race,
        RACES.map(|racks| (racks, racks.to_string())),
    );
    widgets::section(ui, tr!(text, "match-table"));
    let (mut table, game) = (Some(TableChoice::from(terms.table.spec)), terms.game);
    let suited = tables::all(text, own_tables).filter(|it| game.suits(&it.0.spec()));
    let options = suited.map(|(table, name)| (Some(table), name));
    if tables::choice(ui, (text, own_tables), TABLES_HEIGHT, &mut table, options)
        && let Some(Ok(field)) = table.map(|it| it.playfield())
    {
        terms.table = field.into();
    }
}

pub(super) fn choose_rules(ui: &mut Ui, text: &Text, terms: &mut Terms) {
    let switch = |ui: &mut Ui, on: &mut bool, title: Described| {
        widgets::tick_box(ui, on, tr!(text, title.name)).on_hover_text(tr!(text, title.about));
    };
    let game = terms.game;
    let format = &game.about().format;
    if let (Some(offered), Some(mut target)) = (format.target, game.target()) {
        widgets::section(ui, tr!(text, TargetScore::TITLE));
        widgets::choice(
            ui,
            &mut target,
            offered
                .choices
                .iter()
                .map(|&points| (points, points.to_string())),
        );
        terms.game = game.with_target(target).unwrap_or(game);
    }
    widgets::section(ui, tr!(text, "match-options"));
    switch(ui, &mut terms.lag, format.first_break.title());
    for option in (*terms.game).about().options {
        let mut on = terms.game.has(option);
        switch(ui, &mut on, option.title);
        terms.game = terms.game.with(option, on);
    }
}
