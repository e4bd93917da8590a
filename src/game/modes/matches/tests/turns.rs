use bevy::math::{DVec2, DVec3};
use bevy::prelude::*;

use super::*;
use crate::game::controls::{Control, Cue, Gesture};
use crate::game::mode::{Mode, NewGame};
use crate::game::table::{Playback, TableInPlay};
use crate::game::testing::TestGame;
use crate::game::ui::{Overlay, Screen};
use crate::matches::{Match, Seat, Terms};
use crate::physics::{PocketId, Stroke};
use crate::rules::placement::Area;
use crate::rules::tests::{CLASSIC, EIGHT, EIGHT_BALL, NINE, NINE_BALL, racked};
use crate::rules::{CUE, Call, Situation, Stage};

#[test]
fn enter_starts_a_match_on_the_chosen_terms() {
    let mut game = TestGame::new(Mode::Match(NINE_BALL));
    game.frames(3);
    game.tap(KeyCode::Enter);
    assert_eq!(*game.current().terms(), Terms::usual(NINE_BALL));
    assert_eq!(
        *game.get::<Control>(),
        Control::Place(Area::BehindHeadString)
    );

    game.post(NewGame);
    game.frames(4);
    for words in ["Two players", "9 ft", "2"] {
        game.click_on(words);
    }
    game.tap(KeyCode::Enter);
    assert_eq!(*game.current().terms(), terms(NINE_BALL));
    assert_eq!(game.balls().len(), 10);
}

#[test]
fn after_a_scratch_on_the_eight_the_opponent_places_calls_and_shoots() {
    let balls = [
        (CUE, 0.0, 0.1),
        (EIGHT, 0.8, 0.0),
        (9, 0.0, -0.4),
        (10, -0.8, 0.0),
    ];
    let mut game = match_at(eight_ball(&balls), None);
    game.shoot(Stroke {
        tip: DVec2::new(0.02, 0.49),
        ..POT
    });
    assert!(
        game.shows("Player 1 fouled: the cue ball dropped, which gives Player 2 ball in hand.")
    );
    assert_eq!(*game.get::<Control>(), Control::Place(Area::Anywhere));
    let cue_ball = game.balls()[0].1;
    assert_eq!(
        (cue_ball.velocity, cue_ball.spin),
        (DVec3::ZERO, DVec3::ZERO)
    );

    game.click_table(DVec2::new(0.0, -0.1));
    game.gesture(Gesture::Point(DVec2::new(0.0, -0.4)));
    let pocket = PocketId::SideRight;
    assert_eq!(game.call(), Some(Call::Pot { ball: 9, pocket }));
    game.shoot(Stroke { aim: -90.0, ..POT });
    assert!(game.shows("Player 2 made a pot and kept the table."));
}

#[test]
fn after_the_nine_and_a_scratch_the_nine_is_spotted_and_the_opponent_can_win() {
    let mut game = match_at(table(NINE_BALL, &[CUE_BALL, lined_up(NINE)]), None);
    game.shoot(FOLLOW_IN);
    let spot = game.get::<TableInPlay>().table.foot_spot();
    assert_eq!(game.balls()[1].1.position.truncate(), spot);

    let line = (game.current().field().reach() - spot).normalize();
    game.click_table(spot - line * 0.2);
    game.shoot(Stroke {
        aim: line.to_angle().to_degrees(),
        ..POT
    });
    assert!(game.shows("Player 2 won the rack") && game.shows("Player 2 potted the 9."));
}

#[test]
fn a_legal_miss_on_the_eight_passes_the_turn_without_a_foul() {
    let balls = [(CUE, 0.5, 0.1), (EIGHT, 0.52, 0.4), (9, -0.8, 0.0)];
    let mut game = match_at(eight_ball(&balls), None);
    game.shoot(stroke(90.0, 0.8));
    assert!(game.shows("Player 1 potted nothing, so the turn passes to Player 2."));
    assert_eq!(
        (game.situation().player, *game.get::<Control>()),
        (1, Control::Aim)
    );
}

