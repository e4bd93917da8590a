//! The cards over the table: the terms of a new match, and the end of a rack.

use clap::ValueEnum;
use egui::{Align, Layout, RichText, Ui, UiBuilder};

use super::contest::{Contest, News, RACES, Terms};
use super::{InMatch, Request, Scene, Versus, words};
use crate::game::prelude::*;
use crate::opponent::Level;
use crate::rules::Player;

const WIDTH: f32 = 470.0;
const SET_UP_HEIGHT: f32 = 325.0;
const BUTTONS_HEIGHT: f32 = 32.0;
const TABLES: [(TableSize, u8); 3] = [
    (TableSize::SevenFoot, 7),
    (TableSize::EightFoot, 8),
    (TableSize::NineFoot, 9),
];

pub(super) fn plugin(app: &mut App) {
    // A replay takes the cue away, and the cards must not hide it.
    let draw = draw.run_if(not(resource_equals(Control::Off)));
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Overlay).in_set(InMatch),
    );
}

fn draw(
    (versus, screen, text): (Res<Versus>, Res<Screen>, Res<Text>),
    mode: Res<State<Mode>>,
    mut draft: Local<Terms>,
    mut requests: MessageWriter<Request>,
) {
    let contest = &versus.contest;
    if versus.is_changed() {
        *draft = contest.terms;
    }
    let request = match (versus.scene, contest.situation.winner()) {
        (Scene::SettingUp { may_resume }, _) => screen.dialog("new match", |ui| {
            ui.set_width(WIDTH);
            ui.set_height(SET_UP_HEIGHT);
            // The buttons are made first, so that Enter starts the match.
            let foot = ui
                .max_rect()
                .with_min_y(ui.max_rect().top() + SET_UP_HEIGHT - BUTTONS_HEIGHT);
            let foot = UiBuilder::new()
                .max_rect(foot)
                .layout(Layout::left_to_right(Align::Center));
            let request = start_or_resume(&mut ui.new_child(foot), &text, *draft, may_resume);
            widgets::title(ui, tr!(text, mode.key()));
            choose_terms(ui, &text, &mut draft);
            request
        }),
        (Scene::Playing, Some(winner)) => screen.dialog("rack over", |ui| {
            ui.set_width(WIDTH);
            ui.vertical_centered(|ui| rack_over(ui, &text, contest, winner))
                .inner
        }),
        _ => None,
    };
    requests.write_batch(request);
}

fn choose_terms(ui: &mut Ui, text: &Text, terms: &mut Terms) {
    widgets::section(ui, tr!(text, "versus-opponent"));
    let levels = (Level::value_variants().iter()).map(|&it| (Some(it), words::level(text, it)));
    let person = (None, tr!(text, "level-person"));
    widgets::choice(ui, &mut terms.computer, levels.chain([person]));
    let about = terms.computer.map_or("level-person", words::level_key);
    ui.weak(tr!(text, &format!("{about}-about")));

    widgets::section(ui, tr!(text, "versus-race"));
    widgets::choice(
        ui,
        &mut terms.race,
        RACES.map(|racks| (racks, racks.to_string())),
    );
    widgets::section(ui, tr!(text, "versus-table"));
    let tables = TABLES.map(|(size, feet)| (size, tr!(text, "versus-feet", feet = feet)));
    widgets::choice(ui, &mut terms.table, tables);
}

fn start_or_resume(ui: &mut Ui, text: &Text, terms: Terms, may_resume: bool) -> Option<Request> {
    let start = widgets::primary_button(ui, tr!(text, "versus-start")).clicked();
    let resume = may_resume && ui.button(tr!(text, "versus-back")).clicked();
    (start.then_some(Request::Start(terms))).or(resume.then_some(Request::Show(Scene::Playing)))
}

fn rack_over(ui: &mut Ui, text: &Text, contest: &Contest, winner: Player) -> Option<Request> {
    ui.spacing_mut().item_spacing.y = 14.0;
    let is_last = contest.race.winner().is_some();
    let title = if is_last {
        "versus-match-won"
    } else {
        "versus-rack-won"
    };
    widgets::title(
        ui,
        tr!(text, title, player = words::subject(text, contest, winner)),
    );
    if let Some(news @ News::Shot(..)) = contest.news.first() {
        ui.label(RichText::new(words::news(text, contest, news)).color(theme::ACCENT));
    }
    widgets::centred(ui, "score", |ui| {
        for (player, won) in contest.race.won.into_iter().enumerate() {
            widgets::stat(ui, words::name(text, contest, player), won);
        }
    });
    let mut buttons = match is_last {
        false => vec![("versus-next-rack", Request::NextRack)],
        true => vec![
            ("versus-rematch", Request::Start(contest.terms)),
            (
                "versus-new-match",
                Request::Show(Scene::SettingUp { may_resume: true }),
            ),
        ],
    };
    if contest.reviewable().next().is_some() {
        buttons.push(("review", Request::Show(Scene::Reviewing)));
    }
    widgets::centred(ui, "buttons", |ui| {
        let mut chosen = None;
        for (index, (key, request)) in buttons.into_iter().enumerate() {
            let button = match index {
                0 => widgets::primary_button(ui, tr!(text, key)),
                _ => ui.button(tr!(text, key)),
            };
            chosen = chosen.or(button.clicked().then_some(request));
        }
        chosen
    })
}
