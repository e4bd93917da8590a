//! What a mode is to open on, and what the home screen is.

use bevy::prelude::*;

use crate::game::mode::Mode;
use crate::game::ui::Overlay;
use crate::matches::Match;
use crate::training::puzzle::PuzzleSet;
use crate::training::real_table::Exercise;

/// The mode that is entered next takes it.
#[derive(Resource, Default)]
pub enum Entrance {
    /// Whatever was there last.
    #[default]
    Usual,
    DailyRack,
    /// The game's own match, though a billed one has been played since.
    Friendly,
    /// A quick match, a tournament's or one from a position, which is resumed if it has been begun.
    Billed(Box<Match>),
    /// A finished rack, to review.
    Past(Box<Match>),
    /// The online match, as it stands.
    Online,
    Drill(&'static str),
    Lessons,
    Puzzles(PuzzleSet),
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HomePage {
    #[default]
    Play,
    Learn,
    Career,
    Progress,
    PastRacks,
    Players,
}

/// The id and the name of the first lesson that has not been learnt, which the home screen offers.
#[derive(Resource, Default)]
pub struct NextLesson(pub Option<(&'static str, String)>);

/// Whether there is an invitation or an online match, which the home screen marks.
#[derive(Resource, Default)]
pub struct HasOnlineMatch(pub bool);

/// Opens the pages for a real table, over the mode.
#[derive(Message)]
pub enum ToRealTable {
    Week,
    Drills,
    Exercise(Exercise),
}

impl ToRealTable {
    /// On another table, a drill's id has that table's after it.
    pub fn drill(id: &str) -> Self {
        Self::Exercise(Exercise::Drill(id.split('/').next().unwrap_or(id).into()))
    }
}

impl Entrance {
    /// Enters the mode afresh, even if it is the current one.
    pub fn go(self, mode: Mode, commands: &mut Commands) {
        commands.insert_resource(self);
        commands.insert_resource(Overlay::Closed);
        commands.set_state(mode);
    }

    pub fn go_to_match(entrance: fn(Box<Match>) -> Self, wanted: Match, commands: &mut Commands) {
        let mode = Mode::Match(wanted.terms().game.without_options());
        entrance(wanted.into()).go(mode, commands);
    }
}

impl HomePage {
    pub fn open(self, commands: &mut Commands) {
        commands.insert_resource(self);
        commands.insert_resource(Overlay::Menu);
    }
}