#[test]
fn a_win_by_combination_is_explained_and_the_other_player_breaks_next() {
    let balls = [CUE_BALL, (1, 0.0, 0.3), (NINE, 0.0, 0.55)];
    let mut game = match_at(table(NINE_BALL, &balls), None);
    game.shoot(POT);
    assert!(game.shows("the 9 dropped, which wins by combination"));
    game.tap(KeyCode::Enter);
    assert_eq!(game.current().won(), [1, 0]);
    assert_eq!(
        (game.situation().stage, game.situation().player),
        (Stage::Break, 1)
    );
}

#[test]
fn potting_balls_of_both_groups_is_explained() {
    let balls = [
        CUE_BALL,
        (1, 0.0, 0.3),
        (9, 0.0, 0.6),
        (2, 0.5, 0.0),
        (EIGHT, 0.8, 0.0),
    ];
    let mut game = match_at(eight_ball(&balls), None);
    game.shoot(Stroke {
        speed: 2.5,
        tip: DVec2::new(0.0, -0.2),
        ..POT
    });
    assert!(
        game.shows("the other group's ball stays down"),
        "{:?}",
        game.current().entries()
    );
}

#[test]
fn a_shot_with_no_call_made_plays_the_call_that_the_aim_shows() {
    let balls = [CUE_BALL, lined_up(3), (9, 0.5, 0.0), (EIGHT, 0.8, 0.0)];
    let mut game = match_at(table(EIGHT_BALL, &balls), None);
    game.get_mut::<Cue>().set(POT);
    game.frames(2);
    assert!(game.shows("3 in the top side pocket"));
    game.click_table(DVec2::new(-0.5, 0.0));
    game.finish_shot();
    game.frames(4);
    assert!(game.shows("Player 1 potted a solid and took the solids."));
}

#[test]
fn a_click_on_a_pocket_changes_the_call_and_does_not_shoot() {
    let mut game = match_at(
        eight_ball(&[CUE_BALL, lined_up(3), (EIGHT, 0.8, 0.0)]),
        None,
    );
    let pocket = PocketId::FootRight;
    game.click_table(game.get::<TableInPlay>().table.pockets[pocket as usize].centre);
    assert_eq!(game.call(), Some(Call::Pot { ball: 3, pocket }));
    assert!(!game.get::<Playback>().is_running());
    game.shoot(POT);
    assert!(game.shows("Player 1 did not make the called pot"));
}

#[test]
fn a_called_safety_gives_up_the_turn_although_the_ball_drops() {
    let mut game = match_at(
        eight_ball(&[CUE_BALL, lined_up(3), (EIGHT, 0.8, 0.0)]),
        None,
    );
    game.click_on("Safety");
    game.shoot(POT);
    assert!(game.shows("Player 1 played safe, so the turn passes to Player 2."));
}

#[test]
fn a_weak_break_offers_its_choices_to_the_keyboard() {
    let mut game = match_at(racked(EIGHT_BALL), None);
    game.tap(KeyCode::Space);
    game.shoot(stroke(0.0, 0.8));
    assert!(game.shows("The break was too weak"));
    for key in [KeyCode::Tab, KeyCode::Enter] {
        game.tap(key);
    }
    assert_eq!(
        (game.situation().stage, game.situation().player),
        (Stage::Break, 1)
    );
}

#[test]
fn a_push_out_can_be_handed_back() {
    let situation = Situation {
        stage: Stage::MayPushOut,
        ..table(NINE_BALL, &[CUE_BALL, lined_up(1), (NINE, 0.8, 0.0)])
    };
    let mut game = match_at(situation, None);
    game.click_on("Play a push-out");
    game.shoot(stroke(180.0, 0.3));
    game.click_on("Hand the shot back");
    assert!(game.shows("Player 2 handed the shot back."));
    assert_eq!(
        (game.situation().player, *game.get::<Control>()),
        (0, Control::Aim)
    );
}

