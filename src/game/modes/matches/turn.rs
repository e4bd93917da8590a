//! Turn tracking: bringing the table, the cue and the prompt into step with the match.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::calling::Calling;
use super::coach::Review;
use super::computer::Computer;
use super::{
    CurrentMatch, InMatch, MatchRequest, MatchScreen, ShownMatch, balls_of, rack_over, words,
};
use crate::game::controls::{Cue, Gestures, Prompt};
use crate::game::modes::Rewards;
use crate::game::platform::CareerRoom;
use crate::game::shot_cycle::{
    self, CycleStep, Pause, Shooter, ShotCycle, ShotPhase, ShotPosition, ShotVerdict,
};
use crate::game::step::Step;
use crate::game::table::{Balls, Face};
use crate::game::ui::{Text, tr};
use crate::matches::Due;
use crate::physics::Ball;
use crate::rules::{Player, Stage, lag};
use crate::text_key::key;
use crate::training::career::Room;

/// The screen that is up, or the one that has been asked for in this frame.
#[derive(SystemParam)]
struct LatestScreen<'w> {
    now: Res<'w, State<MatchScreen>>,
    next: Res<'w, NextState<MatchScreen>>,
}

impl LatestScreen<'_> {
    fn get(&self) -> MatchScreen {
        match *self.next {
            NextState::Pending(next) | NextState::PendingIfNeq(next) => next,
            NextState::Unchanged => **self.now,
        }
    }
}

pub fn plugin(app: &mut App) {
    let systems = (
        go_back.in_set(Step::Intercept),
        shot_cycle::verdicts_from(verdict).run_if(not(in_state(MatchScreen::Retrying))),
        follow_match.in_set(CycleStep::Requests),
        shot_cycle::positions_from(next_position),
        prompt.after(CycleStep::SetOut).in_set(Step::Turn),
    );
    app.add_systems(Update, systems.in_set(InMatch));
}

/// The ball of the player who lags is the cue ball, and the other is yellow.
pub(super) fn lag_balls(lagger: Player, ball_of: impl Fn(Player) -> Ball) -> Vec<(Face, Ball)> {
    let face = |player| {
        if player == lagger {
            Face::Cue
        } else {
            Face::Plain
        }
    };
    Vec::from([0, 1].map(|player| (face(player), ball_of(player))))
}

/// A shot of the match is played to its end first, unless the player turns to something else.
fn follow_match(current: Res<CurrentMatch>, screen: LatestScreen, mut cycle: ResMut<ShotCycle>) {
    let is_playing_out = screen.get() == MatchScreen::Playing && cycle.is_under_way();
    if (current.is_changed() || screen.now.is_changed()) && !is_playing_out {
        cycle.restart();
    }
}

fn next_position(
    (current, review, screen): (Res<CurrentMatch>, Res<Review>, LatestScreen),
    mut shown: ResMut<ShownMatch>,
    (mut calling, mut computer): (ResMut<Calling>, ResMut<Computer>),
    mut room: ResMut<CareerRoom>,
) -> Option<ShotPosition> {
    shown.0 = current.played.clone();
    (*calling, *computer) = default();
    let billing = current.terms().billing.as_ref();
    room.0 = billing.and_then(|it| Room::named(it.room.as_deref()?));

    let (screen, field, due) = (screen.get(), current.field(), current.due());
    let reviewed = review.shot(&shown).filter(|_| screen.looks_back());
    let situation = reviewed.map_or(*current.situation(), |shot| shot.before);
    let shooter = match (screen, shown.person_to_act(), due) {
        (MatchScreen::Reviewing, ..) => Shooter::Nobody,
        (MatchScreen::Playing, Some(_), Due::Lag(_)) => Shooter::Player(None),
        (MatchScreen::Playing, Some(_), Due::Shot(_)) | (MatchScreen::Retrying, ..) => {
            Shooter::Player(situation.in_hand)
        }
        _ => Shooter::Other,
    };
    let mut position = ShotPosition::of(field, &situation, shooter);
    position.keeps_aim = situation.stage != Stage::Break;
    if let (Due::Lag(player), true) = (due, current.has_begun) {
        position.balls = lag_balls(player, |player| lag::ball_of(field, player));
        position.is_power_break = false;
    }
    Some(position)
}

fn verdict(
    (current, rewards): (Res<CurrentMatch>, Res<Rewards>),
    balls: Balls,
    text: Res<Text>,
) -> ShotVerdict {
    let places = |balls: Vec<(Face, Ball)>| balls.into_iter().map(|(_, ball)| ball.position);
    let next = balls_of(current.field(), current.situation());
    let last = current.entries().last();
    let foul = last.filter(|entry| entry.foul.is_some() && entry.after.winner().is_none());
    ShotVerdict {
        notice: foul.and_then(|entry| words::news(&text, &current, entry)),
        celebration: rack_over::celebration(&current, &rewards),
        pause: match places(balls.in_play()).eq(places(next)) {
            true => None,
            false if current.last_lag().is_some() => Some(Pause::Reading),
            false => Some(Pause::Spotting),
        },
        ..default()
    }
}

/// Esc leaves the review, and the new match's dialog if there is a match to go back to.
fn go_back(
    screen: Res<State<MatchScreen>>,
    current: Res<CurrentMatch>,
    mut gestures: ResMut<Gestures>,
    mut requests: MessageWriter<MatchRequest>,
) {
    let has_way_back =
        current.has_begun && matches!(**screen, MatchScreen::SettingUp | MatchScreen::Reviewing);
    if has_way_back && gestures.take_back() {
        requests.write(MatchRequest::Show(MatchScreen::Playing));
    }
}

pub(super) fn prompt(
    (shown, screen): (Res<ShownMatch>, Res<State<MatchScreen>>),
    (computer, calling): (Res<Computer>, Res<Calling>),
    (text, cue, cycle): (Res<Text>, Res<Cue>, Res<ShotCycle>),
    mut prompt: ResMut<Prompt>,
) {
    let key = match (&*computer, shown.due()) {
        _ if **screen != MatchScreen::Playing || cycle.is_under_way() => None,
        (Computer::Thinking { .. }, _) => Some(key!("match-thinking")),
        _ if cycle.phase() == ShotPhase::Demonstrating => Some(key!("match-lining-up")),
        _ if shown.person_to_act().is_none() || cue.is_drawn_back() => None,
        (_, Due::Pick(_) | Due::Answer(_)) => Some(key!("match-choose-prompt")),
        _ => calling
            .pointed_pocket
            .map(|pocket| match calling.pocket == Some(pocket) {
                true => key!("match-uncall-pocket"),
                false => key!("match-call-pocket"),
            }),
    };
    prompt.sentence = key.map(|key| tr!(text, key));
}
