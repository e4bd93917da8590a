//! Which ball is which. All are named together, so that each name is given at most once and a
//! ball that looks like two things takes the name that no other needs.

use glam::DVec2;

use super::network::BallCell;
use crate::math::{best_assignment, log_odds};
use crate::rules::{CUE, Colour, Game, Paint, Playfield, Situation};

/// The network is never as sure as it says: any ball looks like any other at least this often.
const LEAST_LIKENESS: f64 = 0.003;
/// In log odds: a table nearly always has its cue ball, and what looks like a ball is seldom none.
const FOR_CUE_BALL: f64 = 1.5;
const AGAINST_NO_NAME: f64 = 5.0;
const SUREST: f64 = 0.99;
/// A ball is marked below this chance of being one, if any other name for it loses less than
/// these log odds for the whole table, or if it looks this many times more like another.
const SURE_OF_BALL: f64 = 0.8;
const SURE_OF_NAME: f64 = 1.4;
const MORE_LIKE_ANOTHER: f64 = 2.0;
/// The score of a name that is ruled out.
const FORBIDDEN: f64 = -1e3;

#[derive(Clone, Debug)]
pub(crate) struct SetBall {
    /// As in a shot file.
    pub id: String,
    pub paint: Paint,
    /// Where a snooker colour is put back.
    pub spot: Option<DVec2>,
}

pub(super) struct Name {
    pub id: String,
    pub doubtful: bool,
}

/// Every ball that this table's games use, from the cue ball.
pub(crate) fn ball_set(field: &Playfield) -> Vec<SetBall> {
    sets(field).max_by_key(Vec::len).unwrap_or_default()
}

fn sets(field: &Playfield) -> impl Iterator<Item = Vec<SetBall>> {
    Game::usual_on(&field.spec).into_iter().map(|game| {
        let rack = Situation::racked(game, field, 0, 0);
        let balls = [CUE].into_iter().chain(rack.layout.object_balls().iter());
        let member = |ball| SetBall {
            id: rack.ball_id(ball),
            paint: rack.paint(ball),
            spot: game.home(field, ball),
        };
        balls.map(member).collect()
    })
}

/// By the game whose balls explain the sightings best. A game with fewer balls explains more, so
/// one doubtful stripe does not turn a rack of 9-ball into 8-ball.
pub(super) fn name(seen: &[BallCell], field: &Playfield) -> Vec<Option<Name>> {
    let named = sets(field).map(|set| (best_names(seen, &set, None), set));
    let Some(((total, columns), set)) = named.max_by(|a, b| a.0.0.total_cmp(&b.0.0)) else {
        return Vec::new();
    };
    let name = |(row, column): (usize, usize)| {
        let (cell, ball) = (&seen[row], set.get(column)?);
        let (second_best, _) = best_names(seen, &set, Some((row, ball.paint)));
        let own = likeness(cell, ball.paint);
        let is_unlike = set
            .iter()
            .any(|it| likeness(cell, it.paint) > MORE_LIKE_ANOTHER * own);
        Some(Name {
            id: ball.id.clone(),
            doubtful: cell.chance < SURE_OF_BALL || total - second_best < SURE_OF_NAME || is_unlike,
        })
    };
    columns.into_iter().enumerate().map(name).collect()
}

/// The log likelihood, and each sighting's place in the set. A place past its end is no name.
fn best_names(
    seen: &[BallCell],
    set: &[SetBall],
    ruled_out: Option<(usize, Paint)>,
) -> (f64, Vec<usize>) {
    let score = |row: usize, column: usize| match set.get(column) {
        Some(ball) if ruled_out == Some((row, ball.paint)) => FORBIDDEN,
        Some(ball) => {
            let bonus = if column == CUE { FOR_CUE_BALL } else { 0.0 };
            libm::log(likeness(&seen[row], ball.paint) / set.len() as f64) + bonus
        }
        None => -log_odds(seen[row].chance.min(SUREST)) - AGAINST_NO_NAME,
    };
    let columns = best_assignment([seen.len(), set.len() + seen.len()], score);
    let total = columns
        .iter()
        .enumerate()
        .map(|(row, &column)| score(row, column));
    (total.sum(), columns)
}

fn likeness(cell: &BallCell, paint: Paint) -> f64 {
    let (hue, striped) = match paint {
        Paint::Number(number @ 9..) => (number - 8, true),
        Paint::Number(number) => (number, false),
        Paint::Cue | Paint::Colour(Colour::White) => (0, false),
        Paint::Plain | Paint::Colour(Colour::Yellow) => (1, false),
        Paint::Colour(Colour::Blue) => (2, false),
        Paint::Colour(Colour::Red) => (3, false),
        // Television sets have a pink 4 and a brown 7.
        Paint::Colour(Colour::Pink) => (4, false),
        Paint::Colour(Colour::Green) => (6, false),
        Paint::Colour(Colour::Brown) => (7, false),
        Paint::Colour(Colour::Black) => (8, false),
    };
    let pattern = if striped {
        cell.striped
    } else {
        1.0 - cell.striped
    };
    cell.hues[usize::from(hue)] * pattern + LEAST_LIKENESS
}
