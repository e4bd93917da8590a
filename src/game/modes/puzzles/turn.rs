//! A shot at a puzzle: setting it out, judging it and showing how it went.

use bevy::prelude::*;

use super::{Opening, Puzzles};
use crate::game::controls::{Cue, StrokeMade};
use crate::game::platform::Saved;
use crate::game::shot_cycle::{Pause, Shooter, ShotPosition, ShotVerdict};
use crate::game::table::Strike;
use crate::game::ui::Celebration;
use crate::training::puzzle::{Failure, PuzzleRecord};

pub(super) fn next_position(
    mut puzzles: ResMut<Puzzles>,
    mut cue: ResMut<Cue>,
) -> Option<ShotPosition> {
    if puzzles.is_solved() {
        return None;
    }
    let mut shooter = Shooter::Player(None);
    if puzzles.is_showing {
        let stroke = puzzles.puzzle.solution[puzzles.strokes.len()];
        puzzles.unseen = Some((stroke, puzzles.outcome(stroke)));
        shooter = Shooter::Teacher(stroke.into());
    }
    *cue = Cue::default();
    match puzzles.opening {
        Some(Opening::Aim(aim)) => (cue.stroke.aim, cue.aim_given) = (aim, true),
        Some(Opening::Solution) => cue.set(puzzles.puzzle.solution[0].into()),
        None => {}
    }
    Some(ShotPosition {
        keeps_aim: true,
        ..ShotPosition::of(&puzzles.field, &puzzles.standing, shooter)
    })
}

pub(super) fn judge(
    mut strokes: MessageReader<StrokeMade>,
    (mut puzzles, mut record): (ResMut<Puzzles>, ResMut<Saved<PuzzleRecord>>),
    mut strikes: MessageWriter<Strike>,
) {
    let Some(&StrokeMade(stroke)) = strokes.read().last() else {
        return;
    };
    let (played, outcome) = (stroke.into(), puzzles.outcome(stroke.into()));
    match outcome {
        Ok(None) | Err(_) => puzzles.save_try(outcome.is_ok(), &mut record),
        Ok(Some(_)) if puzzles.is_revealed => {}
        Ok(Some(_)) => {
            let (set, id) = (puzzles.set, puzzles.puzzle.id());
            let strokes = [&puzzles.strokes[..], &[played]].concat();
            record.update(move |record| record.keep_run(set, id, strokes.clone()));
        }
    }
    (puzzles.unseen, puzzles.opening) = (Some((played, outcome)), None);
    strikes.write(Strike(stroke));
}

pub(super) fn verdict(mut puzzles: ResMut<Puzzles>) -> ShotVerdict {
    let mut told = ShotVerdict::default();
    match puzzles.unseen.take() {
        Some((stroke, Ok(Some(next)))) => {
            puzzles.standing = *next;
            puzzles.strokes.push(stroke);
        }
        Some((_, Ok(None))) if !puzzles.is_showing => {
            (puzzles.verdict, told.celebration) = (Some(Ok(())), Some(Celebration::Win));
        }
        ended => {
            let mut opening = puzzles.is_showing.then_some(Opening::Solution);
            if let Some((stroke, Err(failure))) = ended.filter(|_| !puzzles.is_showing) {
                opening = Some(Opening::Aim(puzzles.strokes.first().unwrap_or(&stroke).aim));
                puzzles.verdict = Some(Err(failure));
                told.explains_miss = failure == Failure::NothingPotted;
            }
            puzzles.start_again();
            puzzles.opening = opening;
            told.pause = Some(Pause::Reading);
        }
    }
    told
}
