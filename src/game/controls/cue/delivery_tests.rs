//! The cue's body, the stroke by hand, and the real stroke.

use bevy::math::DVec2;
use bevy_egui::egui;

use super::{LastStroke, share_of_speed, speed_of_share};
use crate::game::controls::{Control, Cue, Gesture};
use crate::game::mode::Mode;
use crate::game::platform::{Settings, StrokeStyle};
use crate::game::table::{Face, SetUp};
use crate::game::testing::TestGame;
use crate::game::ui::Screen;
use crate::physics::{Ball, Equipment, Stroke};
use crate::skill::Rating;

fn aiming(cue_ball: [f64; 2], others: &[[f64; 2]], edit: impl Fn(&mut Settings)) -> TestGame {
    let mut game = TestGame::new(Mode::Classic);
    game.lay_out(cue_ball, others);
    edit(&mut game.get_mut::<Settings>());
    game.frames(2);
    game
}

fn by_hand(sensitivity: u8) -> TestGame {
    aiming([0.0, 0.0], &[[0.5, 0.3]], |it| {
        (it.stroke, it.hand_sensitivity) = (StrokeStyle::ByHand, sensitivity);
    })
}

fn elevation(game: &TestGame) -> f64 {
    game.get::<Cue>().stroke.elevation
}

fn shoot_at(game: &mut TestGame, share: f64) {
    for gesture in [
        Gesture::SetPower(share),
        Gesture::Press(None),
        Gesture::Release,
    ] {
        game.gesture(gesture);
    }
}

#[test]
fn the_cue_rises_over_a_ball_by_itself_sinks_beside_it_and_keeps_a_steeper_wish() {
    let mut game = aiming([0.0, 0.0], &[[-0.08, 0.0]], |_| {});
    let over = elevation(&game);
    assert!(over > 15.0);
    game.gesture(Gesture::SetElevation(0.0));
    assert_eq!(elevation(&game), over);
    game.gesture(Gesture::Turn(90.0));
    assert!(elevation(&game) < 4.0);
    game.gesture(Gesture::SetElevation(50.0));
    game.gesture(Gesture::Turn(-90.0));
    assert_eq!(elevation(&game), 50.0);
}

#[test]
fn the_stroke_that_is_played_is_the_raised_one() {
    let mut game = aiming([0.0, 0.0], &[[-0.08, 0.0]], |_| {});
    let shown = elevation(&game);
    shoot_at(&mut game, 0.2);
    assert_eq!(game.finish_shot().stroke.elevation, shown);
}

#[test]
fn where_no_stroke_is_possible_the_game_says_why_and_plays_none() {
    let mut game = aiming([0.0, 0.0], &[], |_| {});
    // A cue that is steep enough clears any ball of the cue ball's size, but this one overhangs it.
    let cue_ball = game.balls()[0];
    let mut giant = Ball::at(DVec2::new(-0.152, 0.0), &Equipment::POOL);
    (giant.position.z, giant.radius) = (0.2 - giant.radius, 0.2);
    game.world_mut()
        .commands()
        .set_balls(vec![cue_ball, (Face::Plain, giant)]);
    game.world_mut().flush();
    game.frames(2);
    assert!(game.shows("No stroke is possible: a ball is in the cue's way"));
    shoot_at(&mut game, 0.3);
    assert_eq!(*game.get::<Control>(), Control::Aim);
}

/// Draws the mouse back 100 points, and pushes it by `step` in each frame until `reach` is passed.
fn push(game: &mut TestGame, step: egui::Vec2, reach: f32) {
    let grip = game.get::<Screen>().point(DVec2::new(0.4, 0.0));
    if !game.get::<Cue>().is_drawn_back() {
        game.send(egui::Event::PointerMoved(grip));
        game.mouse_button(grip, true);
    }
    let mut hand = grip + egui::vec2(0.0, 100.0);
    while hand.y >= grip.y - reach {
        game.send(egui::Event::PointerMoved(hand));
        hand += step;
    }
}

#[test]
fn the_hands_speed_is_the_cues_and_practice_strokes_hit_nothing() {
    for (frame_rate, sensitivity, speed) in [(30.0, 100, 0.8), (100.0, 100, 0.8), (100.0, 200, 1.6)]
    {
        let mut game = by_hand(sensitivity);
        game.set_frame_rate(frame_rate);
        let step = egui::vec2(0.0, -500.0 / frame_rate as f32);
        push(&mut game, step, 0.0);
        assert_eq!(*game.get::<Control>(), Control::Aim);
        push(&mut game, step, 40.0);
        let played = game.finish_shot().stroke;
        assert!((played.speed / speed - 1.0).abs() < 0.02, "{played:?}");
        assert!(played.tip == DVec2::ZERO && game.shows("Straight"));
    }
}

#[test]
fn the_hands_drift_moves_the_tip_and_past_the_limit_miscues() {
    let mut game = by_hand(100);
    push(&mut game, egui::vec2(4.0, -20.0), 40.0);
    let played = game.finish_shot().stroke;
    assert!(
        (0.1..0.2).contains(&played.tip.x) && game.shows("mm right"),
        "{played:?}"
    );

    let mut game = by_hand(100);
    game.gesture(Gesture::SetTip(DVec2::NEG_X * 0.45));
    push(&mut game, egui::vec2(-4.0, -20.0), 40.0);
    assert!(game.shows("A miscue") && game.finish_shot().stroke.is_miscue());
}

#[test]
fn a_real_stroke_strays_less_the_better_the_rating_and_an_exact_one_not_at_all() {
    let strayed = [None, Some(Rating(800)), Some(Rating(300))].map(|rating| {
        let mut game = aiming([0.0, 0.0], &[[0.5, 0.3]], |it| it.real_stroke = rating);
        shoot_at(&mut game, 0.2);
        let played: Stroke = game.finish_shot().stroke;
        assert_eq!(game.get::<LastStroke>().made.unwrap().1, played);
        (played.speed - speed_of_share(0.2)).abs()
    });
    assert!(
        strayed[0] == 0.0 && 0.0 < strayed[1] && strayed[1] < strayed[2],
        "{strayed:?}"
    );
}

#[test]
fn the_last_power_stays_in_view_until_the_next_is_set() {
    let mut game = aiming([0.0, 0.0], &[[0.5, 0.3]], |_| {});
    shoot_at(&mut game, 0.2);
    game.finish_shot();
    game.frames(3);
    assert!(game.shows("Last 20%"));
    game.gesture(Gesture::SetPower(0.4));
    assert!(game.shows("40%") && !game.shows("Last 20%"));
}

#[test]
fn the_power_of_a_break_is_not_shown_on_the_usual_scale() {
    let mut game = aiming([0.0, 0.0], &[[0.5, 0.3]], |_| {});
    game.insert_resource(super::PowerScale::Break);
    shoot_at(&mut game, 0.1);
    game.finish_shot();
    game.insert_resource(super::PowerScale::Play);
    game.frames(3);
    assert!(game.get::<LastStroke>().made.is_some() && !game.shows("Last"));
}

#[test]
fn soft_and_medium_speeds_have_most_of_the_bar() {
    assert!(share_of_speed(3.0) - share_of_speed(0.5) > 0.75);
    for percent in 10..88 {
        let [speed, next] = [percent, percent + 1].map(|it| speed_of_share(f64::from(it) / 100.0));
        assert!(next / speed < 1.04);
    }
}
