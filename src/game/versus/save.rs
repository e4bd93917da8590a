//! The matches in progress, one for each game. Positions are what is resumed, so a save still
//! opens after the physics has changed.

use serde::{Deserialize, Serialize};

use super::contest::{Contest, MOST_TURNS, News, RACES, Terms};
use crate::files::shot::{Shot, ShotBall, ShotStroke, TableChoice};
use crate::files::store::{Document, Kind};
use crate::opponent::Level;
use crate::opponent::coach::Turn;
use crate::physics::DVec2;
use crate::rules::{BALLS, Call, Foul, Game, Playfield, Race, Reason, Situation, Stage, Verdict};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Matches {
    matches: Vec<SavedMatch>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedMatch {
    computer: Option<Level>,
    table: TableChoice,
    race: Race,
    situation: Situation,
    shots: usize,
    turns: Vec<SavedTurn>,
    /// What the last of `turns` came to, if nothing has happened since.
    verdict: Option<(Reason, Option<Foul>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedTurn {
    before: Situation,
    stroke: ShotStroke,
    call: Call,
}

impl Matches {
    pub(super) fn of(&self, game: Game) -> Option<Contest> {
        let saved = self.matches.iter().find(|saved| saved.race.game == game)?;
        saved.contest().ok()
    }

    pub(super) fn keep(&mut self, saved: SavedMatch) {
        self.matches
            .retain(|other| other.race.game != saved.race.game);
        self.matches.push(saved);
    }
}

impl Document for Matches {
    const FILE: &'static str = "matches.json";
    const KIND: Kind = Kind::Data;
    const VERSION: u64 = 1;

    fn check(&self) -> Result<(), String> {
        (self.matches.iter()).try_for_each(|saved| saved.contest().map(drop))
    }
}

impl From<&Contest> for SavedMatch {
    fn from(contest: &Contest) -> Self {
        let turn = |turn: &Turn| SavedTurn {
            before: turn.situation,
            stroke: turn.stroke.into(),
            call: turn.call,
        };
        Self {
            computer: contest.terms.computer,
            table: TableChoice::Pool(contest.terms.table),
            race: contest.race,
            situation: contest.situation,
            shots: contest.shots,
            turns: contest.turns.iter().map(turn).collect(),
            verdict: match &contest.news[..] {
                [News::Shot(_, verdict)] => Some((verdict.reason, verdict.foul)),
                _ => None,
            },
        }
    }
}

impl SavedMatch {
    fn contest(&self) -> Result<Contest, String> {
        let TableChoice::Pool(table) = self.table else {
            return Err("`table` has no pockets".into());
        };
        let (field, race) = (Playfield::pool(table), self.race);
        let decided = race.winner().is_some() && self.situation.winner() != race.winner();
        let overrun = race.won.iter().any(|&won| won > race.length);
        if !RACES.contains(&race.length) || overrun || decided || race.game != self.situation.game {
            return Err("`race` does not fit the rack".into());
        }
        if self.turns.len() > MOST_TURNS {
            return Err(format!("`turns` has more than {MOST_TURNS} shots"));
        }
        (self.situation.check(&field)).map_err(|flaw| format!("`situation`: {flaw}"))?;
        let turns = self.turns.iter().map(|turn| turn.checked(&field));
        let news = self
            .turns
            .last()
            .zip(self.verdict)
            .map(|(turn, (reason, foul))| {
                let next = self.situation;
                News::Shot(turn.before.player, Box::new(Verdict { foul, reason, next }))
            });
        Ok(Contest {
            terms: Terms {
                computer: self.computer,
                race: race.length,
                table,
            },
            turns: (turns.collect::<Result<_, _>>()).map_err(|flaw| format!("`turns`: {flaw}"))?,
            field,
            race,
            situation: self.situation,
            shots: self.shots,
            news: news.into_iter().collect(),
        })
    }
}

impl SavedTurn {
    fn checked(&self, field: &Playfield) -> Result<Turn, String> {
        self.before.check(field).map_err(|flaw| flaw.to_string())?;
        if matches!(self.before.stage, Stage::Choose(_) | Stage::Won(_)) {
            return Err("a shot was played when none was due".into());
        }
        if matches!(self.call, Call::Pot { ball: BALLS.., .. }) {
            return Err("the called ball does not exist".into());
        }
        // The shot format knows what a valid stroke is.
        let alone = vec![ShotBall::at(crate::files::shot::CUE, DVec2::ZERO)];
        let shot = Shot::new(TableChoice::default(), alone, Some(self.stroke.into()));
        shot.check().map_err(|error| error.to_string())?;
        Ok(Turn {
            situation: self.before,
            stroke: self.stroke.into(),
            call: self.call,
        })
    }
}
