//! A shot as a situation of one game, or the reason why it is none.

use super::numbering::Numbering;
use super::{PositionError, evidence};
use crate::files::shot::game_state::{BeforeMiss, seen_by};
use crate::files::shot::{self, GameState, InHand, Shot, StageName};
use crate::rules::placement::Area;
use crate::rules::{
    BallOn, CUE, Game, Playfield, Replacement, Runs, Situation, SituationError, Stage, other,
};

pub(super) fn build(
    field: &Playfield,
    game: Game,
    shot: &Shot,
) -> Result<(Situation, Numbering), PositionError> {
    let (state, player) = (&shot.game, shot.game.player);
    if player.max(state.breaker.unwrap_or(0)) > 1 {
        return Err(PositionError::NoSuchPlayer);
    } else if !game.suits(&field.spec) {
        return Err(PositionError::Table(game));
    } else if field.equipment.flat {
        return Err(PositionError::Frictionless(game));
    }
    // Where each player has a cue ball, its colour tells who broke.
    let broken_by = |breaker| {
        let striker = usize::from(player != breaker);
        Numbering::in_game(field, (game, striker), &shot.balls, shot.cue_ball())
            .map(|numbering| (breaker, numbering))
    };
    let (breaker, numbering) = match state.breaker {
        Some(breaker) => broken_by(breaker)?,
        None => broken_by(player).or_else(|error| broken_by(other(player)).or(Err(error)))?,
    };
    let layout = numbering.layout;
    let rack = Situation::racked(game, field, breaker, state.seed);
    let guessed_group =
        (game.groups()).map(|groups| evidence::group(groups, layout.object_balls()));
    let before_miss = state.before_miss.as_ref();
    let mut situation = Situation {
        stage: state.given_stage().unwrap_or_else(|| {
            let has_groups = state.group.is_some_and(|it| it.solids(player).is_some());
            match evidence::is_racked(field, game, &layout) && !has_groups {
                true => Stage::Break,
                false => Stage::Shot,
            }
        }),
        player,
        layout,
        in_hand: None,
        solids: (state.group.or(guessed_group)).and_then(|group| group.solids(player)),
        fouls: seen_by(player, state.fouls),
        misses: state.misses,
        scores: seen_by(player, state.score),
        idle_turns: state.idle_turns,
        on: state.on,
        runs: Runs {
            current: state.run,
            best: seen_by(player, state.high_runs),
            turns: seen_by(player, state.innings),
        },
        replacement: (before_miss.map(|it| replacement(field, game, it))).transpose()?,
        ..rack
    };
    if situation.winner().is_none() {
        check_features(&situation, &rack, state)?;
        share_potted_balls(&mut situation, &rack);
        hand_over_cue_ball(field, &mut situation, state)?;
    }
    (situation.check(field)).map_err(|error| explain(error, &situation, &rack))?;
    Ok((situation, numbering))
}

impl GameState {
    pub(super) fn is_over(&self) -> bool {
        matches!(self.stage, Some(StageName::Won | StageName::Lost))
    }

    fn given_stage(&self) -> Option<Stage> {
        let stage = self.stage.map(|stage| match stage {
            StageName::Break => Stage::Break,
            StageName::MayPushOut => Stage::MayPushOut,
            StageName::Shot => Stage::Shot,
            StageName::Won => Stage::Won(self.player),
            StageName::Lost => Stage::Won(other(self.player)),
        });
        self.choice.map(Stage::Choose).or(stage)
    }
}

fn replacement(
    field: &Playfield,
    game: Game,
    given: &BeforeMiss,
) -> Result<Replacement, PositionError> {
    let cue = given.balls.iter().position(|ball| ball.id == shot::CUE);
    Ok(Replacement {
        layout: Numbering::in_game(field, (game, 0), &given.balls, cue)?.layout,
        in_hand: given.in_hand,
        on: given.on,
        is_break: given.is_break,
    })
}

