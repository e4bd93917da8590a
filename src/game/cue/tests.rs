use super::guide::Preview;
use super::{share_of_speed, speed_of_share};
use crate::game::prelude::*;
use crate::game::settings::StrokeStyle;
use crate::game::testing::TestGame;
use crate::physics::EventKind;

fn aiming() -> TestGame {
    let mut game = TestGame::new(Mode::Classic);
    game.lay_out([-0.5, 0.0], &[[0.4, 0.03]]);
    game
}

fn stroke_of(game: &TestGame) -> Stroke {
    game.get::<Cue>().stroke
}

fn power_of(game: &TestGame) -> f64 {
    share_of_speed(stroke_of(game).speed)
}

fn edit_settings(game: &mut TestGame, edit: fn(&mut Settings)) {
    edit(&mut game.world_mut().resource_mut::<Settings>());
}

#[test]
fn the_ghost_ball_marks_the_real_contact_with_full_side_spin_soft_and_hard() {
    for (side, share, squirt_help) in [(0.5, 0.3, true), (-0.5, 1.0, true), (0.5, 1.0, false)] {
        let mut game = aiming();
        game.world_mut()
            .resource_mut::<Settings>()
            .squirt_compensation = squirt_help;
        game.gesture(Gesture::SetTip(DVec2::new(side, 0.0)));
        game.gesture(Gesture::Point(DVec2::new(0.9, 0.0)));
        // The guide is drawn before the player has chosen a speed.
        let usual = Stroke {
            speed: 2.0,
            ..stroke_of(&game)
        };
        let preview = Preview::of(&game.get::<Venue>().clone(), &game.balls(), usual).unwrap();
        let (path, touching) = preview.approach(game.get::<Cue>().reach);

        game.gesture(Gesture::SetPower(share));
        game.gesture(Gesture::Press(None));
        game.gesture(Gesture::Release);
        let outcome = game.finish_shot().outcome;
        let hit = outcome
            .events
            .iter()
            .find(|it| it.kind == EventKind::Ball)
            .unwrap();
        let contact = outcome.ball_at(0, hit.time).position.truncate();
        assert!(touching);
        assert!(path.last().unwrap().distance(contact) < 1e-6);
        assert_eq!(contact.y.abs() < 1e-6, squirt_help, "on the pointer's line");
    }
}

#[test]
fn with_nothing_in_the_way_the_ghost_ball_is_at_the_pointer() {
    let mut game = aiming();
    let pointer = DVec2::new(0.1, 0.3);
    game.gesture(Gesture::Point(pointer));
    game.gesture(Gesture::SetTip(DVec2::new(0.4, -0.2)));
    let preview = Preview::of(
        &game.get::<Venue>().clone(),
        &game.balls(),
        stroke_of(&game),
    );
    let (path, touching) = preview.unwrap().approach(game.get::<Cue>().reach);
    assert!(!touching);
    assert!(path.last().unwrap().distance(pointer) < 1e-6);
}

#[test]
fn a_shot_before_the_mouse_has_moved_or_from_the_cue_balls_centre_takes_the_last_aim() {
    let mut game = aiming();
    game.gesture(Gesture::Press(None));
    game.gesture(Gesture::Release);
    assert_eq!(game.finish_shot().stroke.aim, 0.0);

    let centre = game.balls()[0].1.position.truncate();
    game.gesture(Gesture::Point(centre + DVec2::Y * 0.2));
    game.gesture(Gesture::Point(centre));
    game.gesture(Gesture::Press(Some(centre)));
    game.gesture(Gesture::Release);
    let stroke = game.finish_shot().stroke;
    assert!((stroke.aim - 90.0).abs() < 1e-9 && stroke.speed.is_finite());
}

#[test]
fn the_same_stamped_input_gives_the_same_stroke_and_outcome_at_any_frame_rate() {
    let script = [
        (200, Gesture::Press(Some(DVec2::new(-0.6, 0.1)))),
        (205, Gesture::Release),
        (210, Gesture::SetTip(DVec2::new(0.2, -0.3))),
        (300, Gesture::Point(DVec2::new(0.5, 0.0))),
        (303, Gesture::Wheel(3.0)),
        (306, Gesture::Press(None)),
        (309, Gesture::Point(DVec2::new(0.5, 0.4))),
        (1217, Gesture::Release),
    ];
    let [first, others @ ..] = [30.0, 60.0, 144.0].map(|frame_rate| {
        let mut game = TestGame::new(Mode::Classic);
        game.set_frame_rate(frame_rate);
        for (tick, gesture) in script {
            game.world_mut()
                .resource_mut::<Gestures>()
                .push_at(tick, gesture);
        }
        let shot = game.finish_shot();
        (shot.stroke, shot.outcome)
    });
    assert_eq!(first.0.speed, speed_of_share(911.0 / 1200.0));
    assert!(others.iter().all(|other| *other == first));
}

