//! Whether a situation is one that play can go on from. Saved games are checked with this.

use super::placement::first_misplaced;
use super::{CUE, EIGHT, Game, LOSING_FOULS, NINE, Playfield, Situation, WINNING_BALLS};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("a player is neither 0 nor 1")]
    NoSuchPlayer,
    #[error("ball {0} is off the table or inside another")]
    Misplaced(usize),
    #[error("a ball that the game needs is missing")]
    BallMissing,
    #[error("the score does not fit the table")]
    Score,
}

impl Situation {
    pub fn check(&self, field: &Playfield) -> Result<(), Flaw> {
        let players = [
            Some(self.player),
            Some(self.breaker),
            self.solids,
            self.winner(),
        ];
        if players.into_iter().flatten().any(|player| player > 1) {
            return Err(Flaw::NoSuchPlayer);
        }
        let (numbers, places): (Vec<_>, Vec<_>) = self.layout.iter().unzip();
        if let Some(index) = first_misplaced(&field.table, &field.equipment, &places) {
            return Err(Flaw::Misplaced(numbers[index]));
        }
        if self.winner().is_some() {
            return Ok(());
        }
        let needed = match self.game {
            Game::Classic => CUE,
            Game::EightBall => EIGHT,
            Game::NineBall => NINE,
        };
        let present = self.layout.present();
        if !present.contains(CUE) || !present.contains(needed) {
            return Err(Flaw::BallMissing);
        }
        let undecided = self.fouls.iter().all(|&fouls| fouls < LOSING_FOULS)
            && self.scores.iter().all(|&score| score < WINNING_BALLS);
        let fits = |[a, b]: [u32; 2]| (a + b) as usize + self.layout.object_balls().len() == 15;
        match undecided && (self.game != Game::Classic || fits(self.scores)) {
            true => Ok(()),
            false => Err(Flaw::Score),
        }
    }
}