/// Refuses what the game has no notion of, which its own check takes on trust.
fn check_features(
    situation: &Situation,
    rack: &Situation,
    state: &GameState,
) -> Result<(), PositionError> {
    let Situation { game, stage, .. } = *situation;
    let (up, objective) = (situation.layout.object_balls(), rack.objective());
    let most_fouls = state.fouls[0].max(state.fouls[1]);
    let is_whole = up == rack.layout.object_balls() && situation.solids.is_none();
    let is_snooker_state = state.on != BallOn::Usual || state.before_miss.is_some();
    Err(match () {
        () if up.is_empty() => PositionError::NoObjectBall,
        () if state.group.is_some() && game.groups().is_none() => PositionError::NoGroups(game),
        () if most_fouls > 0 && game.most_fouls() == 0 => PositionError::NoFouls(game),
        () if most_fouls > game.most_fouls() => PositionError::TooManyFouls(game),
        () if state.score != [0; 2] && objective.is_clearance() => PositionError::NoScore(game),
        () if stage == Stage::Break && !is_whole => PositionError::NoBreak(game),
        () if stage == Stage::MayPushOut && !game.has_push_out() => PositionError::Stage(game),
        () if is_snooker_state && !objective.alternates() => PositionError::Stage(game),
        () => return Ok(()),
    })
}

/// For a game in which every ball that is down was somebody's point.
fn share_potted_balls(situation: &mut Situation, rack: &Situation) {
    if situation.scores == [0; 2] && situation.game.check(situation) == Err(SituationError::Score) {
        let down = (rack.layout.object_balls() - situation.layout.object_balls()).len() as i32;
        situation.scores = seen_by(situation.player, [down / 2, down - down / 2]);
    }
}

fn hand_over_cue_ball(
    field: &Playfield,
    situation: &mut Situation,
    state: &GameState,
) -> Result<(), PositionError> {
    let (game, is_break) = (situation.game, situation.stage == Stage::Break);
    let break_area = game.about().format.break_area;
    let is_anywhere = !is_break && situation.objective().is_clearance();
    let area = match state.in_hand {
        None => break_area.filter(|_| is_break),
        Some(InHand::Whether(false)) => None,
        Some(InHand::Whether(true)) if is_anywhere => Some(Area::Anywhere),
        Some(InHand::Whether(true)) => Some(break_area.ok_or(PositionError::NotInHand(game))?),
        Some(InHand::Within(area)) => Some(area),
    };
    let is_stage_open = !is_break && state.given_stage().is_none();
    match area {
        Some(area) if !game.gives_in_hand(area) => return Err(PositionError::NotInHand(game)),
        Some(Area::BehindHeadString) if is_stage_open && game.spots_from_behind_line() => {
            situation.take_in_hand_behind_line(field);
        }
        Some(area) => situation.take_in_hand(field, area),
        None => {}
    }
    Ok(())
}

fn explain(error: SituationError, situation: &Situation, rack: &Situation) -> PositionError {
    let game = situation.game;
    let is_reached = |&target: &u16| situation.scores.iter().any(|&it| it >= target.into());
    match error {
        SituationError::NoSuchPlayer => PositionError::NoSuchPlayer,
        SituationError::Misplaced(_) => PositionError::Misplaced,
        SituationError::BallMissing if rack.objective().reracks() => {
            PositionError::TooFewBalls(game)
        }
        SituationError::BallMissing => {
            // The first whose loss from a full table the game could not bear.
            let (mut fuller, up) = (*situation, situation.layout.present());
            fuller.layout = rack.layout;
            let needed = (rack.layout.present() - up).iter().find(|&ball| {
                fuller.layout.remove(ball);
                game.check(&fuller) == Err(SituationError::BallMissing)
            });
            PositionError::Missing(game, situation.ball_id(needed.unwrap_or(CUE)))
        }
        SituationError::Score => match game.target().filter(is_reached) {
            Some(target) => PositionError::TargetReached(game, target),
            None => PositionError::Score(game),
        },
        SituationError::Stranger(ball) => PositionError::Stranger(game, situation.ball_id(ball)),
        SituationError::Stage => PositionError::Stage(game),
        SituationError::Table => PositionError::Table(game),
    }
}
