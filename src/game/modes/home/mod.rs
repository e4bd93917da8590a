//! The home screen: a rail of pages, over whatever is on the table.

mod backup;
mod bracket;
mod career;
#[cfg(test)]
mod data_folder_tests;
mod families;
mod keyboard;
mod learn;
mod now;
mod past_racks;
mod past_shots;
mod play;
mod players;
mod plots;
mod progress;
#[cfg(test)]
mod skill_tests;
#[cfg(test)]
mod tests;
mod tile;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui, vec2};
use bevy_egui::{EguiPrimaryContextPass, egui};

use crate::files::players::Players;
use crate::game::mode::{Mode, NewGame};
use crate::game::modes::{Entrance, HasOnlineMatch, HomePage, Ledger, NextLesson, SkillQuestion};
use crate::game::platform::{MatchesInProgress, Saved, Seeds, Settings};
use crate::game::step::Step;
use crate::game::ui::{Draw, Overlay, Screen, Text, modal, theme, tr, widgets};
use crate::matches::rating::{Progress, RatingEstimate, Standing};
use crate::matches::solo::Records;
use crate::matches::{Slot, Terms};
use crate::rules::{Game, Situation};
use crate::text_key::key;
use crate::training::career::{Career, Room, Tournament, quick_match};
use crate::training::puzzle::PuzzleRecord;

const SIZE: egui::Vec2 = vec2(990.0, 462.0);
const RAIL_WIDTH: f32 = 168.0;
const GUTTER: f32 = 20.0;
const RAIL_BUTTON: f32 = 34.0;

/// What the pages read.
#[derive(SystemParam)]
struct Home<'w> {
    text: Res<'w, Text>,
    mode: Res<'w, State<Mode>>,
    settings: Res<'w, Settings>,
    players: Res<'w, Saved<Players>>,
    matches: Res<'w, MatchesInProgress>,
    progress: Res<'w, Saved<Progress>>,
    career: Res<'w, Saved<Career>>,
    puzzles: Res<'w, Saved<PuzzleRecord>>,
    records: Res<'w, Saved<Records>>,
    online: Res<'w, HasOnlineMatch>,
    next_lesson: Res<'w, NextLesson>,
    past_racks: Option<Res<'w, past_racks::PastRacks>>,
}

/// What a page asks for that changes a save.
#[derive(Message, Clone, Copy)]
enum HomeRequest {
    QuickMatch,
    EnterTournament(&'static Room, Game),
    Withdraw,
}

/// What has been chosen or typed on the pages since the home screen opened.
#[derive(Default)]
struct PageStates {
    career: career::PageState,
    progress: progress::PageState,
    players: players::PageState,
    /// What was pressed, and waits until the player has said how well they play.
    waiting: Option<play::Choice>,
}

pub fn plugin(app: &mut App) {
    app.add_message::<HomeRequest>()
        .add_plugins((backup::plugin, past_racks::plugin, players::plugin))
        .add_systems(Update, handle_requests.in_set(Step::View))
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Overlay));
}

fn draw(
    screen: Res<Screen>,
    home: Home,
    mut overlay: ResMut<Overlay>,
    mut page: ResMut<HomePage>,
    mut states: Local<PageStates>,
    mut question: SkillQuestion,
    mut commands: Commands,
) {
    if *overlay != Overlay::Menu {
        return *states = default();
    }
    let mut shown = *page;
    let closed = modal(&screen, &home.text, key!("menu-title"), SIZE.x, |outer| {
        let ui = &mut beside_rail(outer, |ui| rail(ui, &home, &mut shown, &mut commands));
        states.waiting.take_if(|_| shown != HomePage::Play);
        let needs_rating = matches!(shown, HomePage::Learn | HomePage::Career);
        match shown {
            _ if question.is_due() && (needs_rating || states.waiting.is_some()) => {
                question.show(ui, &home.text, ui.available_size());
            }
            HomePage::Play => {
                states.waiting = play::page(ui, &home).or(states.waiting);
                let may_go = |it: &mut play::Choice| !(it.needs_rating() && question.is_due());
                if let Some(choice) = states.waiting.take_if(may_go) {
                    choice.follow(&home, &mut commands);
                }
            }
            HomePage::Learn => learn::page(ui, &home, &mut commands),
            HomePage::Career => career::page(ui, &home, &mut states.career, &mut commands),
            HomePage::Progress => progress::page(ui, &home, &mut states.progress, &mut commands),
            HomePage::PastRacks => past_racks::page(ui, &home, &mut commands),
            HomePage::Players => players::page(ui, &home, &mut states.players, &mut commands),
        }
        if screen.is_handheld() {
            outer.expand_to_include_rect(ui.min_rect());
        }
    });
    page.set_if_neq(shown);
    if closed {
        *overlay = Overlay::Closed;
    }
}

/// Shows the rail, and returns the room for the page. On a narrow screen the rail is above it.
fn beside_rail(ui: &mut Ui, rail: impl FnOnce(&mut Ui)) -> Ui {
    let size = vec2(ui.available_width(), SIZE.y);
    if widgets::is_narrow(ui) {
        ui.horizontal_wrapped(rail);
        ui.separator();
        return widgets::part(ui, egui::Rect::from_min_size(ui.cursor().min, size));
    }
    let whole = ui.allocate_space(size).1;
    let (left, right) = whole.split_left_right_at_x(whole.left() + RAIL_WIDTH);
    let mut left = widgets::part(ui, left);
    rail(&mut left);
    if widgets::is_for_fingers(ui) {
        ui.expand_to_include_rect(left.min_rect());
    }
    let (rule, stroke) = (right.left() + GUTTER / 2.0, (1.0, theme::RAISED));
    ui.painter().vline(rule, whole.y_range(), stroke);
    widgets::part(ui, right.with_min_x(right.left() + GUTTER))
}

