//! Matches between two people, or against the computer: 8-ball, 9-ball and Classic for two.

mod call_marks;
mod call_picker;
mod calling;
mod coach;
mod computer;
mod contest;
mod dialogs;
mod face_up;
mod panel;
mod save;
mod scoreboard;
#[cfg(test)]
mod tests;
mod turn;
mod words;

use super::prelude::*;
use crate::rules::{self, CUE, Game, Number, Situation};
use contest::Contest;

/// The match on the table. It exists only in the three modes.
#[derive(Resource)]
struct Versus {
    contest: Contest,
    scene: Scene,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Scene {
    /// Choosing the terms of a new match. If the one on the table has begun, it can go on instead.
    SettingUp {
        may_resume: bool,
    },
    Playing,
    /// Seconds until the balls that the verdict brings back are set out.
    Pausing(f32),
    Reviewing,
}

impl Versus {
    /// A person is to shoot or choose.
    fn awaits_person(&self) -> bool {
        self.scene == Scene::Playing && self.contest.is_open() && self.contest.computer().is_none()
    }
}

/// What the players ask for between shots.
#[derive(Message, Clone, Copy, Debug)]
enum Request {
    Start(contest::Terms),
    Pick(rules::Pick),
    Stalemate,
    NextRack,
    Show(Scene),
}

/// The systems that run only while there is a match.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct InMatch;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Request>()
        .configure_sets(Update, InMatch.run_if(resource_exists::<Versus>))
        .configure_sets(
            EguiPrimaryContextPass,
            InMatch.run_if(resource_exists::<Versus>),
        )
        .add_plugins((
            turn::plugin,
            calling::plugin,
            call_marks::plugin,
            computer::plugin,
            coach::plugin,
            face_up::plugin,
            scoreboard::plugin,
            panel::plugin,
            dialogs::plugin,
        ));
}

fn face(game: Game, ball: Number) -> Face {
    match (game, ball) {
        (_, CUE) => Face::Cue,
        (Game::Classic, _) => Face::Plain,
        _ => Face::Number(ball as u8),
    }
}

/// In order of number, which is how the rules read a shot's events.
fn balls_of(situation: &Situation) -> Vec<(Face, Ball)> {
    let ball = |(ball, place)| {
        (
            face(situation.game, ball),
            Ball::at(place, &Equipment::POOL),
        )
    };
    situation.layout.iter().map(ball).collect()
}
