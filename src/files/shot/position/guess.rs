//! The game that the balls suggest, where a shot does not say.

use super::evidence::is_racked;
use super::numbering::Numbering;
use super::{PositionError, situation};
use crate::files::shot::Shot;
use crate::rules::{BallOrder, Game, Paint, Playfield, Situation};

/// A break and a lucky shot or two. With more down out of order, the balls were not played in order.
const MOST_OUT_OF_ORDER: usize = 4;

/// None for free play. If the shot says what only a game can have, the error is that of the nearest fit.
pub(super) fn likeliest(
    field: &Playfield,
    shot: &Shot,
) -> Result<Option<(Situation, Numbering)>, PositionError> {
    let candidates = Game::all().filter(|&game| is_candidate(field, game, shot));
    let tried = candidates.map(|game| situation::build(field, game, shot));
    let (fits, misfits): (Vec<_>, Vec<_>) = tried.partition(Result::is_ok);
    let best = (fits.into_iter().flatten()).min_by_key(|(fit, _)| unlikeliness(field, fit));
    let errors = misfits.into_iter().filter_map(Result::err);
    let nearest = errors.min_by_key(|error| match error {
        PositionError::Stranger(..) => 2,
        PositionError::Missing(..) => 1,
        _ => 0,
    });
    match nearest {
        Some(error) if best.is_none() && shot.game.needs_rules() => Err(error),
        _ => Ok(best),
    }
}

/// Games that take any balls at all are guessed only from a score.
fn is_candidate(field: &Playfield, game: Game, shot: &Shot) -> bool {
    if !game.suits(&field.spec) || game.paint(1, 0) == Paint::Plain {
        return false;
    }
    let (state, rack) = (&shot.game, Situation::racked(game, field, 0, 0));
    let fits_score = match (rack.objective().is_clearance(), state.score) {
        (true, score) => score == [0; 2],
        (false, [0, 0]) => game.about().format.table.is_some(),
        (false, _) => true,
    };
    fits_score
        && (state.group.is_none() || game.groups().is_some())
        && (state.fouls == [0; 2] || game.most_fouls() > 0)
}

/// The table's own game is likeliest. Of games that are won by a last ball, it is the one with the
/// fewest; of snooker's, the one with the most, unless the other is racked.
fn unlikeliness(field: &Playfield, fit: &Situation) -> impl Ord + use<> {
    let (game, up) = (fit.game, fit.layout.object_balls());
    let racked = game.rack(field, 0).object_balls();
    let is_out_of_order = fit.objective().is_clearance()
        && fit.objective().order() == BallOrder::Rising
        && (racked - up)
            .iter()
            .filter(|&it| Some(it) > up.lowest())
            .count()
            > MOST_OUT_OF_ORDER;
    let size = match fit.objective().is_clearance() {
        true => racked.len() as isize,
        false => -(racked.len() as isize),
    };
    let is_general = game.about().format.table.is_none();
    let is_spread = !is_racked(field, game, &fit.layout);
    (is_general, is_spread, is_out_of_order, size)
}
