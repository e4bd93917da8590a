//! The ids of a drill's balls, which are those of the match log.

use serde::{Deserialize, Serialize};

use crate::coach::Wording;
use crate::files::whole_number::Whole;
use crate::rules::{BALLS, Game, Paint, Player};
use crate::text::Text;

/// A ball as a goal names it.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(from = "WrittenId")]
pub(super) struct BallId(pub String);

#[derive(Deserialize)]
#[serde(untagged, expecting = "a ball's id, such as 8 or \"black\"")]
enum WrittenId {
    Number(Whole<u8>),
    Word(String),
}

impl From<WrittenId> for BallId {
    fn from(written: WrittenId) -> Self {
        Self(match written {
            WrittenId::Number(Whole(number)) => number.to_string(),
            WrittenId::Word(word) => word.trim().to_owned(),
        })
    }
}

/// The set that a drill's balls come from. Each has the number that its game gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum BallKind {
    Pool,
    Snooker,
    /// The cue ball is the white for player 0, and the yellow for player 1.
    Carom(Player),
}

impl BallKind {
    pub(super) const SETS: &str = "1 to 15, or snooker's red1 to red15 and yellow to black, \
                                   or carom's red and yellow or white";

    /// The one that knows most of these ids.
    pub(super) fn of<'a>(ids: impl Iterator<Item = &'a str> + Clone) -> Self {
        let unknown = |kind: &Self| ids.clone().filter(|id| kind.number(id).is_none()).count();
        let kinds = [Self::Pool, Self::Snooker, Self::Carom(0), Self::Carom(1)];
        kinds.into_iter().min_by_key(unknown).unwrap_or(Self::Pool)
    }

    /// Of an object ball.
    pub(super) fn number(self, id: &str) -> Option<u8> {
        (1..=self.highest()).find(|&number| self.id(number) == id)
    }

    pub(crate) fn id(self, number: u8) -> String {
        let (game, striker) = self.game();
        game.ball_id(number.into(), striker)
    }

    pub(crate) fn paint(self, number: u8) -> Paint {
        let (game, striker) = self.game();
        game.paint(number.into(), striker)
    }

    pub(crate) fn wording(self, text: &Text) -> Wording<'_> {
        let paint = |ball| match ball <= self.highest().into() {
            true => self.paint(ball as u8),
            false => Paint::Plain,
        };
        Wording::of_paints(text, std::array::from_fn(paint), self == Self::Snooker)
    }

    fn highest(self) -> u8 {
        match self {
            Self::Pool => 15,
            Self::Snooker => BALLS as u8 - 1,
            Self::Carom(_) => 2,
        }
    }

    fn game(self) -> (Game, Player) {
        match self {
            Self::Pool => (Game::IN_ORDER, 0),
            Self::Snooker => (Game::SNOOKER, 0),
            Self::Carom(striker) => (Game::CAROMS, striker),
        }
    }
}
