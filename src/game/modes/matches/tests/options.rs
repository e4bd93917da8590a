//! The lag, conceding, and variations of the rules.

use bevy::prelude::*;

use super::*;
use crate::game::controls::Control;
use crate::game::mode::Mode;
use crate::game::table::Playback;
use crate::game::testing::TestGame;
use crate::game::ui::Screen;
use crate::matches::Due;
use crate::opponent::Level;
use crate::rules::Situation;
use crate::rules::placement::Area;
use crate::rules::tests::{NINE, NINE_BALL};

#[test]
fn two_people_lag_in_turn_and_the_winner_picks_who_breaks() {
    let mut game = TestGame::new(Mode::Match(NINE_BALL));
    game.frames(3);
    for words in [
        "Two players",
        "Lag for the first break",
        "Three-ball break",
        "Start match",
    ] {
        game.click_on(words);
    }
    assert_eq!(
        String::from(game.current().terms().game),
        "9ball+three-ball-break"
    );
    game.strike(stroke(0.0, 0.1));
    game.frames(3);
    assert!(game.shows("waits for Player 2") && !game.get::<Playback>().is_running());
    game.strike(stroke(0.0, 1.0));
    assert!(game.get::<Playback>().is_running() && !game.shows("won the lag"));
    game.run_until(|game| game.shows("Player 2 won the lag"));
    game.frames(3);
    game.click_on("Let them break first");
    assert_eq!(
        (game.current().due(), game.balls().len()),
        (Due::Shot(0), 10)
    );
    assert_eq!(
        *game.get::<Control>(),
        Control::Place(Area::BehindHeadString)
    );
}

#[test]
fn a_concession_is_asked_about_first_and_can_be_made_in_the_computers_turn() {
    let waiting = Situation {
        player: 1,
        ..table(NINE_BALL, &[CUE_BALL, lined_up(1), (NINE, 0.8, 0.0)])
    };
    let mut game = match_at(waiting, Some(Level::Beginner));
    game.click_on("Concede");
    game.tap(KeyCode::Escape);
    assert!(!game.shows("Concede the rack") && !game.get::<Screen>().is_covered());
    for words in ["Concede", "Concede the rack"] {
        game.click_on(words);
    }
    assert!(game.shows("You conceded the rack.") && game.current().won() == [0, 1]);
    game.tap(KeyCode::Enter);
    for words in ["Concede", "Concede the match"] {
        game.click_on(words);
    }
    assert!(game.shows("The computer won the match"));
}

#[test]
fn the_question_of_conceding_waits_while_the_computer_plays() {
    let balls = [CUE_BALL, lined_up(1), (2, -0.7, 0.3), (NINE, 0.8, 0.0)];
    let waiting = Situation {
        player: 1,
        ..table(NINE_BALL, &balls)
    };
    let mut game = match_at(waiting, Some(Level::Beginner));
    game.click_on("Concede");
    game.wait_while(|game| game.get::<super::super::ShownMatch>().shot_count() == 0);
    assert!(game.shows("Concede the rack"));
}
