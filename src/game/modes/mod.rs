//! The ways to play. They reach each other only through the messages here.

mod classic;
mod drills;
mod entrance;
mod home;
mod lab;
mod last_mode;
mod ledger;
mod matches;
mod practice;
mod puzzles;
mod replay;

use bevy::prelude::*;

use crate::files::shot;
use crate::files::shot::{Shot, ShotBall};
use crate::game::controls::{BallsOn, Control, Cue, LastStroke, Prompt};
use crate::game::mode::{Mode, NewGame};
use crate::game::platform::InRoom;
use crate::game::table::{Face, Playback, SetUp, ShotFinished};
use crate::physics::{Ball, Stroke};
use crate::rules::{Colour, Playfield};
use entrance::{Entrance, HasMeeting, HomePage, PuzzleSet};
use ledger::{Ledger, Rewards};

/// The current mode has begun a new game, so its earlier shots are no longer of interest.
#[derive(Message)]
pub struct GameBegun;

/// Exists until the replay has opened on these shots, in place of the mode's own. Never empty.
#[derive(Resource)]
pub struct WatchRack(pub Playfield, pub Vec<ShotFinished>);

/// Goes to the practice table, with this shot set up on it.
#[derive(Message)]
pub struct OpenOnPractice(pub Shot);

impl OpenOnPractice {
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
        .add_message::<OpenOnPractice>()
        .init_resource::<Entrance>()
        .init_resource::<HomePage>()
        .init_resource::<HasMeeting>()
        .add_plugins((
            last_mode::plugin,
            ledger::plugin,
            home::plugin,
            puzzles::plugin,
            classic::plugin,
            matches::plugin,
            practice::plugin,
            drills::plugin,
            replay::plugin,
            lab::plugin,
        ));
    for mode in Mode::all() {
        app.add_systems(OnExit(mode), clear_table);
    }
}

/// Leaves nothing of one mode for the next.
fn clear_table(mut commands: Commands) {
    commands.set_balls(Vec::new());
    commands.insert_resource(Control::Off);
    commands.insert_resource(Cue::default());
    commands.insert_resource(LastStroke::default());
    commands.insert_resource(BallsOn::default());
    commands.insert_resource(Prompt::default());
    commands.insert_resource(Playback::default());
    commands.insert_resource(InRoom::default());
}
