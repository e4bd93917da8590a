//! The practice table, worked through its widgets, keys and pointer.

mod coach;
mod editing;
mod files;
mod games;
#[cfg(feature = "photo")]
mod photo;
mod play_on;
mod shots;
mod tables;

use bevy::math::DVec2;
use bevy::prelude::*;
use bevy_egui::egui;

use super::*;
use crate::files::shot::Shot;
use crate::files::store::tests::Scratch;
use crate::game::controls::Cue;
use crate::game::mode::Mode;
use crate::game::modes::OpenOnPractice;
use crate::game::platform::Launch;
use crate::game::table::{Face, ShotFinished};
use crate::game::testing::TestGame;
use crate::game::ui::Screen;
use crate::physics::{Ball, Stroke};
use crate::rules::Situation;

const SAMPLE: &str = include_str!("../../../../../tests/fixtures/layout.json");

fn table() -> TestGame {
    TestGame::new(Mode::Practice)
}

fn table_in(scratch: &Scratch) -> TestGame {
    let mode = Some(Mode::Practice);
    TestGame::launch(Launch { mode, ..default() }, scratch.store())
}

fn sample() -> Arrangement {
    Shot::parse(SAMPLE).unwrap().try_into().unwrap()
}

impl TestGame {
    fn layout(&self) -> Arrangement {
        self.get::<Practice>().layout().clone()
    }

    fn set_up(&mut self, json: &str) {
        self.ask(OpenOnPractice(Shot::parse(json).unwrap()));
    }

    fn ask(&mut self, message: impl Message) {
        self.post(message);
        self.frames(3);
    }

    /// What the player sees: the balls on the table and the stroke on the cue.
    fn scene(&mut self) -> (Vec<(Face, Ball)>, Stroke) {
        (self.balls(), self.get::<Cue>().stroke)
    }

    fn place_of(&mut self, face: Face) -> Option<DVec2> {
        let found = self.balls().into_iter().find(|it| it.0 == face);
        found.map(|it| it.1.position.truncate())
    }

    fn drag(&mut self, from: egui::Pos2, to: DVec2) {
        let to = self.get::<Screen>().point(to);
        self.send(egui::Event::PointerMoved(from));
        self.mouse_button(from, true);
        for share in [0.5, 1.0] {
            self.send(egui::Event::PointerMoved(from.lerp(to, share)));
        }
        self.mouse_button(to, false);
        self.frames(3);
    }

    fn drag_ball(&mut self, face: Face, to: DVec2) {
        let from = self.place_of(face).unwrap();
        self.drag(self.get::<Screen>().point(from), to);
    }

    /// The game bar, and some tables, have buttons of the same name that are drawn later.
    fn rack(&mut self, game: &str) {
        self.click(self.first_place_of_words(game));
    }

    fn situation(&self) -> Situation {
        *self.layout().situation().expect("a game")
    }

    fn shoot(&mut self) -> ShotFinished {
        self.click_on("Shoot");
        let shot = self.finish_shot();
        self.frames(3);
        shot
    }

    fn command(&mut self, key: KeyCode) {
        self.key(KeyCode::ControlLeft, true);
        self.tap(key);
        self.key(KeyCode::ControlLeft, false);
    }
}
