//! Snooker, straight pool, heyball and carom, each on its own table.

use bevy::prelude::*;

use super::*;
use crate::game::controls::Control;
use crate::game::modes::matches::coach::Hint;
use crate::game::platform::Language;
use crate::game::table::{Face, TableInPlay};
use crate::matches::Terms;
use crate::physics::TableName;
use crate::rules::placement::Area;
use crate::rules::{Colour, Game, Stage};

const RED: Number = 1;
const BLUE: Number = 19;
const BLACK: Number = 21;

fn named(id: &str) -> Game {
    id.parse().unwrap()
}

fn between_friends(id: &str) -> TestGame {
    let mut game = TestGame::new(Mode::Match(named(id)));
    for words in ["Two players", "Start match"] {
        game.click_on(words);
    }
    game
}

/// A red over a middle pocket, with the colours on their spots.
fn red_to_pot() -> TestGame {
    let snooker = named("snooker");
    let mut situation = Situation::racked(snooker, &Terms::usual(snooker).table, 0, 1);
    let colours = situation.layout.iter().filter(|it| it.0 > 15);
    let others = [(CUE, [0.0, 0.45]), (RED, [0.0, 0.75]), (2, [1.2, 0.5])];
    situation.layout = colours
        .chain(others.map(|(ball, place)| (ball, place.into())))
        .collect();
    (situation.stage, situation.in_hand) = (Stage::Shot, None);
    match_at(situation, None)
}

#[test]
fn each_game_opens_on_its_own_table_and_is_offered_no_other_kind() {
    for (id, table, balls, other) in [
        ("snooker", TableName::Snooker, 22, "7 ft"),
        ("snooker6", TableName::Snooker, 13, "Carom"),
        ("heyball", TableName::Heyball, 16, "7 ft"),
        ("straight", TableName::SevenFoot, 16, "Carom"),
        ("3cushion", TableName::Carom, 3, "7 ft"),
    ] {
        let mut game = TestGame::new(Mode::Match(named(id)));
        assert!(!game.shows(other), "{id}");
        game.click_on("Start match");
        assert_eq!(
            (game.get::<TableInPlay>().spec.like, game.balls().len()),
            (table, balls)
        );
    }
}

#[test]
fn a_frame_starts_in_the_d() {
    let mut game = between_friends("snooker");
    assert!(game.shows("in the D") && game.shows("147"));
    assert_eq!(*game.get::<Control>(), Control::Place(Area::D));
    game.click_table(DVec2::new(-1.6, 0.6));
    let spots = game.current().field().spec.snooker_spots();
    let from_brown = game.balls()[0].1.position.truncate().distance(spots.brown);
    assert!((from_brown - spots.green.y).abs() < 1e-6);
}

#[test]
fn after_a_red_the_colour_is_read_from_the_aim_and_a_foul_is_told_with_its_points() {
    let mut game = red_to_pot();
    game.shoot(Stroke {
        speed: 1.3,
        tip: DVec2::NEG_Y * 0.25,
        ..POT
    });
    assert!(game.shows("Break 1") && game.shows("NOMINATED"));
    for colour in [BLUE, BLACK] {
        let layout = game.situation().layout;
        let aim = (layout[colour] - layout[CUE]).to_angle().to_degrees();
        game.get_mut::<Cue>().set(stroke(aim, 1.0));
        game.frames(2);
        assert_eq!(game.call(), Some(Call::Ball(colour)));
    }
    game.get_mut::<Calling>().toggle_ball(BLACK);
    let layout = game.situation().layout;
    game.shoot(stroke(
        (layout[BLUE] - layout[CUE]).to_angle().to_degrees(),
        0.8,
    ));
    assert!(game.shows("the blue was hit first") && game.shows("7 points to Player 2"));
    assert_eq!(game.situation().scores, [1, 7]);
    // A remark that arrived in mid-click would move the button.
    game.wait_while(|game| game.get::<super::super::coach::Comment>().is_pending());
    game.click_on("Put the balls back");
    assert_eq!(game.balls()[0].1.position.truncate(), layout[CUE]);
}

#[test]
fn the_card_turns_the_miss_rule_off_and_with_it_on_a_shot_carries_a_rating() {
    for is_off in [false, true] {
        let mut game = TestGame::new(Mode::Match(named("snooker6")));
        let clicks = [
            Some("Two players"),
            is_off.then_some("No miss rule"),
            Some("Start match"),
        ];
        clicks
            .into_iter()
            .flatten()
            .for_each(|words| game.click_on(words));
        game.click_table(DVec2::new(-1.2, 0.1));
        game.shoot(stroke(180.0, 0.1));
        assert!(game.shows("4 points to Player 2"));
        assert_eq!(game.shows("Put the balls back"), !is_off);
        let shot = game.current().shots().next().unwrap();
        assert_eq!(shot.action.rating.is_some(), !is_off);
    }
}

#[test]
fn a_fifth_miss_in_six_reds_gives_ball_in_hand_anywhere() {
    let mut situation = red_to_pot().situation();
    situation.layout.remove(2);
    situation.layout.put(BLUE, DVec2::new(0.0, 0.6));
    (situation.game, situation.misses) = (named("snooker6"), 4);
    let mut game = match_at(situation, None);
    assert!(game.shows("Four misses in a row"));
    game.shoot(stroke(180.0, 0.1));
    game.assert_readable("fifth miss");
    game.click_on("Ball in hand anywhere");
    game.frames(3);
    assert_eq!(*game.get::<Control>(), Control::Place(Area::Anywhere));
}

#[test]
fn the_card_sets_the_score_to_play_to() {
    let mut game = TestGame::new(Mode::Match(named("straight")));
    for words in ["75", "Start match"] {
        game.click_on(words);
    }
    assert_eq!(game.current().terms().game.target(), Some(75));
    assert!(game.shows("Playing to") && game.shows("Average"));
}

#[test]
fn in_carom_each_player_keeps_a_ball() {
    let mut game = between_friends("3cushion");
    let yellow = game.balls()[1];
    assert_eq!(yellow.0, Face::Colour(Colour::Yellow));
    game.shoot(stroke(180.0, 0.2));
    let struck = game.play(stroke(0.0, 0.3));
    assert_eq!(struck.faces[struck.cue], Face::YellowCue);
    assert_eq!(struck.start[struck.cue].position, yellow.1.position);
}

#[test]
fn every_game_has_a_hint_that_reads_in_both_languages() {
    for language in [Language::English, Language::Chinese] {
        for id in ["snooker6", "heyball", "straight", "3cushion"] {
            let mut game = TestGame::in_least_room(Mode::Match(named(id)), language);
            for key in [KeyCode::Enter, KeyCode::KeyG] {
                game.tap(key);
                game.frames(5);
            }
            if let Hint::Warning(_) = game.get() {
                game.assert_readable(id);
                game.tap(KeyCode::KeyG);
            }
            game.wait_while(|game| !game.get::<Hint>().is_ready());
            game.assert_readable(id);
            game.tap(KeyCode::KeyG);
            game.tap(KeyCode::Space);
            game.finish_shot();
            game.frames(30);
            game.assert_readable(id);
            assert!(
                !game.shows("{") && game.current().entries()[0].foul.is_none(),
                "{id}"
            );
        }
    }
}