#[test]
fn the_power_peaks_after_1_2_seconds_and_falls_while_the_aim_is_locked() {
    let mut game = aiming();
    game.gesture(Gesture::Press(None));
    game.gesture(Gesture::Point(DVec2::new(0.0, 0.4)));
    game.frames(34);
    assert!(power_of(&game) > 0.99);
    game.frames(18);
    assert!((power_of(&game) - 0.5).abs() < 0.01);
    assert_eq!(stroke_of(&game).aim, 0.0);
}

#[test]
fn a_cancelled_swing_does_not_shoot() {
    for cancel in [Gesture::Cancel, Gesture::Back, Gesture::Interrupt] {
        let mut game = aiming();
        game.gesture(Gesture::Press(None));
        game.frames(10);
        game.gesture(cancel);
        game.gesture(Gesture::Release);
        assert_eq!(
            (*game.get::<Control>(), power_of(&game)),
            (Control::Aim, 0.0)
        );
        assert!(!game.get::<Screen>().is_covered());
    }
}

#[test]
fn the_softest_stroke_is_a_ten_centimetre_nudge_and_most_of_the_bar_is_soft() {
    let mut game = aiming();
    game.play(Stroke {
        speed: speed_of_share(0.0),
        ..default()
    });
    assert!((game.balls()[0].1.position.x + 0.4).abs() < 0.001);
    assert!(speed_of_share(0.6) < speed_of_share(1.0) / 3.0);
}

#[test]
fn pulling_back_sets_the_power_and_no_pull_is_no_shot() {
    let mut game = aiming();
    edit_settings(&mut game, |it| it.stroke = StrokeStyle::PullBack);
    let grip = DVec2::new(0.2, 0.0);
    game.gesture(Gesture::Press(Some(grip)));
    game.frames(20);
    game.gesture(Gesture::Release);
    assert_eq!(*game.get::<Control>(), Control::Aim);

    game.gesture(Gesture::Press(Some(grip)));
    game.gesture(Gesture::Point(grip + DVec2::new(-0.225, 0.1)));
    game.gesture(Gesture::Release);
    let stroke = game.finish_shot().stroke;
    assert!((share_of_speed(stroke.speed) - 0.5).abs() < 1e-9 && stroke.aim == 0.0);
}

#[test]
fn fine_aim_turns_by_hundredths_and_survives_a_jog_of_the_mouse() {
    let mut game = aiming();
    game.gesture(Gesture::Point(DVec2::new(0.5, 0.0)));
    game.gesture(Gesture::Wheel(1.0));
    game.gesture(Gesture::Point(DVec2::new(0.5, 0.004)));
    assert!((stroke_of(&game).aim - 0.01).abs() < 1e-9);
    game.gesture(Gesture::PointFinely(DVec2::new(0.5, 0.006)));
    assert!((0.011..0.02).contains(&stroke_of(&game).aim));
}

#[test]
fn the_tip_and_elevation_keep_to_their_limits_and_reset_with_the_power() {
    let mut game = aiming();
    game.gesture(Gesture::SetTip(DVec2::new(0.7, -0.9)));
    game.gesture(Gesture::Raise(200.0));
    game.gesture(Gesture::SetPower(0.1));
    game.gesture(Gesture::Press(None));
    game.gesture(Gesture::Release);
    let played = game.finish_shot().stroke;
    assert!((0.499..=Stroke::MISCUE_LIMIT).contains(&played.tip.length()));
    assert_eq!(played.elevation, Stroke::MAX_ELEVATION);
    let Stroke { tip, elevation, .. } = stroke_of(&game);
    assert_eq!((tip, elevation, power_of(&game)), (DVec2::ZERO, 0.0, 0.0));
}

#[test]
fn the_cue_ball_is_placed_behind_the_string_and_can_be_picked_up_until_the_break() {
    let mut game = TestGame::new(Mode::Classic);
    game.gesture(Gesture::Press(Some(DVec2::new(0.7, 0.2))));
    game.gesture(Gesture::Release);
    let place = game.balls()[0].1.position;
    assert!(place.x < game.get::<Venue>().table.head_spot().x && place.y == 0.2);
    assert_eq!(*game.get::<Control>(), Control::Aim);

    game.gesture(Gesture::PickUp);
    assert_eq!(
        *game.get::<Control>(),
        Control::Place(Area::BehindHeadString)
    );
    game.gesture(Gesture::Press(None));
    game.play(stroke_of(&game));
    game.gesture(Gesture::PickUp);
    assert_eq!(*game.get::<Control>(), Control::Aim);
}
