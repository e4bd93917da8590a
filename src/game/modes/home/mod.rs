//! The home screen: a rail of pages, over whatever is on the table.

mod backup;
mod bracket;
mod career;
mod choice;
#[cfg(test)]
mod data_folder_tests;
mod families;
mod keyboard;
mod learn;
mod now;
mod past_racks;
mod past_shots;
mod players;
mod plots;
mod progress;
mod rail;
#[cfg(test)]
mod skill_tests;
#[cfg(test)]
mod tests;
mod tile;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};
use bevy_egui::{EguiPrimaryContextPass, egui};

use crate::files::players::Players;
use crate::game::mode::Mode;
use crate::game::modes::{Entrance, HasOnlineMatch, HomePage, Ledger, NextLesson, SkillQuestion};
use crate::game::platform::{MatchesInProgress, Saved, Seeds, Settings};
use crate::game::step::Step;
use crate::game::ui::{Device, Draw, Overlay, Screen, Text, modal_headed, tr};
use crate::matches::rating::{Progress, RatingEstimate, Standing};
use crate::matches::solo::Records;
use crate::matches::{Slot, Terms};
use crate::rules::{Game, Situation};
use crate::text_key::key;
use crate::training::career::{Career, Room, Tournament, quick_match};
use crate::training::puzzle::PuzzleRecord;

const SIZE: egui::Vec2 = vec2(990.0, 462.0);

/// What the pages read.
#[derive(SystemParam)]
struct Home<'w> {
    text: Res<'w, Text>,
    device: Res<'w, Device>,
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
    waiting: Option<choice::Choice>,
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
    let (text, title) = (&*home.text, key!("menu-title"));
    let wordmark = |ui: &mut Ui| rail::wordmark(ui, tr!(text, title));
    let closed = modal_headed(&screen, text, title, SIZE.x, wordmark, |outer| {
        let ui = &mut rail::show(outer, &home, &mut shown, &mut commands);
        states.waiting.take_if(|_| shown != HomePage::Play);
        let needs_rating = matches!(shown, HomePage::Learn | HomePage::Career);
        match shown {
            _ if question.is_due() && (needs_rating || states.waiting.is_some()) => {
                question.show(ui, &home.text, ui.available_width());
            }
            HomePage::Play => {
                let chosen = now::row(ui, &home).or(families::show(ui, &home));
                states.waiting = chosen.or(states.waiting);
                let may_go = |it: &mut choice::Choice| !(it.needs_rating() && question.is_due());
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
