//! What is left of the screen without colour.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rgba};

use super::*;
use crate::game::controls::Gesture;
use crate::game::modes::matches::scoreboard::{AT_TABLE, WAITING};
use crate::game::platform::{Settings, View};
use crate::game::table::{Face, Orientation};
use crate::game::testing::TestGame;
use crate::game::ui::widgets;
use crate::rules::tests::{EIGHT, EIGHT_BALL, NINE, NINE_BALL};

/// The least contrast that WCAG 2 asks of small text.
const READABLE: f32 = 4.5;

/// WCAG's contrast ratio, which depends on lightness alone.
fn contrast(a: Color32, b: Color32) -> f32 {
    let [a, b] = [a, b]
        .map(Rgba::from)
        .map(|it| 0.2126 * it.r() + 0.7152 * it.g() + 0.0722 * it.b());
    (a.max(b) + 0.05) / (a.min(b) + 0.05)
}

#[test]
fn whose_turn_it_is_can_be_read_in_greyscale() {
    assert!(contrast(AT_TABLE.fill, WAITING.fill) > READABLE);
    for look in [AT_TABLE, WAITING] {
        assert!(contrast(look.fill, look.ink).min(contrast(look.fill, look.faint_ink)) > READABLE);
    }
}

#[test]
fn a_stripe_can_be_told_from_its_white_in_greyscale() {
    let white = widgets::colour_of(Face::Cue);
    for ball in 9..=15 {
        assert!(
            contrast(widgets::colour_of(Face::Number(ball)), white) > 1.4,
            "{ball}"
        );
    }
}

#[test]
fn groups_and_the_balls_left_are_written_out() {
    let balls = [
        CUE_BALL,
        lined_up(7),
        (6, 0.3, 0.0),
        (13, 0.5, 0.0),
        (EIGHT, 0.8, 0.0),
    ];
    let mut game = match_at(table(EIGHT_BALL, &balls), None);
    assert!(game.shows("Open table") && !game.shows("Stripes"));
    game.shoot(POT);
    assert!(
        ["Solids", "Stripes", "6", "13"]
            .iter()
            .all(|words| game.shows(words))
    );
    let words = &game.get::<crate::game::testing::Words>().0;
    assert!(!game.shows("Open table") && words.iter().all(|it| it.0 != "7"));
}

#[test]
fn a_ball_that_has_rolled_turns_its_number_up() {
    let mut game = match_at(table(NINE_BALL, &[CUE_BALL, (NINE, 0.3, 0.1)]), None);
    let height_of_number = |game: &mut TestGame| {
        let mut balls = game.world_mut().query::<(&Face, &Orientation)>();
        let nine = balls.iter(game.world()).find(|it| *it.0 != Face::Cue);
        (nine.unwrap().1.rotation * Vec3::Z).z.abs()
    };
    game.deliver(stroke(0.0, 0.8));
    game.run_until(|game| height_of_number(game) < 0.3);
    game.finish_shot();
    game.frames(30);
    assert!(height_of_number(&mut game) > 0.97);
}

#[test]
fn down_the_cue_no_card_hides_the_pocket_in_play() {
    for (side, card) in [(1.0, "map"), (-1.0, "match")] {
        let balls = [(CUE, -0.3, -0.5 * side), (NINE, 1.0, -0.445 * side)];
        let mut game = match_at(table(NINE_BALL, &balls), None);
        game.get_mut::<Settings>().view = View::DownTheCue;
        game.gesture(Gesture::AimAt(DVec2::NEG_X));
        game.frames(90);
        let card = |game: &TestGame| {
            let ctx = game.get::<Screen>().ctx();
            ctx.memory(|memory| memory.area_rect(card)).unwrap()
        };
        let (usual, field) = (card(&game), game.current().field().clone());
        let corner = DVec2::new(1.3, 0.66 * side);
        let mut mouths = field.table.pockets.iter().map(|it| it.mouth);
        let mouth = mouths.find(|it| it.distance(corner) < 0.2).unwrap();
        let ball = DVec2::new(balls[1].1, balls[1].2);
        game.gesture(Gesture::AimAt(
            ball.move_towards(mouth, -2.0 * field.radius()),
        ));
        game.frames(90);
        let pocket = game.get::<Screen>().project(mouth).unwrap().0;
        assert!(
            usual.expand(20.0).contains(pocket),
            "{pocket} is not under {usual}"
        );
        assert!(!card(&game).expand(20.0).contains(pocket));
    }
}

#[test]
fn a_turn_begins_aimed_at_a_ball_that_is_on_and_a_wrong_ball_is_named() {
    let balls = [CUE_BALL, lined_up(1), (NINE, 0.8, 0.1)];
    let mut game = match_at(table(NINE_BALL, &balls), None);
    assert!((game.get::<Cue>().stroke.aim - 90.0).abs() < 0.1 && !game.shows("Wrong ball"));
    game.gesture(Gesture::Point(DVec2::new(0.8, 0.1)));
    assert!(game.shows("Wrong ball"));
}
