//! The choices that the rules offer between shots.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::placement::Area;
use super::{Number, Playfield, Situation, Stage, other};

/// Why a player has a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Choice {
    /// Nothing dropped on an 8-ball break, and too few balls reached a cushion.
    IllegalBreak,
    EightOnBreak,
    EightOnFoulBreak,
    FoulBreak,
    AfterPushOut,
    /// The cue ball is in hand behind the head string, and so is every legal ball.
    AllBehindLine,
}

/// An answer to a [`Choice`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// Shoot at the table as it lies.
    PlayOn,
    /// Shoot with the cue ball in hand behind the head string.
    InHand,
    Break,
    OpponentBreaks,
    OpponentShoots,
    /// Have the legal ball nearest the head string spotted.
    SpotNearest,
}

impl Situation {
    /// What the player to act may pick; nothing unless the stage is a choice.
    pub fn options(&self) -> ArrayVec<Pick, 3> {
        use Pick::*;
        let Stage::Choose(choice) = self.stage else {
            return ArrayVec::new();
        };
        let take_table = self.in_hand.map_or(PlayOn, |_| InHand);
        let picks: &[Pick] = match choice {
            Choice::IllegalBreak => &[take_table, Break, OpponentBreaks],
            Choice::EightOnBreak => &[PlayOn, Break],
            Choice::EightOnFoulBreak => &[InHand, Break],
            Choice::FoulBreak => &[PlayOn, InHand],
            Choice::AfterPushOut => &[PlayOn, OpponentShoots],
            Choice::AllBehindLine => &[SpotNearest, PlayOn],
        };
        picks.iter().copied().collect()
    }

    /// The rack after one of its [`options`](Self::options) is picked.
    pub fn after_pick(&self, field: &Playfield, pick: Pick) -> Self {
        let mut next = Self {
            stage: Stage::Shot,
            ..*self
        };
        match pick {
            Pick::PlayOn => {}
            Pick::InHand => next.take_in_hand_behind_line(field),
            Pick::Break => next = self.reracked(field, self.player),
            Pick::OpponentBreaks => next = self.reracked(field, other(self.player)),
            Pick::OpponentShoots => next.pass_turn(),
            Pick::SpotNearest => {
                if let Some(ball) = self.nearest_if_all_behind_line(field) {
                    next.spot(field, ball);
                }
            }
        }
        next
    }

    pub(super) fn take_in_hand_behind_line(&mut self, field: &Playfield) {
        self.take_in_hand(field, Area::BehindHeadString);
        if self.nearest_if_all_behind_line(field).is_some() {
            self.stage = Stage::Choose(Choice::AllBehindLine);
        }
    }

    fn nearest_if_all_behind_line(&self, field: &Playfield) -> Option<Number> {
        let targets = self.layout.among(self.targets(self.player));
        let (ball, position) = targets.max_by(|a, b| a.1.x.total_cmp(&b.1.x))?;
        field.is_behind_line(position).then_some(ball)
    }
}
