//! The ladder of rooms.

use super::{CHARACTERS, Character, Goal};
use crate::physics::TableName;
use crate::rules::Game;
use crate::skill::Rating;
use crate::text_key::{Described, described};

/// Each room has so many of the characters as its regulars.
const REGULARS: usize = CHARACTERS.len() / ROOMS.len();

#[derive(Debug, PartialEq)]
pub(crate) struct Room {
    pub id: &'static str,
    pub title: Described,
    pub table: TableName,
    games: [&'static str; 2],
    /// The racks that win each round of its tournament.
    pub races: &'static [u32],
    pub goals: [Goal; 3],
}

pub(crate) static ROOMS: [Room; 5] = [
    Room {
        id: "bar",
        title: described!("room-bar"),
        table: TableName::SevenFoot,
        games: ["8ball+call-only-eight", "9ball"],
        races: &[1, 2],
        goals: [Goal::Run(3), Goal::PotOnBreak, Goal::CleanRack],
    },
    Room {
        id: "league",
        title: described!("room-league"),
        table: TableName::EightFoot,
        games: ["8ball", "9ball"],
        races: &[2, 2],
        goals: [Goal::Run(5), Goal::Bank, Goal::Snooker],
    },
    Room {
        id: "hall",
        title: described!("room-hall"),
        table: TableName::Heyball,
        games: ["heyball", "9ball"],
        races: &[2, 3],
        goals: [Goal::Run(6), Goal::LongPot, Goal::Whitewash],
    },
    Room {
        id: "open",
        title: described!("room-open"),
        table: TableName::NineFoot,
        games: ["10ball", "8ball"],
        races: &[2, 2, 3],
        goals: [Goal::Run(8), Goal::Kick, Goal::Decider],
    },
    Room {
        id: "world",
        title: described!("room-world"),
        table: TableName::Tournament,
        games: ["9ball", "10ball"],
        races: &[2, 3, 5],
        goals: [Goal::BreakAndRun, Goal::Snooker, Goal::Whitewash],
    },
];

impl Room {
    pub(crate) fn named(id: &str) -> Option<&'static Self> {
        ROOMS.iter().find(|it| it.id == id)
    }

    /// Its place on the ladder, from 0.
    pub(crate) fn index(&self) -> usize {
        ROOMS.iter().take_while(|it| it.id != self.id).count()
    }

    pub(crate) fn games(&self) -> impl Iterator<Item = Game> {
        self.games.into_iter().flat_map(str::parse)
    }

    pub(crate) fn regulars(&self) -> &'static [Character] {
        &CHARACTERS[REGULARS * self.index()..][..REGULARS]
    }

    /// To a player who has said that they are as good as one of its regulars.
    pub(super) fn is_open_to(&self, declared: Option<Rating>) -> bool {
        declared.is_some_and(|own| self.regulars().iter().any(|it| it.rating <= own))
    }

    /// The regulars, and then the best of the room below.
    pub(super) fn strongest_first(&self) -> impl Iterator<Item = &'static Character> {
        CHARACTERS[..REGULARS * (self.index() + 1)].iter().rev()
    }
}
