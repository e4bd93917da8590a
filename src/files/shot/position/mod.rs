//! A shot's balls and its `game`, as a position that the rules can go on from.

mod error;
mod evidence;
mod guess;
mod numbering;
mod situation;
#[cfg(test)]
mod tests;

pub(crate) use error::PositionError;

use super::{GameName, GameState, InHand, Shot};
use crate::physics::Ball;
use crate::rules::placement::Area;
use crate::rules::{CUE, Layout, Number, Playfield, Situation};
use numbering::Numbering;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Position {
    pub field: Playfield,
    pub play: Play,
    /// The shot's own id for each ball, by number. Empty for a ball that is not on the table.
    pub ids: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "there is one at a time")]
pub(crate) enum Play {
    Game(Situation),
    /// The object balls are numbered in the shot's order.
    Free {
        layout: Layout,
        in_hand: bool,
    },
}

impl Position {
    /// An id in another letter case will do.
    pub(crate) fn number_of(&self, id: &str) -> Option<Number> {
        let ids = || self.ids.iter();
        let alike = |own: &String| own.eq_ignore_ascii_case(id.trim());
        let found = (ids().position(|own| own == id)).or_else(|| ids().position(alike));
        found.filter(|&ball| !self.ids[ball].is_empty())
    }
}

impl Shot {
    /// Guesses whatever its `game` leaves out.
    pub(crate) fn position(&self) -> Result<Position, PositionError> {
        let (field, state) = (self.playfield()?, &self.game);
        let is_in_hand = state.in_hand.is_some_and(|it| it != InHand::Whether(false));
        let cue = self.cue_ball();
        if cue.is_none() && !is_in_hand && !state.is_over() {
            return Err(PositionError::NoCueBall);
        }
        let game = match state.name {
            Some(GameName::Game(game)) => Some(situation::build(&field, game, self)?),
            Some(GameName::Free) => None,
            None => guess::likeliest(&field, self)?,
        };
        let (play, numbering) = match game {
            Some((situation, numbering)) => (Play::Game(situation), numbering),
            None if state.needs_rules() => return Err(PositionError::NoGame),
            None => {
                let numbering = Numbering::in_order(&self.balls, cue)?;
                let mut layout = numbering.layout;
                if cue.is_none() {
                    let (wanted, others) = (field.table.head_spot(), layout.object_positions());
                    layout.put(CUE, field.nearest_free(Area::Anywhere, wanted, &others));
                }
                let in_hand = is_in_hand;
                (Play::Free { layout, in_hand }, numbering)
            }
        };
        let ids = numbering.ids;
        Ok(Position { field, play, ids })
    }

    /// If the balls are at rest on it, and are all the equipment's own.
    fn playfield(&self) -> Result<Playfield, PositionError> {
        let checked = self.check()?;
        for (given, ball) in self.balls.iter().zip(&checked.balls) {
            if given.is_moving() {
                return Err(PositionError::Moving(given.id.clone()));
            }
            if *ball != Ball::at(ball.position.truncate(), &checked.equipment) {
                return Err(PositionError::OwnSize(given.id.clone()));
            }
        }
        Ok(Playfield {
            spec: self.table.spec(),
            table: checked.table.into_owned(),
            equipment: checked.equipment,
        })
    }
}

impl GameState {
    /// Whether it says anything that free play has no use for.
    fn needs_rules(&self) -> bool {
        *self
            != Self {
                name: self.name,
                in_hand: self.in_hand,
                ..Self::default()
            }
    }
}
