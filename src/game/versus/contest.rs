//! A match as plain data: its terms, its score and the rack in progress.

use crate::opponent::Level;
use crate::opponent::coach::Turn;
use crate::physics::{Outcome, TableSize};
use crate::rules::{Game, Pick, Player, Playfield, Race, Record, Situation, Stage, Verdict, judge};

/// The lengths of race on offer.
pub(super) const RACES: [u32; 6] = [1, 2, 3, 5, 7, 9];
/// The latest shots of a rack that are kept, which bounds a save and a review.
pub(super) const MOST_TURNS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Terms {
    /// Player 1's level, unless a person plays that side too.
    pub(super) computer: Option<Level>,
    pub(super) race: u32,
    pub(super) table: TableSize,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            computer: Some(Level::Amateur),
            race: 3,
            table: TableSize::SevenFoot,
        }
    }
}

/// Something that the players are told of.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum News {
    Shot(Player, Box<Verdict>),
    Picked(Player, Pick),
    Stalemate,
    StalemateRefused,
}

#[derive(Clone, Debug)]
pub(super) struct Contest {
    pub(super) terms: Terms,
    pub(super) field: Playfield,
    pub(super) race: Race,
    pub(super) situation: Situation,
    /// The shots of this rack.
    pub(super) turns: Vec<Turn>,
    /// The shots of this match, which gives each of the computer's strokes a seed of its own.
    pub(super) shots: usize,
    /// The last shot, and what has happened since.
    pub(super) news: Vec<News>,
}

impl Contest {
    pub(super) fn new(game: Game, terms: Terms, seed: u64) -> Self {
        let (field, race) = (
            Playfield::pool(terms.table),
            Race::new(game, terms.race, seed),
        );
        Self {
            terms,
            situation: race.next_rack(&field),
            field,
            race,
            turns: Vec::new(),
            shots: 0,
            news: Vec::new(),
        }
    }

    pub(super) fn game(&self) -> Game {
        self.situation.game
    }

    pub(super) fn level(&self, player: Player) -> Option<Level> {
        self.terms.computer.filter(|_| player == 1)
    }

    /// The rack is not over.
    pub(super) fn is_open(&self) -> bool {
        self.situation.winner().is_none()
    }

    /// The computer's level, if it is the one to act.
    pub(super) fn computer(&self) -> Option<Level> {
        self.level(self.situation.player).filter(|_| self.is_open())
    }

    /// The people's shots in this rack. A break is no decision to learn from.
    pub(super) fn reviewable(&self) -> impl Iterator<Item = &Turn> {
        (self.turns.iter()).filter(|Turn { situation, .. }| {
            self.level(situation.player).is_none() && situation.stage != Stage::Break
        })
    }

    /// Returns whether the verdict puts any ball somewhere else than the shot left it.
    pub(super) fn play(&mut self, turn: Turn, outcome: &Outcome) -> bool {
        let record = Record::of(&self.field, &turn.situation, outcome);
        let verdict = judge(&self.field, &turn.situation, turn.call, &record);
        self.situation = verdict.next;
        if let Some(winner) = self.situation.winner() {
            self.race.won[winner] += 1;
        }
        self.shots = self.shots.wrapping_add(1);
        self.turns.push(turn);
        self.turns
            .drain(..self.turns.len().saturating_sub(MOST_TURNS));
        self.news = vec![News::Shot(turn.situation.player, Box::new(verdict))];
        self.situation.layout != record.layout
    }

    pub(super) fn pick(&mut self, pick: Pick) {
        if self.situation.options().contains(&pick) {
            self.news.push(News::Picked(self.situation.player, pick));
            self.situation = self.situation.after_pick(&self.field, pick);
        }
    }

    /// People have agreed among themselves by now; the computer is asked here.
    pub(super) fn propose_stalemate(&mut self) {
        let accepts =
            |level| crate::opponent::accepts_stalemate(&self.field, &self.situation, level);
        if self.situation.may_agree_stalemate() && self.terms.computer.is_none_or(accepts) {
            self.situation = self.situation.after_stalemate(&self.field);
            self.news = vec![News::Stalemate];
        } else {
            self.news = vec![News::StalemateRefused];
        }
    }

    pub(super) fn next_rack(&mut self) {
        if !self.is_open() && self.race.winner().is_none() {
            self.situation = self.race.next_rack(&self.field);
            self.turns.clear();
            self.news.clear();
        }
    }
}
