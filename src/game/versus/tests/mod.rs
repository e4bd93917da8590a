//! Matches played through the real systems and widgets.

mod coach;
mod computer;
mod saves;
mod turns;
mod view;

use super::calling::Calling;
use super::contest::{Contest, Terms};
use super::{Request, Versus};
use crate::game::prelude::*;
use crate::game::testing::TestGame;
use crate::opponent::Level;
use crate::physics::PocketId;
use crate::rules::tests::{stroke, table, with_solids};
use crate::rules::{CUE, Call, EIGHT, Game, NINE, Number, Situation, Stage};

/// Places from which `POT` sends a ball into the top side pocket.
const CUE_BALL: (Number, f64, f64) = (CUE, 0.0, 0.1);
const fn lined_up(ball: Number) -> (Number, f64, f64) {
    (ball, 0.0, 0.4)
}

const POT: Stroke = Stroke {
    aim: 90.0,
    speed: 2.0,
    tip: DVec2::new(0.0, -0.15),
    elevation: 0.0,
};
const FOLLOW_IN: Stroke = Stroke {
    tip: DVec2::new(0.0, 0.4),
    ..POT
};

/// A race to two on the table that the rules' own tests use.
fn terms(computer: Option<Level>) -> Terms {
    Terms {
        computer,
        race: 2,
        table: TableSize::NineFoot,
    }
}

fn match_at(situation: Situation, computer: Option<Level>) -> TestGame {
    let mut game = TestGame::new(match situation.game {
        Game::Classic => Mode::ClassicMatch,
        Game::EightBall => Mode::EightBall,
        Game::NineBall => Mode::NineBall,
    });
    game.start_at(situation, computer);
    game
}

fn eight_ball(balls: &[(Number, f64, f64)]) -> Situation {
    with_solids(table(Game::EightBall, balls))
}

trait Play {
    fn start_at(&mut self, situation: Situation, computer: Option<Level>);
    fn contest(&self) -> &Contest;
    fn situation(&self) -> Situation;
    fn call(&self) -> Option<Call>;
    /// Plays a stroke, and waits until the next turn is set out.
    fn shoot(&mut self, stroke: Stroke);
    fn click_table(&mut self, place: DVec2);
    /// Runs frames while another thread searches, however long the machine takes over that.
    fn wait_while(&mut self, searching: impl Fn(&TestGame) -> bool);
}

impl Play for TestGame {
    fn start_at(&mut self, situation: Situation, computer: Option<Level>) {
        self.world_mut()
            .write_message(Request::Start(terms(computer)));
        self.update();
        self.world_mut().resource_mut::<Versus>().contest.situation = situation;
        self.frames(3);
    }

    fn contest(&self) -> &Contest {
        &self.get::<Versus>().contest
    }

    fn situation(&self) -> Situation {
        self.contest().situation
    }

    fn call(&self) -> Option<Call> {
        self.get::<Calling>().shown()
    }

    fn shoot(&mut self, stroke: Stroke) {
        self.play(stroke);
        self.frames(20);
    }

    fn click_table(&mut self, place: DVec2) {
        self.click(self.get::<Screen>().point(place));
    }

    fn wait_while(&mut self, searching: impl Fn(&TestGame) -> bool) {
        while searching(self) {
            std::thread::sleep(std::time::Duration::from_millis(5));
            self.update();
        }
        self.frames(2);
    }
}
