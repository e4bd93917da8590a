//! What can be chosen on the first page, and where each choice leads.

use bevy::prelude::*;

use super::tile::{Icon, Tile};
use super::{Home, HomeRequest};
use crate::game::mode::Mode;
use crate::game::modes::{Entrance, HomePage};
use crate::game::table::Face;
use crate::game::ui::{Overlay, tr};
use crate::matches::Slot;
use crate::rules::Game;
use crate::training::career::Tournament;
use crate::training::puzzle::PuzzleSet;

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Mode(Mode),
    DailyRack,
    DailyPuzzle,
    Lesson(&'static str),
    /// The next match of the tournament, or else the page on which to enter one.
    Career,
    QuickMatch,
    Friendly(Game),
}

impl Choice {
    /// A game's own match asks for it on its own card.
    pub(super) fn needs_rating(self) -> bool {
        matches!(self, Self::DailyPuzzle | Self::Lesson(_) | Self::QuickMatch)
    }

    pub(super) fn follow(self, home: &Home, commands: &mut Commands) {
        match self {
            Self::Mode(mode) => home.go_or_return(mode, commands),
            Self::DailyRack => Entrance::DailyRack.go(Mode::Classic, commands),
            Self::DailyPuzzle => Entrance::Puzzles(PuzzleSet::Daily).go(Mode::Puzzles, commands),
            Self::Lesson(id) => Entrance::Drill(id).go(Mode::Drills, commands),
            Self::Career => match home
                .career
                .tournament
                .as_ref()
                .and_then(Tournament::next_match)
            {
                Some(next) => Entrance::go_to_match(Entrance::Billed, next, commands),
                None => HomePage::Career.open(commands),
            },
            Self::QuickMatch => _ = commands.write_message(HomeRequest::QuickMatch),
            Self::Friendly(game) => Entrance::Friendly.go(Mode::Match(game), commands),
        }
    }
}

impl Home<'_> {
    pub(super) fn tile(&self, mode: Mode, face: Face) -> Tile {
        Tile {
            is_current: mode == **self.mode,
            ..Tile::of(&self.text, mode.title(), Icon::Ball(face))
        }
    }

    /// The score of the match in this slot, if it is not over.
    pub(super) fn under_way(&self, slot: Slot) -> Option<String> {
        let under_way = self.matches.of(slot).filter(|it| it.winner().is_none())?;
        let [own, rival] = under_way.won();
        Some(tr!(self.text, "home-under-way", own = own, rival = rival))
    }

    /// The current mode goes on as it is.
    pub(super) fn go_or_return(&self, mode: Mode, commands: &mut Commands) {
        match mode == **self.mode {
            true => commands.insert_resource(Overlay::Closed),
            false => Entrance::Usual.go(mode, commands),
        }
    }
}