fn rail(ui: &mut Ui, home: &Home, page: &mut HomePage, commands: &mut Commands) {
    let text = &*home.text;
    let (is_row, is_for_fingers) = (ui.layout().is_horizontal(), widgets::is_for_fingers(ui));
    let width = if is_row { 0.0 } else { RAIL_WIDTH };
    ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
    let words = tr!(text, "home-continue");
    // Those pages have a gold button of their own.
    let way_back = match *page {
        _ if is_row => ui.button(words),
        HomePage::Career | HomePage::Progress => ui.add_sized(
            [RAIL_WIDTH, widgets::LEAD_BUTTON.y],
            egui::Button::new(words),
        ),
        _ => widgets::lead_button(ui, words),
    };
    if way_back.clicked() {
        commands.insert_resource(Overlay::Closed);
    }
    let mut entry = |words: String, aside: &str, is_open: bool| {
        let button = egui::Button::new(RichText::new(words).size(theme::BODY + 1.0));
        let button = if is_row { button } else { button.truncate() };
        let button = button
            .right_text(RichText::new(aside).color(theme::ACCENT))
            .selected(is_open);
        ui.add(button.min_size(vec2(width, RAIL_BUTTON))).clicked()
    };
    let (rating, name) = (home.rating_words(), home.player_name());
    for (own, words, aside) in [
        (HomePage::Play, tr!(text, "home-play"), ""),
        (HomePage::Learn, tr!(text, "home-learn"), ""),
        (HomePage::Career, tr!(text, "home-career"), ""),
        (HomePage::Progress, tr!(text, "home-progress"), &*rating),
        (HomePage::PastRacks, tr!(text, "home-past-racks"), ""),
        (HomePage::Players, name, "↔"),
    ] {
        if entry(words, aside, *page == own) {
            *page = own;
        }
        let mark = if home.online.0 { "●" } else { "" };
        if own == HomePage::Play
            && cfg!(feature = "online")
            && entry(tr!(text, "online"), mark, false)
        {
            commands.insert_resource(Overlay::Online);
        }
    }
    if !is_for_fingers {
        ui.add_space(ui.available_height() - 4.0 * (28.0 + ui.spacing().item_spacing.y));
    }
    let mut quiet = |key| {
        let button =
            egui::Button::new(RichText::new(tr!(text, key)).color(theme::MUTED)).right_text("");
        ui.add(button.fill(theme::PANEL).min_size(vec2(width, 28.0)))
            .clicked()
    };
    if quiet(key!("menu-new-game")) {
        commands.write_message(NewGame);
        commands.insert_resource(Overlay::Closed);
    }
    for (key, page) in [
        (key!("settings"), Overlay::Settings),
        (key!("help"), Overlay::Help),
    ] {
        if quiet(key) {
            commands.insert_resource(page);
        }
    }
    if !crate::game::platform::IS_PAGE && quiet(key!("menu-quit")) {
        commands.write_message(AppExit::Success);
    }
}

impl Home<'_> {
    /// For the kind of play that the settings make.
    fn standing(&self) -> Standing {
        self.progress.standing(self.settings.play_kind())
    }

    /// Nothing before the first rated rack.
    fn rating_words(&self) -> String {
        let standing = self.standing();
        let rating = (!standing.history.is_empty()).then(|| standing.estimate.rating());
        rating.map_or(String::new(), |it| it.0.to_string())
    }

    fn is_open(&self, room: &Room) -> bool {
        self.career.is_open(room, self.progress.declared())
    }

    fn player_name(&self) -> String {
        players::shown_name(&self.text, self.players.name())
    }
}

fn handle_requests(
    mut requests: MessageReader<HomeRequest>,
    mode: Res<State<Mode>>,
    mut ledger: Ledger,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    for &request in requests.read() {
        match request {
            HomeRequest::QuickMatch => {
                let begun = (ledger.matches.of(Slot::Quick)).filter(|it| it.winner().is_none());
                let rating = (ledger.rating()).unwrap_or(RatingEstimate::default().rating());
                let new = || Some(quick_match(quick_game(**mode)?, rating, seeds.next()));
                if let Some(wanted) = begun.cloned().or_else(new) {
                    Entrance::go_to_match(Entrance::Billed, wanted, &mut commands);
                }
            }
            HomeRequest::EnterTournament(room, game) => {
                let drawn = Tournament::drawn(room, game, seeds.next());
                (ledger.career).update(move |career| career.tournament = Some(drawn.clone()));
            }
            HomeRequest::Withdraw => {
                ledger.abandon(Slot::Tournament);
                ledger.career.update(|career| career.tournament = None);
                // The match may be the one on the table.
                if let Mode::Match(_) = **mode {
                    commands.set_state(Mode::Classic);
                }
            }
        }
    }
}

/// The one on the table if that is rated, or else the usual one.
fn quick_game(mode: Mode) -> Option<Game> {
    let on_table = Game::all().filter(|&game| mode == Mode::Match(game));
    on_table.chain([Game::USUAL]).find(|&game| {
        let start = Situation::racked(game, &Terms::usual(game).table, 0, 0);
        start.objective().is_clearance()
    })
}
