//! 9-ball, by the WPA rules of play.

use super::foul::{lost_ball, worst_foul};
use super::placement::Area;
use super::{Call, Choice, Foul, NINE, Playfield, Reason, Record, Situation, Stage, other};

/// This many fouls in a row lose the rack.
pub const LOSING_FOULS: u32 = 3;

pub(super) fn judge(
    field: &Playfield,
    before: &Situation,
    call: Call,
    shot: &Record,
    next: &mut Situation,
) -> (Option<Foul>, Reason) {
    let shooter = before.player;
    let push_out = call == Call::PushOut && before.stage == Stage::MayPushOut;
    let foul = if push_out {
        lost_ball(shot)
    } else {
        worst_foul(before, before.targets(shooter), shot)
    };
    next.fouls[shooter] = foul.map_or(0, |_| before.fouls[shooter] + 1);

    if shot.layout.get(NINE).is_none() {
        if foul.is_none() && !push_out {
            next.stage = Stage::Won(shooter);
            return (None, how_the_nine_dropped(before));
        }
        next.spot(field, NINE);
    }
    let reason = if next.fouls[shooter] >= LOSING_FOULS {
        next.stage = Stage::Won(other(shooter));
        Reason::ThreeFouls
    } else if foul.is_some() {
        next.pass_turn();
        next.take_in_hand(field, Area::Anywhere);
        Reason::Foul
    } else if push_out {
        next.pass_turn();
        next.stage = Stage::Choose(Choice::AfterPushOut);
        Reason::PushOut
    } else {
        if before.stage == Stage::Break {
            next.stage = Stage::MayPushOut;
        }
        if shot.potted.is_empty() {
            next.pass_turn();
            Reason::Missed
        } else {
            Reason::Potted
        }
    };
    (foul, reason)
}

fn how_the_nine_dropped(before: &Situation) -> Reason {
    if before.stage == Stage::Break {
        Reason::NineOnBreak
    } else if before.targets(before.player).contains(NINE) {
        Reason::NinePotted
    } else {
        Reason::NineByCombination
    }
}
