//! A knock-out tournament, and its bracket.

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::{Character, ROOMS, Room};
use crate::matches::{CareerOpponent, Match, Seat, Terms};
use crate::rules::{Game, Playfield};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tournament {
    room: String,
    pub game: Game,
    seed: u64,
    /// Those in each round so far, in pairs, and at last the champion.
    pub rounds: Vec<Vec<Entrant>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Entrant {
    /// None for the player, who is at the top of the bracket.
    character: Option<String>,
    /// In this round, once it has been played.
    pub racks: Option<u32>,
}

impl Entrant {
    pub(crate) fn character(&self) -> Option<&'static Character> {
        Character::named(self.character.as_deref()?)
    }
}

impl Tournament {
    /// The player meets one of the weaker half first, and the room's best cannot be met before the final.
    pub(crate) fn drawn(room: &Room, game: Game, seed: u64) -> Self {
        let (mut rng, places) = (Rng::seed_from_u64(seed), (1 << room.races.len()) - 1);
        let mut field = Vec::from_iter(room.strongest_first().take(places + 1));
        // One who might have entered stays at home.
        field.remove(rng.random_range(1..field.len()));
        field[places / 2 + 1..].shuffle(&mut rng);
        field[1..places - 1].shuffle(&mut rng);
        let characters = field.into_iter().rev().map(|it| Some(it.id.into()));
        let entrants = [None]
            .into_iter()
            .chain(characters)
            .map(|character| Entrant {
                character,
                racks: None,
            });
        Self {
            room: room.id.into(),
            game,
            seed,
            rounds: vec![entrants.collect()],
        }
    }

    pub(crate) fn room(&self) -> &'static Room {
        Room::named(&self.room).unwrap_or(&ROOMS[0])
    }

    /// From 0.
    pub(crate) fn round(&self) -> usize {
        self.rounds.len() - 1
    }

    pub(crate) fn champion(&self) -> Option<&Entrant> {
        self.rounds.get(self.room().races.len())?.first()
    }

    pub(crate) fn is_won(&self) -> bool {
        self.champion().is_some_and(|it| it.character.is_none())
    }

    /// The player's, unless the tournament is over. It is the same however often it is asked for.
    pub(crate) fn next_match(&self) -> Option<Match> {
        self.match_of(self.round())
    }

    /// If this is one of the player's matches in it: 1 for the final, 2 for the round before.
    pub(crate) fn rounds_left_at(&self, played: &Match) -> Option<usize> {
        let round = usize::try_from(played.seed().wrapping_sub(self.seed)).ok()?;
        let own = self.match_of(round)?;
        (own.terms() == played.terms()).then(|| self.room().races.len() - round)
    }

    /// The player's, in a round that they have reached.
    fn match_of(&self, round: usize) -> Option<Match> {
        let (room, rival) = (self.room(), self.rounds.get(round)?.get(1)?.character()?);
        let terms = Terms {
            game: self.game,
            table: Playfield::standard(room.table).into(),
            seats: [Seat::Local, Seat::Computer(rival.level())],
            race: room.races[round],
            lag: false,
            friend: None,
            position: None,
            follows_rating: false,
            billing: Some(CareerOpponent {
                character: rival.id.into(),
                room: Some(room.id.into()),
            }),
        };
        Some(Match::new(terms, self.seed.wrapping_add(round as u64)))
    }

    /// Ends the round with the player's match, and the whole tournament if that was lost.
    pub(super) fn advance(&mut self, won: bool, racks: [u32; 2]) {
        while let Some(&race) = self.room().races.get(self.round()) {
            let round = self.round();
            let mut rng = Rng::seed_from_u64(!self.seed ^ round as u64);
            let play = |pair: &mut [Entrant; 2]| {
                let (racks, first_wins) = match pair.each_ref().map(Entrant::character) {
                    [Some(first), Some(second)] => {
                        let racks = random_score(
                            first.rating.chance_against(second.rating),
                            race,
                            &mut rng,
                        );
                        (racks, racks[0] == race)
                    }
                    _ => (racks, won),
                };
                let winner = pair[usize::from(!first_wins)].clone();
                (pair[0].racks, pair[1].racks) = (Some(racks[0]), Some(racks[1]));
                winner
            };
            let winners = self.rounds[round]
                .as_chunks_mut()
                .0
                .iter_mut()
                .map(play)
                .collect();
            self.rounds.push(winners);
            if won {
                break;
            }
        }
    }

    pub(super) fn check(&self) -> Result<(), String> {
        let room = Room::named(&self.room).ok_or("`room` is none of the career's")?;
        let is_whole = |(round, entrants): (usize, &Vec<Entrant>)| {
            let is_known = |(place, it): (usize, &Entrant)| {
                it.character().is_some() || (place == 0 && it.character.is_none())
            };
            entrants.len() == 1 << (room.races.len() - round)
                && entrants.iter().enumerate().all(is_known)
        };
        let is_sound = (1..=room.races.len() + 1).contains(&self.rounds.len())
            && self.rounds.iter().enumerate().all(is_whole)
            && room.games().any(|game| game == self.game);
        is_sound
            .then_some(())
            .ok_or("the tournament does not fit its room".into())
    }
}

/// Matches between characters are drawn rack by rack, and not played.
fn random_score(chance: f64, race: u32, rng: &mut Rng) -> [u32; 2] {
    let mut racks = [0; 2];
    while !racks.contains(&race) {
        racks[usize::from(!rng.random_bool(chance))] += 1;
    }
    racks
}
