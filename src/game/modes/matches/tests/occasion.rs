//! How a match opens and ends, and what the rival does and says in between.

use super::*;
use crate::files::store::tests::Scratch;
use crate::game::platform::{Language, Launch, Settings};
use crate::game::shot_cycle::ShotPhase;
use crate::matches::Action;
use crate::rules::tests::{NINE, NINE_BALL};
use crate::skill::Rating;
use crate::training::career::quick_match;
use bevy::prelude::KeyCode;

fn last_ball() -> Situation {
    table(NINE_BALL, &[CUE_BALL, lined_up(NINE)])
}

#[test]
fn the_result_compares_the_players_says_what_is_next_and_replays_the_best_shot() {
    let mut game = match_at(last_ball(), Some(Level::Beginner));
    game.shoot(POT);
    game.run_until(|game| game.shows("Best run"));
    game.frames(3);
    for words in [
        "1 / 1",
        "IN THIS RACK",
        "Casual rating",
        "On to rack 2. To break: Beginner",
    ] {
        assert!(game.shows(words));
    }
    game.click_on("Best shot");
    game.frames(3);
    assert!(game.shows("Practise this shot") && !game.shows("Best run"));
    game.click_on("Close");
    game.frames(3);
    assert!(game.shows("Best run"));
}

#[test]
fn the_result_of_a_match_adds_up_its_racks_also_after_a_restart_and_shows_no_tip() {
    let scratch = Scratch::new();
    let launch = || {
        let mode = Some(Mode::Match(NINE_BALL));
        TestGame::launch(
            Launch {
                mode,
                ..Launch::default()
            },
            scratch.store(),
        )
    };
    let mut game = launch();
    game.start_at(last_ball(), None);
    game.shoot(POT);
    assert!(game.shows("IN THIS RACK") && game.shows("1 / 1"));
    game.get_mut::<CurrentMatch>().played = Match::at(last_ball(), [Seat::Local; 2], [1, 0]);
    game.frames(3);
    game.shoot(POT);
    for mut game in [game, launch()] {
        game.set_frame_rate(5.0);
        for _ in 0..4 {
            game.frames(15);
            assert!(game.shows("OVER THE WHOLE MATCH") && game.shows("2 / 2"));
            assert!(!game.shows("Line up the ghost ball"));
        }
    }
}

#[test]
fn the_result_fits_in_both_languages() {
    for language in [Language::English, Language::Chinese] {
        let mut game = TestGame::in_least_room(Mode::Match(NINE_BALL), language);
        game.start_at(last_ball(), Some(Level::Beginner));
        game.shoot(POT);
        game.run_until(|game| game.shows("1 / 1"));
        game.frames(3);
        game.assert_readable("the result");
        game.assert_fits_handhelds("the result");
    }
}

#[test]
fn a_match_opens_with_the_record_so_far_and_the_card_never_holds_up_play() {
    let mut game = TestGame::new(Mode::Match(NINE_BALL));
    game.click_on("Start match");
    assert!(game.shows("First meeting") && game.shows("Rated 425"));
    game.frames(150);
    assert!(!game.shows("First meeting"));
    game.post(MatchRequest::Act(1, Action::ConcedeMatch));
    game.frames(10);
    game.click_on("Rematch");
    assert!(game.shows("Your record") && game.shows("1 – 0"));
    game.tap(KeyCode::Space);
    assert!(!game.shows("Your record"));
}

#[test]
fn a_character_speaks_before_the_deciding_rack_unless_that_is_turned_off() {
    let mut game = TestGame::new(Mode::Match(NINE_BALL));
    let quick = quick_match(NINE_BALL, Rating(200), 0);
    game.post(MatchRequest::Start(quick.terms().clone()));
    game.frames(5);
    assert!(game.shows("Let's have a proper game"));
    for loser in 0..2 {
        game.post(MatchRequest::Act(loser, Action::ConcedeRack));
        game.frames(5);
        game.click_on("Next rack");
    }
    assert!(game.shows("One for all of it"));
    game.get_mut::<Settings>().banter = false;
    game.frames(3);
    assert!(!game.shows("One for all of it"));
    game.get_mut::<Settings>().banter = true;
    game.post(MatchRequest::Act(1, Action::ConcedeRack));
    game.frames(5);
    assert!(game.shows("You earned that"));
}

#[test]
fn the_computer_is_longer_over_a_snooker_than_over_a_hanger() {
    let frames_lining_up = |balls: &[(Number, f64, f64)]| {
        let situation = Situation {
            player: 1,
            ..table(NINE_BALL, balls)
        };
        let mut game = match_at(situation, Some(Level::Amateur));
        game.wait_while(|game| game.shot_phase() != ShotPhase::Demonstrating);
        game.run_until(|game| game.shot_phase() != ShotPhase::Demonstrating)
    };
    let easy = frames_lining_up(&[(CUE, 0.05, 0.25), (NINE, 0.0, 0.52)]);
    let hard = frames_lining_up(&[(CUE, -0.5, 0.0), (NINE, -0.4, 0.0), (8, 0.7, 0.0)]);
    assert!(hard > 2 * easy, "{hard} frames against {easy}");
}