#[test]
fn a_player_on_two_fouls_is_warned_before_the_third() {
    let mut game = match_at(table(NINE_BALL, &[CUE_BALL, (NINE, 0.8, 0.0)]), None);
    for fouls in 0..5 {
        assert_eq!(game.shows("a third loses the rack"), fouls == 4);
        game.shoot(stroke(180.0, 0.2));
    }
    assert!(game.shows("Player 1 fouled a third time in a row"));
}

#[test]
fn two_people_agree_on_a_stalemate() {
    let situation = Situation {
        idle_turns: 6,
        ..eight_ball(&[CUE_BALL, (EIGHT, 0.8, 0.0)])
    };
    let mut game = match_at(situation, None);
    game.click_on("Offer a stalemate");
    assert_eq!(game.situation(), situation);
    game.click_on("Agree");
    assert_eq!(
        (game.situation().stage, game.balls().len()),
        (Stage::Break, 16)
    );
}

#[test]
fn most_balls_wins_at_classic_and_the_last_rack_wins_the_match() {
    let others = (2..=8).map(|ball| (ball, 0.1 * ball as f64, -0.3));
    let balls: Vec<_> = others.chain([CUE_BALL, lined_up(1)]).collect();
    let situation = Situation {
        scores: [7, 0],
        ..table(CLASSIC, &balls)
    };
    let mut game = match_at(situation, None);
    game.get_mut::<CurrentMatch>().played = Match::at(situation, [Seat::Local; 2], [1, 1]);
    game.frames(2);
    game.shoot(POT);
    assert!(game.shows("Player 1 won the match") && game.shows("most of the fifteen balls"));
    game.click_on("Rematch");
    assert_eq!((game.current().won(), game.balls().len()), ([0, 0], 16));
}

#[test]
fn aiming_at_an_illegal_ball_is_marked() {
    let balls = [CUE_BALL, lined_up(1), (NINE, 0.5, 0.1)];
    let mut game = match_at(table(NINE_BALL, &balls), None);
    game.gesture(Gesture::Point(DVec2::new(0.5, 0.1)));
    assert_eq!(game.get::<Calling>().illegal_first, Some(NINE));
    game.gesture(Gesture::Point(DVec2::new(0.0, 0.4)));
    assert_eq!(game.get::<Calling>().illegal_first, None);
}

#[test]
fn the_call_on_screen_at_the_press_is_the_one_that_is_judged() {
    // With the cue raised, a firm stroke jumps the 1 that the aim is read at.
    let balls = [
        (CUE, -0.6, 0.0),
        (1, -0.3, 0.02),
        (3, 0.7, -0.02),
        (EIGHT, -0.5, 0.3),
    ];
    let reads_otherwise = [27, 30, 33].map(|held| {
        let mut game = match_at(table(EIGHT_BALL, &balls), None);
        game.gesture(Gesture::SetElevation(33.0));
        let shown = game.call().unwrap();
        game.gesture(Gesture::Press(None));
        game.frames(held);
        game.gesture(Gesture::Release);
        let field = game.current().field();
        let shot = game.current().shots().next().unwrap();
        assert_eq!(shot.action.call, shown);
        Call::inferred(field, &shot.before, shot.action.played.into()) != shown
    });
    assert!(reads_otherwise.contains(&true));
}

#[test]
fn esc_goes_back_from_the_new_match_card_and_from_the_review() {
    let mut game = match_at(table(NINE_BALL, &[CUE_BALL, lined_up(NINE)]), None);
    game.post(NewGame);
    game.frames(4);
    game.click_on("Pro");
    game.tap(KeyCode::Escape);
    assert_eq!(
        (*game.get::<Control>(), *game.get::<Overlay>()),
        (Control::Aim, Overlay::Closed)
    );
    game.shoot(POT);
    game.click_on("Review");
    game.tap(KeyCode::Escape);
    assert!(game.shows("Next rack") && !game.get::<Screen>().is_covered());
}
