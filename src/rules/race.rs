//! A match: a race to a number of racks, with alternate breaks.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::{Game, Player, Playfield, Situation};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Race {
    pub game: Game,
    /// Racks that win the match.
    pub length: u32,
    pub won: [u32; 2],
    pub seed: u64,
}

impl Race {
    pub fn new(game: Game, length: u32, seed: u64) -> Self {
        Self {
            game,
            length,
            won: [0; 2],
            seed,
        }
    }

    #[cfg(any(feature = "game", test))]
    pub fn winner(&self) -> Option<Player> {
        self.won.iter().position(|&won| won >= self.length)
    }

    pub fn racks_played(&self) -> u32 {
        self.won[0] + self.won[1]
    }

    /// The next rack. Player 0 breaks the first.
    pub fn next_rack(&self, field: &Playfield) -> Situation {
        let played = self.racks_played();
        // Mixed, so that neighbouring seeds share no racks.
        let first: u64 = Xoshiro256PlusPlus::seed_from_u64(self.seed).random();
        let seed = first.wrapping_add(u64::from(played) << 32);
        Situation::racked(self.game, field, played as Player % 2, seed)
    }
}
