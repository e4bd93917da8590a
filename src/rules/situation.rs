//! A rack between two players, as it stands between shots.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::placement::{self, Area};
use super::{BallSet, CUE, Choice, EIGHT, Group, Layout, Number, Playfield, rack};

/// A player: 0 or 1.
pub type Player = usize;

pub const fn other(player: Player) -> Player {
    1 - player
}

/// Three turns each without a ball down let the players agree on a stalemate.
const STALEMATE_TURNS: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Game {
    #[serde(rename = "classic")]
    Classic,
    #[serde(rename = "8ball")]
    #[value(name = "8ball")]
    EightBall,
    #[serde(rename = "9ball")]
    #[value(name = "9ball")]
    NineBall,
}

/// What has to happen next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Break,
    /// The shot after a clean 9-ball break, which may be a push-out.
    MayPushOut,
    Shot,
    /// The player to act picks one of [`Situation::options`].
    Choose(Choice),
    Won(Player),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Situation {
    pub game: Game,
    pub stage: Stage,
    /// Who shoots or chooses next.
    pub player: Player,
    pub breaker: Player,
    /// Always holds the cue ball until the rack is won; in hand, it lies at a legal place.
    pub layout: Layout,
    pub in_hand: Option<Area>,
    /// In 8-ball, who has the solids; nobody while the table is open.
    pub solids: Option<Player>,
    /// In 9-ball, each player's fouls in a row.
    pub fouls: [u32; 2],
    /// In Classic, each player's balls.
    pub scores: [u32; 2],
    /// Turns since a ball last went down.
    pub idle_turns: u32,
    /// The seed of this rack; a re-rack takes the next.
    pub seed: u64,
}

impl Situation {
    /// A fresh rack, with the cue ball in the breaker's hand.
    pub fn racked(game: Game, field: &Playfield, breaker: Player, seed: u64) -> Self {
        let (table, radius) = (&field.table, field.radius());
        let places = match game {
            Game::Classic => rack::triangle(table, radius, seed).to_vec(),
            Game::EightBall => rack::eight_ball(table, radius, seed).to_vec(),
            Game::NineBall => rack::nine_ball(table, radius, seed).to_vec(),
        };
        let mut situation = Self {
            game,
            stage: Stage::Break,
            player: breaker,
            breaker,
            layout: (1..).zip(places).collect(),
            in_hand: None,
            solids: None,
            fouls: [0; 2],
            scores: [0; 2],
            idle_turns: 0,
            seed,
        };
        situation.take_in_hand(field, Area::BehindHeadString);
        situation
    }

    pub(super) fn reracked(&self, field: &Playfield, breaker: Player) -> Self {
        Self::racked(self.game, field, breaker, self.seed.wrapping_add(1))
    }

    pub fn winner(&self) -> Option<Player> {
        match self.stage {
            Stage::Won(winner) => Some(winner),
            _ => None,
        }
    }

    pub fn group(&self, player: Player) -> Option<Group> {
        self.solids.map(|solids| match solids == player {
            true => Group::Solids,
            false => Group::Stripes,
        })
    }

    /// The balls that `player` may hit first.
    pub fn targets(&self, player: Player) -> BallSet {
        let up = self.layout.object_balls();
        match self.game {
            Game::Classic => up,
            Game::EightBall if self.stage == Stage::Break => up,
            Game::EightBall => eight_ball_targets(up, self.group(player)),
            Game::NineBall => up.lowest().into_iter().collect(),
        }
    }

    /// Whether the next shot counts only with a called ball and pocket.
    #[cfg(any(feature = "game", test))]
    pub fn needs_call(&self) -> bool {
        self.game == Game::EightBall && self.stage == Stage::Shot
    }

    pub fn is_behind_line_in_hand(&self) -> bool {
        self.in_hand == Some(Area::BehindHeadString)
    }

    /// The same rack with a cue ball in hand put as near to `wanted` as the rules allow.
    pub fn placed(mut self, field: &Playfield, wanted: DVec2) -> Self {
        if let Some(area) = self.in_hand {
            self.put_cue_ball(field, area, wanted);
        }
        self
    }

    pub fn may_agree_stalemate(&self) -> bool {
        self.stage == Stage::Shot && self.idle_turns >= STALEMATE_TURNS
    }

    /// After an agreed stalemate, the same player breaks again.
    pub fn after_stalemate(&self, field: &Playfield) -> Self {
        self.reracked(field, self.breaker)
    }

    pub(super) fn take_in_hand(&mut self, field: &Playfield, area: Area) {
        self.in_hand = Some(area);
        let lying = self.layout.get(CUE);
        self.put_cue_ball(field, area, lying.unwrap_or(field.table.head_spot()));
    }

    pub(super) fn put_cue_ball(&mut self, field: &Playfield, area: Area, wanted: DVec2) {
        let others = self.layout.object_positions();
        let place = placement::nearest_free(&field.table, field.radius(), area, wanted, &others);
        self.layout.put(CUE, place);
    }

    pub(super) fn spot(&mut self, field: &Playfield, ball: Number) {
        self.layout.remove(ball);
        let (others, cue) = (self.layout.object_positions(), self.layout.get(CUE));
        let place = placement::spot(&field.table, field.radius(), &others, cue);
        self.layout.put(ball, place);
    }

    pub(super) fn pass_turn(&mut self) {
        self.player = other(self.player);
    }
}

/// The balls that a player with `group` may hit first, of those that are `up`.
fn eight_ball_targets(up: BallSet, group: Option<Group>) -> BallSet {
    let cleared = |group: Group| !up.meets(group.balls());
    match group {
        Some(group) if cleared(group) => up & BallSet::only(EIGHT),
        Some(group) => up & group.balls(),
        None if Group::BOTH.into_iter().any(cleared) => up,
        None => up.without(EIGHT),
    }
}
