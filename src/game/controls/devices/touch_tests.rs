//! Fingers alone, fed in as Bevy's own touches.

use bevy::input::touch::TouchPhase::{Canceled, Ended, Moved, Started};
use bevy::math::DVec2;
use bevy::prelude::*;
use bevy_egui::egui::{Pos2, vec2};

use crate::game::controls::{Control, Cue, LastStroke, share_of_speed};
use crate::game::mode::Mode;
use crate::game::platform::{Language, Settings, StrokeStyle, View};
use crate::game::testing::{HANDHELD_SIZES, TestGame};
use crate::game::ui::{Dock, Framing, Overlay, Screen};
use crate::physics::Stroke;
use crate::rules::tests::EIGHT_BALL;

fn on_phone(mode: Mode) -> TestGame {
    TestGame::handheld(mode, Language::English, HANDHELD_SIZES[0])
}

fn aiming(size: Vec2) -> TestGame {
    let mut game = TestGame::handheld(Mode::Classic, Language::English, size);
    game.lay_out([0.0, 0.0], &[[0.5, 0.0]]);
    game.frames(3);
    game
}

impl TestGame {
    fn at(&self, x: f64, y: f64) -> Pos2 {
        self.get::<Screen>().point(DVec2::new(x, y))
    }

    fn grip(&self) -> Pos2 {
        let dock = self.get::<Dock>();
        dock.slider.center() - vec2(0.0, dock.pull_length() / 2.0)
    }

    fn pull(&mut self, share: f32) {
        let (grip, length) = (self.grip(), self.get::<Dock>().pull_length());
        self.swipe(grip, grip + vec2(0.0, 8.0 + share * length));
    }

    fn struck(&self) -> Option<Stroke> {
        self.get::<LastStroke>().made.map(|it| it.1)
    }

    fn aim(&self) -> f64 {
        self.get::<Cue>().stroke.aim
    }

    fn cue_ball(&mut self) -> DVec2 {
        let balls = self.balls();
        balls
            .iter()
            .find(|it| it.0.is_cue())
            .unwrap()
            .1
            .position
            .truncate()
    }
}

#[test]
fn a_drag_turns_the_cue_a_tap_points_it_the_wheel_trims_it_and_a_pull_shoots() {
    for size in HANDHELD_SIZES {
        let mut game = aiming(size);
        game.touch_tap(game.at(0.0, 0.4));
        assert!((game.aim() - 90.0).abs() < 0.1, "{size}");
        // Far from the line, so a cue that jumped to the finger would show.
        game.swipe(game.at(-0.6, 0.0), game.at(-0.6, -0.3));
        let turned = 90.0 + 0.5_f64.atan().to_degrees();
        assert!((game.aim() - turned).abs() < 0.1, "{size}: {}", game.aim());
        let (wheel, before) = (game.get::<Dock>().wheel.center(), game.aim());
        game.swipe(wheel, wheel + vec2(10.0, 10.0));
        assert!((before - game.aim() - 0.2).abs() < 1e-3 && game.struck().is_none());
        game.pull(0.6);
        let stroke = game.struck().unwrap();
        assert!((share_of_speed(stroke.speed) - 0.6).abs() < 1e-3);
        assert!((before - stroke.aim - 0.2).abs() < 1e-3);
    }
}

#[test]
fn a_stray_touch_never_shoots_even_with_the_power_set() {
    let mut game = aiming(HANDHELD_SIZES[0]);
    let stroke = Stroke {
        speed: 2.0,
        ..default()
    };
    game.get_mut::<Cue>().set(stroke);
    let (grip, cloth) = (game.grip(), game.at(0.4, 0.2));
    let far = grip + vec2(0.0, 150.0);
    let strays: [&[_]; 7] = [
        &[(0, Started, cloth), (0, Ended, cloth)],
        &[(0, Started, far), (0, Ended, far)],
        &[(0, Started, far), (0, Moved, grip), (0, Ended, grip)],
        &[
            (0, Started, cloth),
            (0, Moved, grip),
            (0, Moved, far),
            (0, Ended, far),
        ],
        &[
            (0, Started, grip),
            (0, Moved, far),
            (0, Moved, grip),
            (0, Ended, grip),
        ],
        &[(0, Started, grip), (0, Moved, far), (0, Canceled, far)],
        &[
            (0, Started, grip),
            (0, Moved, far),
            (1, Started, cloth),
            (1, Ended, cloth),
            (0, Ended, far),
        ],
    ];
    for touches in strays {
        for &(id, phase, at) in touches {
            game.touch(id, phase, at);
            game.frames(10);
        }
        let cue = game.get::<Cue>();
        assert!(
            game.struck().is_none() && !cue.is_drawn_back(),
            "{touches:?}"
        );
        assert_eq!(cue.stroke.speed, stroke.speed);
    }
    // A brush is too quick to be a pull.
    for (phase, at) in [(Started, grip), (Moved, far), (Ended, far)] {
        game.touch(0, phase, at);
    }
    assert!(game.struck().is_none());
    // A pull to about the power that is set plays exactly that.
    game.pull(share_of_speed(stroke.speed) as f32 + 0.03);
    assert_eq!(game.struck().map(|it| it.speed), Some(stroke.speed));
}

