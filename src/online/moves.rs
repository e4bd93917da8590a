//! One step of play, and what it does once its draw is known.

use serde::{Deserialize, Serialize};

use crate::matches::{Action, Delivery, Match, ShotAction};
use crate::opponent::{self, Level, Precision, Rating};
use crate::rules::{CUE, Call, Lineup, Player, lag};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Move {
    /// The guest takes the offer.
    Accept {
        hints: bool,
    },
    /// A stroke is given as it is meant. The draw adds the error of the hand, if there is one.
    Act(Action, Option<Hand>),
    Rematch,
}

/// Whose error is added to a stroke.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hand {
    Person(Rating),
    Computer(Level),
}

impl Move {
    pub const NEXT_RACK: Self = Self::Act(Action::NextRack, None);

    /// What a computer of `level` does for `player`, who is due to act.
    pub fn of_computer(current: &Match, player: Player, level: Level) -> Self {
        let hand = Some(Hand::Computer(level));
        match current.action_at(level, player) {
            Action::Lag(_) => Self::Act(
                Action::Lag(opponent::best_lag(current.field(), player).into()),
                hand,
            ),
            Action::Shoot(shot) => Self::Act(
                Action::Shoot(ShotAction {
                    played: shot.meant,
                    ..shot
                }),
                hand,
            ),
            action => Self::Act(action, None),
        }
    }

    /// It waits until the other player asks for it too.
    pub fn needs_both(self) -> bool {
        matches!(self, Self::Rematch | Self::Act(Action::NextRack, _))
    }
}

impl Hand {
    /// The action as it comes out of this hand. It must be one that the match allows as it is meant.
    pub(super) fn deliver(
        self,
        current: &Match,
        player: Player,
        action: Action,
        draw: u64,
    ) -> Action {
        let field = current.field();
        let precision = match self {
            Self::Person(rating) => Precision::from(rating),
            Self::Computer(level) => level.skill().on(field).error,
        };
        match (action, self) {
            (Action::Lag(meant), Self::Computer(level)) => {
                Action::Lag(opponent::deliver_lag(field, player, level, meant.into(), draw).into())
            }
            (Action::Lag(meant), _) => {
                let ball = [lag::ball_of(field, player)];
                Action::Lag(
                    precision
                        .deliver(field, &ball, 0, meant.into(), draw)
                        .into(),
                )
            }
            (Action::Shoot(shot), _) => {
                let placed = current.situation().placed(field, shot.place.into());
                let balls = Lineup::new(field, &placed.layout).balls;
                Action::Shoot(ShotAction {
                    played: precision
                        .deliver(field, &balls, CUE, shot.meant.into(), draw)
                        .into(),
                    delivery: match self {
                        Self::Person(rating) => Some(Delivery::Erring(rating)),
                        Self::Computer(_) => None,
                    },
                    ..shot
                })
            }
            _ => action,
        }
    }
}

/// Whether the ball and the pocket that it names are there.
pub(super) fn can_be_called(current: &Match, call: Call) -> bool {
    let on_table = current.situation().layout.object_balls();
    let has_pocket = !matches!(call, Call::Pot { .. }) || !current.field().table.pockets.is_empty();
    has_pocket
        && call
            .ball()
            .is_none_or(|called| on_table.iter().any(|ball| ball == called))
}
