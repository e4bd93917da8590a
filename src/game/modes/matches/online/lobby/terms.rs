//! The terms of an online match: the host chooses them, and both are shown them.

use bevy_egui::egui;
use bevy_egui::egui::Ui;

use super::layout::{self, LobbyContext};
use crate::game::mode::Mode;
use crate::game::modes::matches::online::LobbyRequest;
use crate::game::modes::matches::{new_match, words};
use crate::game::ui::{AIDS, Text, tables, tr, widgets};
use crate::matches::{Aids, Help, Terms};
use crate::online::{Offer, SHOT_CLOCKS};
use crate::rules::{Game, TargetScore};
use crate::training::my_table::MyTables;

const BEST_KNOWN: &str = "8ball";
const LEFT_SHARE: f32 = 0.64;

pub(super) struct TermsForm {
    terms: Terms,
    aids: Aids,
    shot_clock: Option<u32>,
    hints: bool,
}

impl TermsForm {
    /// The game that is on the table, or else the one that most people know.
    pub fn usual(lobby: &LobbyContext) -> Option<Self> {
        let on_table = Game::all().filter(|&game| **lobby.mode == Mode::Match(game));
        let terms = Terms::usual(on_table.chain(BEST_KNOWN.parse()).next()?);
        Some(Self {
            terms,
            aids: lobby.settings.aids,
            shot_clock: None,
            hints: false,
        })
    }
}

pub(super) fn page(
    ui: &mut Ui,
    lobby: &LobbyContext,
    page: &mut Option<TermsForm>,
) -> Option<LobbyRequest> {
    let (text, form) = (&*lobby.text, page.as_mut()?);
    let (is_chosen, is_dropped) = layout::buttons(ui, "terms", |ui| {
        let is_chosen = widgets::primary_button(ui, tr!(text, "online-make-code")).clicked();
        (is_chosen, ui.button(tr!(text, "online-back")).clicked())
    });
    widgets::two_columns(ui, LEFT_SHARE, |ui, is_first| {
        if is_first {
            return choose_game(ui, text, &lobby.own_tables, form);
        }
        new_match::choose_rules(ui, text, &mut form.terms);
        widgets::tick_box(ui, &mut form.hints, tr!(text, "online-allow-hints"))
            .on_hover_text(tr!(text, "online-allow-hints-about"));
    });
    let offer = Offer {
        shot_clock: form.shot_clock,
        hints: form.hints,
        ..Offer::of(&form.terms, form.aids)
    };
    page.take_if(|_| is_dropped);
    is_chosen.then_some(LobbyRequest::Invite(offer))
}

fn choose_game(ui: &mut Ui, text: &Text, own_tables: &MyTables, form: &mut TermsForm) {
    ui.spacing_mut().item_spacing.y = 5.0;
    let mut game = form.terms.game.without_options();
    widgets::section(ui, tr!(text, "online-game"));
    if widgets::choice(
        ui,
        &mut game,
        Game::all().map(|game| (game, tr!(text, game.about().title.name))),
    ) {
        form.terms = Terms::usual(game);
    }
    new_match::choose_race_and_table(ui, text, own_tables, &mut form.terms);
    widgets::section(ui, tr!(text, "settings-aids"));
    widgets::choice(
        ui,
        &mut form.aids,
        AIDS.map(|(aids, key)| (aids, tr!(text, key))),
    );
    widgets::section(ui, tr!(text, "online-shot-clock"));
    let clocks = [None].into_iter().chain(SHOT_CLOCKS.map(Some));
    widgets::choice(
        ui,
        &mut form.shot_clock,
        clocks.map(|clock| (clock, shot_clock(text, clock))),
    );
}

fn shot_clock(text: &Text, seconds: Option<u32>) -> String {
    seconds.map_or_else(
        || tr!(text, "settings-off"),
        |seconds| tr!(text, "online-seconds", seconds = seconds),
    )
}

/// `hints` is None until the guest has had a say.
pub(super) fn summary(ui: &mut Ui, text: &Text, offer: &Offer, hints: Option<bool>) {
    let (about, spec) = (offer.game.about(), offer.table.spec());
    let table = match spec.name_apart_from_cloth() {
        Some(name) => {
            let other_cloth = spec.cloth.filter(|_| spec.cloth != name.cloth());
            let cloth = other_cloth.map(|it| format!("\n{}", tables::cloth_name(text, it)));
            tables::standard_name(text, name) + &cloth.unwrap_or_default()
        }
        None => tr!(
            text,
            "online-own-table",
            length = text.long_length(spec.length),
            width = text.long_length(spec.width)
        ),
    };
    let first_break = offer.lag.then(|| about.format.first_break.title());
    let rules = first_break
        .into_iter()
        .chain(offer.game.options().map(|option| option.title));
    let rules = Vec::from_iter(rules.map(|title| tr!(text, title.name))).join("\n");
    let hints = match hints.or((!offer.hints).then_some(false)) {
        Some(true) => tr!(text, "settings-on"),
        Some(false) => tr!(text, "settings-off"),
        None => tr!(text, "online-if-both-agree"),
    };
    let length = match offer.plays_all {
        true => (
            tr!(text, "online-length"),
            words::racks_in_all(text, offer.game, offer.race),
        ),
        false => (
            tr!(text, about.format.unit.to_win()),
            offer.race.to_string(),
        ),
    };
    let rows = [
        (tr!(text, "online-game"), tr!(text, about.title.name)),
        (
            tr!(text, TargetScore::TITLE),
            offer
                .game
                .target()
                .map(|points| points.to_string())
                .unwrap_or_default(),
        ),
        length,
        (tr!(text, "match-table"), table),
        (tr!(text, "match-options"), rules),
        (
            tr!(text, "settings-aids"),
            text.help(Help {
                aids: offer.aids,
                ..Help::NONE
            }),
        ),
        (
            tr!(text, "online-shot-clock"),
            shot_clock(text, offer.shot_clock),
        ),
        (tr!(text, "online-hints"), hints),
    ];
    widgets::heading(ui, tr!(text, "online-terms"));
    egui::Grid::new("terms")
        .num_columns(2)
        .spacing([16.0, 6.0])
        .min_row_height(18.0)
        .show(ui, |ui| {
            for (name, value) in rows.into_iter().filter(|row| !row.1.is_empty()) {
                ui.weak(name);
                ui.add(egui::Label::new(value).wrap());
                ui.end_row();
            }
        });
}