#[test]
fn the_ball_in_hand_is_held_above_the_finger_and_can_be_picked_up_again() {
    let mut game = on_phone(Mode::Classic);
    assert!(game.shows("Drag the cue ball"));
    for y in [0.2, -0.2] {
        let ball = game.cue_ball();
        let (from, wanted) = (game.at(ball.x, ball.y), game.at(-0.7, y));
        game.swipe(from, wanted + vec2(0.0, 56.0));
        assert!(game.cue_ball().distance(DVec2::new(-0.7, y)) < 1e-3);
        assert!(*game.get::<Control>() == Control::Aim && game.struck().is_none());
    }
}

#[test]
fn a_pinch_zooms_and_leaves_the_aim_alone() {
    let mut game = aiming(HANDHELD_SIZES[0]);
    let (middle, aim) = (game.at(0.4, 0.0), game.aim());
    for (phase, apart) in [(Started, 30.0), (Moved, 60.0), (Ended, 60.0)] {
        game.touch(0, phase, middle - vec2(0.0, apart));
        game.touch(1, phase, middle + vec2(0.0, apart));
    }
    game.frames(3);
    let framing = game.get::<Screen>().framing;
    assert!(
        matches!(framing, Framing::Overhead { zoom: 1.9..2.1, .. }),
        "{framing:?}"
    );
    assert!(game.aim() == aim && game.at(0.4, 0.0).distance(middle) < 12.0);
}

#[test]
fn the_tip_is_set_on_a_large_ball() {
    let mut game = aiming(HANDHELD_SIZES[0]);
    game.touch_tap(game.get::<Dock>().tip.center());
    let raised = game.get::<Cue>().stroke.elevation.round();
    let under_ball = game.place_of_words(&format!("Centre  ·  Raise {raised}°"));
    game.touch_tap(under_ball - vec2(0.0, 120.0));
    assert!(game.shows("Draw"));
    game.touch_on("Done");
    assert!(game.get::<Cue>().stroke.tip.y < -0.2 && !game.get::<Screen>().is_covered());
}

#[test]
fn down_the_cue_a_drag_turns_the_view() {
    let mut game = aiming(HANDHELD_SIZES[1]);
    game.get_mut::<Settings>().view = View::DownTheCue;
    game.frames(5);
    let middle = game.get::<Screen>().table_area().center();
    game.swipe(middle, middle - vec2(90.0, 0.0));
    assert!((game.aim() - 10.0).abs() < 0.1, "{}", game.aim());
}

#[test]
fn a_desktops_touch_screen_has_the_layout_for_fingers_until_the_mouse_moves() {
    let mut game = TestGame::new(Mode::Classic);
    game.touch_tap(game.at(-0.7, 0.1));
    assert!(game.get::<Screen>().is_handheld() && *game.get::<Control>() == Control::Aim);
    game.send(bevy_egui::egui::Event::PointerMoved(game.at(0.0, 0.0)));
    game.frames(3);
    assert!(!game.get::<Screen>().is_handheld());
}

#[test]
fn fingers_alone_start_a_match_open_its_sheet_and_concede() {
    let mut game = on_phone(Mode::Match(EIGHT_BALL));
    game.touch_on("Two players");
    game.touch_on("Start match");
    game.touch_tap(game.at(-0.7, 0.0));
    assert!(*game.get::<Control>() == Control::Aim && !game.shows("Concede"));
    game.touch_on("More");
    game.touch_on("Concede");
    game.touch_on("Concede the match");
    assert!(game.shows("Player 2 won the match"));
    assert_eq!(game.handheld_faults(), Vec::<String>::new());
}

#[test]
fn on_the_practice_table_a_finger_drags_a_ball_from_beside_it() {
    let mut game = on_phone(Mode::Practice);
    let ball = game.cue_ball();
    let beside = vec2(15.0, 0.0);
    game.swipe(
        game.at(ball.x, ball.y) + beside,
        game.at(-0.7, 0.3) + beside,
    );
    assert!(game.cue_ball().distance(DVec2::new(-0.7, 0.3)) < 2e-3 && game.struck().is_none());
}

#[test]
fn a_sheet_gives_the_table_its_room_once_a_drag_has_aimed() {
    for mode in [Mode::Puzzles, Mode::Drills] {
        let mut game = on_phone(mode);
        game.tap(KeyCode::Enter);
        game.run_until(|game| *game.get::<Control>() == Control::Aim);
        game.frames(60);
        let length = |game: &TestGame| game.at(-1.0, 0.0).distance(game.at(1.0, 0.0));
        let (before, from, to) = (length(&game), game.at(0.0, 0.3), game.at(0.5, 0.3));
        game.touch(0, Started, from);
        game.touch(0, Moved, to);
        game.frames(60);
        assert_eq!(length(&game), before, "{mode:?}");
        game.touch(0, Ended, to);
        game.frames(60);
        assert!(length(&game) > 1.3 * before, "{mode:?}");
    }
}

#[test]
fn the_settings_offer_a_finger_no_stroke_that_it_cannot_make() {
    let mut game = aiming(HANDHELD_SIZES[0]);
    game.insert_resource(Overlay::Settings);
    game.frames(5);
    assert!(!game.shows("Swinging bar") && game.shows("Full path"));
    game.get_mut::<Settings>().stroke = StrokeStyle::ByHand;
    game.frames(5);
    game.touch_on("Swinging bar");
    assert_eq!(game.get::<Settings>().stroke, StrokeStyle::Swing);
}
