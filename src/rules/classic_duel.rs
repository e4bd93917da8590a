//! Classic for two: a pot keeps the table, and most balls wins.

use super::foul::lost_ball;
use super::placement::Area;
use super::{CUE, Foul, Playfield, Reason, Record, Situation, Stage};

/// More than half of the fifteen balls: the other player can no longer catch up.
pub const WINNING_BALLS: u32 = 8;

pub(super) fn judge(
    field: &Playfield,
    shot: &Record,
    next: &mut Situation,
) -> (Option<Foul>, Reason) {
    let foul = lost_ball(shot);
    let score = &mut next.scores[next.player];
    let reason = if foul.is_some() {
        // Balls that nobody scored come back, so a rack cannot be drawn.
        for ball in (shot.potted | shot.off_table).without(CUE).iter() {
            next.spot(field, ball);
        }
        if shot.layout.get(CUE).is_none() {
            next.put_cue_ball(field, Area::Anywhere, field.table.head_spot());
        }
        next.pass_turn();
        Reason::Foul
    } else if shot.potted.is_empty() {
        next.pass_turn();
        Reason::Missed
    } else {
        *score += shot.potted.len() as u32;
        if *score >= WINNING_BALLS {
            next.stage = Stage::Won(next.player);
            Reason::MostBalls
        } else {
            Reason::Potted
        }
    };
    (foul, reason)
}
