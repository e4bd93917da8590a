//! 8-ball, by the WPA rules of play.

use super::foul::{is_weak_break, worst_foul};
use super::placement::Area;
use super::{
    BallSet, CUE, Call, Choice, EIGHT, Foul, Group, Playfield, Reason, Record, Situation, Stage,
    other,
};

pub(super) fn judge(
    field: &Playfield,
    before: &Situation,
    call: Call,
    shot: &Record,
    next: &mut Situation,
) -> (Option<Foul>, Reason) {
    let foul = worst_foul(before, targets_for_call(before, call), shot);
    let reason = if before.stage == Stage::Break {
        judge_break(field, foul, shot, next)
    } else if shot.layout.get(EIGHT).is_none() {
        end_rack(before, call, foul, shot, next)
    } else if foul.is_some() {
        next.pass_turn();
        next.take_in_hand(field, Area::Anywhere);
        Reason::Foul
    } else {
        judge_clean_shot(before, call, shot, next)
    };
    (foul, reason)
}

/// On an open table with one group down, calling the 8 claims that group, and calling
/// another ball declines it.
fn targets_for_call(before: &Situation, call: Call) -> BallSet {
    let targets = before.targets(before.player);
    match call {
        _ if before.stage == Stage::Break || before.solids.is_some() => targets,
        Call::Pot { ball: EIGHT, .. } if targets.contains(EIGHT) => BallSet::only(EIGHT),
        Call::Pot { .. } => targets.without(EIGHT),
        _ => targets,
    }
}

fn judge_break(
    field: &Playfield,
    foul: Option<Foul>,
    shot: &Record,
    next: &mut Situation,
) -> Reason {
    let eight_dropped = shot.pocket(EIGHT).is_some();
    // Every option but a new rack has the 8 spotted, so it is there for the chooser to see.
    if shot.layout.get(EIGHT).is_none() {
        next.spot(field, EIGHT);
    }
    if foul.is_none() {
        if eight_dropped {
            next.stage = Stage::Choose(Choice::EightOnBreak);
            return Reason::EightOnBreak;
        }
        if shot.potted.is_empty() {
            next.pass_turn();
            return Reason::Missed;
        }
        return Reason::PottedOnBreak;
    }
    next.pass_turn();
    let cue_ball_down = shot.layout.get(CUE).is_none();
    let choice = if eight_dropped {
        Choice::EightOnFoulBreak
    } else if is_weak_break(shot) {
        Choice::IllegalBreak
    } else if cue_ball_down {
        // Without a cue ball the table cannot be taken as it lies, which leaves one option.
        next.take_in_hand_behind_line(field);
        return Reason::Foul;
    } else {
        Choice::FoulBreak
    };
    if cue_ball_down {
        next.take_in_hand(field, Area::BehindHeadString);
    }
    next.stage = Stage::Choose(choice);
    Reason::Foul
}

/// The 8 has gone down after the break, which ends the rack one way or the other.
fn end_rack(
    before: &Situation,
    call: Call,
    foul: Option<Foul>,
    shot: &Record,
    next: &mut Situation,
) -> Reason {
    let reason = if shot.off_table.contains(EIGHT) {
        Reason::EightOffTable
    } else if !targets_for_call(before, call).contains(EIGHT) {
        Reason::EightEarly
    } else if foul.is_some() {
        Reason::EightOnFoul
    } else if call.ball_made(shot) != Some(EIGHT) {
        Reason::EightNotAsCalled
    } else {
        Reason::EightPotted
    };
    next.stage = Stage::Won(match reason {
        Reason::EightPotted => before.player,
        _ => other(before.player),
    });
    reason
}

fn judge_clean_shot(before: &Situation, call: Call, shot: &Record, next: &mut Situation) -> Reason {
    let shooter = before.player;
    let made = call.ball_made(shot).and_then(Group::of);
    match (made, before.group(shooter)) {
        (Some(group), None) => {
            next.solids = Some(match group {
                Group::Solids => shooter,
                Group::Stripes => other(shooter),
            });
            Reason::TookGroup(group)
        }
        (Some(group), Some(own)) if group == own => {
            if shot.potted.meets(own.other().balls()) {
                Reason::PottedBothGroups
            } else {
                Reason::Potted
            }
        }
        _ => {
            next.pass_turn();
            match call {
                Call::Safety => Reason::Safety,
                _ if shot.potted.is_empty() => Reason::Missed,
                _ => Reason::NotAsCalled,
            }
        }
    }
}
