//! Judging a finished shot by its game's rules.

use super::{
    Call, Game, Playfield, Record, Situation, Stage, Verdict, classic_duel, eight_ball, nine_ball,
};

/// Judges the shot that was played from `before`.
pub fn judge(field: &Playfield, before: &Situation, call: Call, shot: &Record) -> Verdict {
    let mut next = Situation {
        stage: Stage::Shot,
        layout: shot.layout,
        in_hand: None,
        ..*before
    };
    let (foul, reason) = match before.game {
        Game::Classic => classic_duel::judge(field, shot, &mut next),
        Game::EightBall => eight_ball::judge(field, before, call, shot, &mut next),
        Game::NineBall => nine_ball::judge(field, before, call, shot, &mut next),
    };
    if next.layout.object_balls() != before.layout.object_balls() {
        next.idle_turns = 0;
    } else if next.player != before.player {
        next.idle_turns = next.idle_turns.saturating_add(1);
    }
    Verdict { foul, reason, next }
}
