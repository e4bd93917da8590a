//! The career: rooms to climb, each with a tournament, goals and prizes.

mod characters;
mod goals;
mod rooms;
#[cfg(test)]
mod tests;
mod tournament;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::files::store::{Document, Salvage};
use crate::matches::{CareerOpponent, MATCHES_FOLDER, Match, Seat, Terms};
use crate::rules::Game;
use crate::skill::Rating;
pub(crate) use characters::{CHARACTERS, Character, Temper};
pub(crate) use goals::Goal;
pub(crate) use rooms::{ROOMS, Room};
pub(crate) use tournament::{Entrant, Tournament};

const QUICK_RACE: u32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Career {
    rooms: BTreeMap<String, Honours>,
    /// The latest, which may be over.
    pub tournament: Option<Tournament>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Honours {
    pub titles: u32,
    pub goals: [bool; 3],
}

impl Honours {
    pub(crate) fn has_cloth(self) -> bool {
        self.titles > 0
    }

    /// The goals that this rack would have added, but for a hint.
    pub(crate) fn voided_by_hint(self, room: &Room, rack: &Match) -> Vec<Goal> {
        let open = room.goals.into_iter().zip(self.goals).filter(|it| !it.1);
        let goals = open.map(|it| it.0);
        Vec::from_iter(goals.filter(|goal| rack.was_hinted() && goal.is_met_in(rack)))
    }

    pub(crate) fn has_cue(self) -> bool {
        self.goals == [true; 3]
    }
}

impl Career {
    pub(crate) fn honours(&self, room: &Room) -> Honours {
        self.rooms.get(room.id).copied().unwrap_or_default()
    }

    /// A title in the room below opens it, and so do that room's goals. It is open from the start
    /// to a player who `declared` that they are as good as one of its regulars.
    pub(crate) fn is_open(&self, room: &Room, declared: Option<Rating>) -> bool {
        let below = room
            .index()
            .checked_sub(1)
            .map(|index| self.honours(&ROOMS[index]));
        below.is_none_or(|it| it.has_cloth() || it.has_cue()) || room.is_open_to(declared)
    }

    /// Whether nothing but a first title in the room below has opened it.
    pub(crate) fn is_newly_open(&self, room: &Room, declared: Option<Rating>) -> bool {
        let below = room
            .index()
            .checked_sub(1)
            .map(|it| self.honours(&ROOMS[it]));
        below.is_some_and(|it| it.titles == 1 && !it.has_cue()) && !room.is_open_to(declared)
    }

    /// Whether this is the final that won the latest tournament.
    pub(crate) fn is_title_match(&self, played: &Match) -> bool {
        let won = self.tournament.as_ref().filter(|it| it.is_won());
        played.winner().is_some() && won.and_then(|it| it.rounds_left_at(played)) == Some(1)
    }

    /// Whether this is the match that the tournament waits for.
    pub(crate) fn is_next_match(&self, current: &Match) -> bool {
        let next = self.tournament.as_ref().and_then(Tournament::next_match);
        next.is_some_and(|next| (next.seed(), next.terms()) == (current.seed(), current.terms()))
    }

    /// Notes a rack that has ended, once. No goal counts in a rack with a hint.
    pub(crate) fn record_rack(&mut self, current: &Match) {
        let is_due = self.is_next_match(current) && current.situation().winner().is_some();
        let Some(tournament) = self.tournament.as_mut().filter(|_| is_due) else {
            return;
        };
        let room = tournament.room();
        let honours = self.rooms.entry(room.id.into()).or_default();
        for (is_met, goal) in honours.goals.iter_mut().zip(room.goals) {
            *is_met |= !current.was_hinted() && goal.is_met_in(current);
        }
        if let Some(winner) = current.winner() {
            tournament.advance(winner == 0, current.won());
            honours.titles = honours.titles.saturating_add(tournament.is_won().into());
        }
    }
}

impl Document for Career {
    const FILE: &'static str = "career.json";
    const VERSION: u64 = 1;
    const SALVAGE: Salvage = Salvage::ItemsOf("rooms");
    const SAVED_AFTER: &'static [&'static str] = &[MATCHES_FOLDER];

    fn check(&self) -> Result<(), String> {
        self.tournament.iter().try_for_each(Tournament::check)
    }
}

/// Against a character of about this rating.
pub(crate) fn quick_match(game: Game, rating: Rating, seed: u64) -> Match {
    let rival = Character::rated_near(rating, seed);
    let terms = Terms {
        seats: [Seat::Local, Seat::Computer(rival.level())],
        race: QUICK_RACE,
        friend: None,
        billing: Some(CareerOpponent {
            character: rival.id.into(),
            room: None,
        }),
        ..Terms::usual(game)
    };
    Match::new(terms, seed)
}
