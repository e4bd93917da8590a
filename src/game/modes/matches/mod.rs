//! Matches between two people, here or online, or against the computer, in any game.
//!
//! Everything here shows a headless [`Match`], or asks for an action to be applied to it.

mod banter;
mod billboard;
mod call_marks;
mod call_picker;
mod calling;
mod coach;
mod computer;
mod entering;
mod judge;
mod likeness;
mod new_match;
#[cfg(feature = "online")]
mod online;
mod opening;
mod panel;
mod rack_over;
mod scoreboard;
#[cfg(test)]
mod tests;
mod turn;
mod words;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::game::coaching::Faces;
use crate::game::mode::Mode;
use crate::game::mode_scope::ModeScope;
use crate::game::modes::HomePage;
use crate::game::shot_cycle::ShotCycle;
use crate::game::table::Face;
use crate::matches::{Action, Match, Seat, Slot, Terms};
use crate::physics::Ball;
use crate::rules::{Player, Playfield, Situation};

/// The match as it stands. From the strike until the balls stop, it is a shot ahead of the table.
#[derive(Resource, Deref)]
struct CurrentMatch {
    #[deref]
    played: Match,
    /// If not, it is only the backdrop of the dialog that starts one.
    has_begun: bool,
    /// It is a rack from the history, which is only looked at.
    is_past: bool,
}

impl CurrentMatch {
    /// Its actions are not applied here, but proposed to the other side.
    fn is_online(&self) -> bool {
        self.terms().slot() == Slot::Online && !self.is_past
    }
}

/// Exists once the player has been to the table of an online match, until that is left.
#[derive(Resource)]
struct Remote {
    /// The match as it was last given to the table.
    reached: Match,
    has_hints: bool,
    /// It ends after as many racks as its race, as the matches of `runout match` do.
    plays_all: bool,
    /// The way on from a finished rack has been asked for, or cannot be.
    is_waiting: bool,
    /// What the other player is doing about that.
    word: Option<String>,
}

/// The match on the table, with what was agreed for it if it is online.
#[derive(SystemParam)]
struct MatchAndRemote<'w> {
    current: Res<'w, CurrentMatch>,
    remote: Option<Res<'w, Remote>>,
}

impl MatchAndRemote<'_> {
    fn plays_all(&self) -> bool {
        self.online().is_some_and(|remote| remote.plays_all)
    }

    fn online(&self) -> Option<&Remote> {
        self.remote.as_deref().filter(|_| self.current.is_online())
    }

    fn has_hints(&self) -> bool {
        !self.current.is_online() || self.online().is_some_and(|remote| remote.has_hints)
    }
}

/// The match as far as the players have seen it.
#[derive(Resource, Deref)]
struct ShownMatch(Match);

impl ShownMatch {
    /// The person at this machine whom the match waits for.
    fn person_to_act(&self) -> Option<Player> {
        self.due()
            .player()
            .filter(|&player| self.terms().seats[player] == Seat::Local)
    }
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Mode = Mode::Match(_))]
enum MatchScreen {
    /// For the one frame before the mode has chosen.
    #[default]
    Opening,
    /// Choosing the terms of a new match.
    SettingUp,
    Playing,
    Reviewing,
    /// A shot of the review is played again.
    Retrying,
}

impl MatchScreen {
    fn looks_back(self) -> bool {
        matches!(self, Self::Reviewing | Self::Retrying)
    }
}

/// The match is being played, and the table shows it as it stands.
fn between_shots(screen: Option<Res<State<MatchScreen>>>, cycle: Res<ShotCycle>) -> bool {
    screen.is_some_and(|it| **it == MatchScreen::Playing) && !cycle.is_under_way()
}

#[derive(Message, Clone, Debug)]
enum MatchRequest {
    Start(Terms),
    Act(Player, Action),
    /// The online match, one move on.
    Arrive(Box<Match>),
    Show(MatchScreen),
    Leave(HomePage),
    OpenLobby,
    OpenPractice,
}

/// The systems that run only while there is a match.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct InMatch;

pub fn plugin(app: &mut App) {
    app.add_sub_state::<MatchScreen>()
        .add_message::<MatchRequest>()
        .remove_with_mode::<CurrentMatch>()
        .remove_with_mode::<ShownMatch>()
        .configure_sets(Update, InMatch.run_if(resource_exists::<CurrentMatch>))
        .configure_sets(
            EguiPrimaryContextPass,
            InMatch.run_if(resource_exists::<CurrentMatch>),
        )
        .add_plugins((
            entering::plugin,
            judge::plugin,
            turn::plugin,
            calling::plugin,
            call_marks::plugin,
            computer::plugin,
            coach::plugin,
            scoreboard::plugin,
            panel::plugin,
            new_match::plugin,
            rack_over::plugin,
            (opening::plugin, banter::plugin),
        ));
    #[cfg(feature = "online")]
    app.add_plugins(online::plugin);
}

/// In order of number, which is how the rules line them up.
fn balls_of(field: &Playfield, situation: &Situation) -> Vec<(Face, Ball)> {
    Faces::of(situation).balls(field, &situation.layout)
}
