use bevy::math::DVec2;
use bevy::prelude::*;

use super::*;
use crate::coach::tests::hint;
use crate::game::controls::{Gesture, Prompt};
use crate::game::mode::Mode;
use crate::game::modes::matches::coach::{Hint, Review};
use crate::physics::PocketId;
use crate::rules::placement::Area;
use crate::rules::tests::{EIGHT, NINE, NINE_BALL};
use crate::rules::{Call, Situation};

fn two_balls_left() -> Situation {
    table(NINE_BALL, &[CUE_BALL, (1, 0.05, 0.4), (NINE, 0.9, 0.3)])
}

#[test]
fn a_hint_sets_up_its_stroke_with_ball_in_hand_and_one_key_plays_it() {
    let in_hand = Some(Area::Anywhere);
    let situation = Situation {
        in_hand,
        ..two_balls_left()
    };
    let mut game = match_at(situation, None);
    game.click_on("Hint (G)");
    game.wait_while(|game| !game.get::<Hint>().is_ready());
    assert!(game.shows("Make") && game.shows("1 in the") && !game.shows("• speed"));
    game.click_on("The whole plan");
    assert!(game.shows("• speed") && game.shows("Next"));
    for key in [KeyCode::KeyG, KeyCode::Space] {
        game.tap(key);
    }
    let shot = game.finish_shot();
    let plan = hint(game.current().field(), &situation);
    assert_eq!(
        (shot.start[0].position.truncate(), shot.stroke),
        (plan.place, plan.stroke)
    );
    game.frames(4);
    assert!(game.shows("Player 1 made a pot") && !game.get::<Hint>().is_ready());
}

/// The first player rolls away from an easy 9, and the second pots it.
fn reviewing_a_foul() -> (Situation, TestGame) {
    let situation = table(NINE_BALL, &[CUE_BALL, lined_up(NINE)]);
    let mut game = match_at(situation, None);
    game.shoot(stroke(180.0, 0.2));
    game.click_table(DVec2::new(0.0, 0.1));
    game.shoot(POT);
    game.click_on("Review");
    game.wait_while(|game| game.get::<Review>().comparisons.len() < 2);
    (situation, game)
}

#[test]
fn a_shot_of_the_review_is_tried_again_and_the_result_stands() {
    let (situation, mut game) = reviewing_a_foul();
    let result = game.situation();
    game.click_on("Retry");
    game.assert_readable("retry");
    game.play(stroke(90.0, 0.2));
    game.frames(3);
    assert!(game.shows("Short: the line was right"));
    game.frames(60);
    assert_eq!(
        game.balls()[1].1.position.truncate(),
        situation.layout[NINE]
    );
    game.play(POT);
    game.frames(3);
    assert!(game.shows("100%"));
    game.tap(KeyCode::Escape);
    assert!(game.shows("Shot 1 of 2"));
    assert_eq!(game.situation(), result);
}

#[test]
fn a_review_and_a_replay_fit_a_phone() {
    let (_, mut game) = reviewing_a_foul();
    game.assert_fits_handhelds("the review");
    game.click_on("Replay");
    game.assert_fits_handhelds("the replay");
}

#[test]
fn after_a_miss_one_line_says_why() {
    let mut game = match_at(two_balls_left(), None);
    game.shoot(stroke(78.0, 1.5));
    game.wait_while(|game| game.get::<Prompt>().miss_explanation.is_none());
    assert!(game.shows("Too thick by"));
}

#[test]
fn a_review_marks_the_costly_shot_and_opens_it_on_the_practice_table() {
    let (situation, mut game) = reviewing_a_foul();
    assert!(game.shows("1 !") && game.shows("The choice cost"));
    assert!(game.shows("Foul") && game.shows("1 of 2 good"));
    game.tap(KeyCode::ArrowRight);
    assert!(game.shows("Shot 2 of 2") && game.shows("A sound choice, well played."));

    game.click_on("Costliest");
    let position = game.balls();
    assert_eq!(position[1].1.position.truncate(), situation.layout[NINE]);
    game.click_on("On the practice table");
    assert_eq!(*game.get::<State<Mode>>().get(), Mode::Practice);
    assert_eq!(game.balls(), position);
    game.click_on("← Back");
    game.frames(3);
    assert!(game.shows("Shot 1 of 2") && game.shows("The choice cost"));
    assert_eq!(game.balls(), position);
    game.click_on("Replay");
    assert!(game.shows("2 / 2"));
}

#[test]
fn the_call_of_a_hint_goes_when_the_cue_is_freed() {
    let balls = [CUE_BALL, lined_up(1), (2, 0.0, -0.4), (EIGHT, 0.8, 0.0)];
    let mut game = match_at(eight_ball(&balls), None);
    game.tap(KeyCode::KeyG);
    game.wait_while(|game| !game.get::<Hint>().is_ready());
    game.click_on("Set up the stroke (G)");
    game.gesture(Gesture::Cancel);
    for (ball, y, pocket) in [(1, 0.4, PocketId::SideLeft), (2, -0.4, PocketId::SideRight)] {
        game.gesture(Gesture::Point(DVec2::new(0.0, y)));
        assert_eq!(game.call(), Some(Call::Pot { ball, pocket }));
    }
}

#[test]
fn with_a_hint_open_there_is_one_call_and_it_is_the_one_that_counts() {
    let balls = [CUE_BALL, lined_up(1), (2, 0.9, -0.1), (EIGHT, 0.8, 0.3)];
    let mut game = match_at(eight_ball(&balls), None);
    game.gesture(Gesture::Point(DVec2::new(0.9, -0.1)));
    let own = game.call();
    game.tap(KeyCode::KeyG);
    game.wait_while(|game| !game.get::<Hint>().is_ready());
    assert_eq!(
        game.call(),
        Some(hint(game.current().field(), &game.situation()).call)
    );
    assert_ne!(game.call(), own);
    game.gesture(Gesture::Wheel(1.0));
    assert!(game.call() == own && game.shows("You are aiming at another shot"));
    game.swing();
    assert!(
        game.current()
            .shots()
            .all(|shot| Some(shot.action.call) == own && shot.action.hinted)
    );
}

#[test]
fn down_the_cue_a_hint_turns_to_its_shot_and_says_when_it_is_set_up() {
    use crate::game::platform::{Settings, View};
    let balls = [CUE_BALL, lined_up(1), (EIGHT, 0.8, 0.0)];
    let mut game = match_at(eight_ball(&balls), None);
    game.get_mut::<Settings>().view = View::DownTheCue;
    game.frames(3);
    game.gesture(Gesture::Turn(120.0));
    game.tap(KeyCode::KeyG);
    game.wait_while(|game| !game.get::<Hint>().is_ready());
    let advised = game
        .get::<Hint>()
        .options()
        .unwrap()
        .current()
        .advice
        .plan
        .stroke;
    assert_eq!(game.get::<Cue>().stroke.aim, advised.aim);
    game.click_on("Set up the stroke (G)");
    assert!(game.shows("Ready to shoot") && !game.shows("Set up the stroke"));
    game.gesture(Gesture::Cancel);
    assert!(game.shows("Set up the stroke"));
}
