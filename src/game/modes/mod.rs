//! The ways to play. They reach each other only through the messages here.

mod classic;
mod drills;
mod entrance;
mod home;
mod lab;
mod last_mode;
mod ledger;
mod matches;
mod pasted_links;
mod practice;
mod puzzles;
mod real_table;
mod replay;
mod skill_question;

use bevy::prelude::*;

use crate::files::shot;
use crate::files::shot::{Shot, ShotBall};
use crate::game::mode::NewGame;
use crate::game::mode_scope::between_modes;
use crate::game::table::{Face, SetUp, ShotFinished};
use crate::physics::{Ball, Stroke};
use crate::rules::{Colour, Playfield, Situation};
use entrance::{Entrance, HasOnlineMatch, HomePage, NextLesson, ToRealTable};
use ledger::{Ledger, Rewards, RoomRewards};
#[cfg(test)]
pub use skill_question::AsksSkill;
use skill_question::SkillQuestion;

/// The current mode has begun a new game, so its earlier shots are no longer of interest.
#[derive(Message)]
pub struct GameBegun;

/// Exists until the replay has opened on these shots, in place of the mode's own. Never empty.
#[derive(Resource)]
pub struct WatchRack(pub Vec<WatchedShot>);

#[derive(Clone)]
pub struct WatchedShot {
    pub field: Playfield,
    pub shot: ShotFinished,
    /// The rack that it was played in, if it had a referee.
    pub before: Option<Situation>,
}

/// The rack before the shot that is rolling, from a mode that has a referee. The replay takes it.
#[derive(Resource)]
pub struct ShotInRack(pub Situation);

/// Opens the page that reads a position from a photo.
#[derive(Message)]
pub struct ShowPhoto;

/// Goes to the practice table, with this shot set up on it.
#[derive(Message)]
pub struct OpenOnPractice(pub Shot);

impl OpenOnPractice {
    pub fn rack(field: &Playfield, situation: &Situation, stroke: Stroke) -> Self {
        Self(Shot::of(field.spec.into(), situation, Some(stroke)))
    }

    /// Of balls that are in no game.
    pub fn position(field: &Playfield, balls: &[(Face, Ball)], stroke: Stroke) -> Self {
        let named = balls.iter().enumerate().map(|(index, (face, ball))| {
            let id = match face {
                Face::Cue | Face::YellowCue => shot::CUE.into(),
                // The practice table's cue ball is white, so the other player's ball is not.
                Face::Colour(Colour::White) => Colour::Yellow.id().into(),
                Face::Colour(Colour::Red) => format!("{}{index}", Colour::Red.id()),
                Face::Colour(colour) => colour.id().into(),
                Face::Number(number) => number.to_string(),
                Face::Plain | Face::Disc(_) => format!("y{index}"),
            };
            ShotBall::at(id, ball.position.truncate())
        });
        Self(Shot::new(field.spec.into(), named.collect(), Some(stroke)))
    }
}

pub fn plugin(app: &mut App) {
    app.add_message::<NewGame>()
        .add_message::<GameBegun>()
        .add_message::<ShowPhoto>()
        .add_message::<OpenOnPractice>()
        .add_message::<ToRealTable>()
        .init_resource::<Entrance>()
        .init_resource::<HomePage>()
        .init_resource::<NextLesson>()
        .init_resource::<HasOnlineMatch>()
        .add_plugins((
            last_mode::plugin,
            ledger::plugin,
            pasted_links::plugin,
            skill_question::plugin,
            home::plugin,
            puzzles::plugin,
            classic::plugin,
            matches::plugin,
            practice::plugin,
            drills::plugin,
            real_table::plugin,
            replay::plugin,
            lab::plugin,
        ));
    between_modes(app, |_, commands| commands.set_balls(Vec::new()));
}
