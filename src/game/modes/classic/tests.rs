use bevy::math::{DVec2, DVec3};
use bevy::prelude::*;

use super::Classic;
use super::lessons::{LESSONS, Lessons};
use crate::files::store::tests::{Scratch, open_fixture};
use crate::game::controls::{Control, Prompt, speed_of_share};
use crate::game::mode::Mode;
use crate::game::platform::{Language, Launch, Settings, StrokeStyle};
use crate::game::table::{Face, Playback, TableInPlay, Velocity};
use crate::game::testing::{TestGame, Words};
use crate::game::ui::Screen;
use crate::matches::solo::{Records, Score};
use crate::matches::{Aids, Help};
use crate::physics::{self, Ball, EventKind, Stroke};
use crate::rules::Playfield;
use crate::rules::placement::Area;
use crate::rules::tests::stroke;

const BYSTANDER: [f64; 2] = [0.8, -0.2];
const AT_SIDE_POCKET: Stroke = Stroke {
    aim: 90.0,
    speed: 1.2,
    tip: DVec2::new(0.0, -0.3),
    elevation: 0.0,
};

fn score(game: &TestGame) -> Score {
    game.get::<Classic>().rack.score
}

fn pot(game: &mut TestGame, others: &[[f64; 2]]) {
    game.lay_out([0.0, 0.1], &[&[[0.0, 0.3]], others].concat());
    game.play(AT_SIDE_POCKET);
    game.frames(3);
}

#[test]
fn a_seed_gives_its_own_rack_of_fifteen_with_the_cue_ball_in_hand() {
    let rack = |seed| {
        let launch = Launch {
            seed: Some(seed),
            ..default()
        };
        let mut game = TestGame::launch(launch, default());
        assert_eq!(
            *game.get::<Control>(),
            Control::Place(Area::BehindHeadString)
        );
        game.balls()
    };
    assert_eq!(rack(7).iter().filter(|it| it.0 == Face::Plain).count(), 15);
    assert_eq!(rack(7), rack(7));
    assert_ne!(rack(7), rack(8));
}

#[test]
fn pots_in_a_row_are_announced_from_two_and_a_miss_ends_them() {
    for (language, words) in [
        (Language::English, "2 in a row"),
        (Language::Chinese, "2 连杆"),
    ] {
        let launch = Launch {
            language: Some(language),
            ..default()
        };
        let mut game = TestGame::launch(launch, default());
        pot(&mut game, &[BYSTANDER]);
        assert!(!game.shows(&words.replace('2', "1")));
        pot(&mut game, &[BYSTANDER]);
        assert!(game.shows(words));
        game.play(stroke(0.0, 0.3));
        game.frames(60);
        assert!(!game.shows(words));
        assert_eq!(
            score(&game),
            Score {
                shots: 3,
                combo: 0,
                best_combo: 2
            }
        );
    }
}

#[test]
fn after_a_scratch_with_full_spin_the_cue_ball_returns_at_rest_in_half_a_second() {
    let mut game = TestGame::new(Mode::Classic);
    let head_spot = game.get::<TableInPlay>().table.head_spot();
    for blocker in [BYSTANDER, head_spot.into()] {
        pot(&mut game, &[BYSTANDER]);
        game.lay_out([0.0, 0.3], &[blocker]);
        game.play(Stroke {
            tip: DVec2::new(0.35, 0.35),
            ..AT_SIDE_POCKET
        });
        assert_eq!((game.balls().len(), score(&game).combo), (1, 0));
        let frames = game.run_until(|game| *game.get::<Control>() == Control::Aim);
        assert!((15..=16).contains(&frames));

        let (face, ball) = game.balls()[0];
        assert_eq!(
            (face, ball.velocity, ball.spin),
            (Face::Cue, DVec3::ZERO, DVec3::ZERO)
        );
        let away = ball.position.truncate().distance(head_spot) / ball.radius;
        assert!(if blocker == BYSTANDER {
            away == 0.0
        } else {
            (2.0..2.1).contains(&away)
        });
    }
}

#[test]
fn a_ball_off_the_table_is_a_scratch_and_is_spotted() {
    let mut game = TestGame::new(Mode::Classic);
    let Playfield {
        table, equipment, ..
    } = game.get::<TableInPlay>().0.clone();
    let jump = Stroke {
        speed: 8.0,
        elevation: 40.0,
        ..default()
    };
    pot(&mut game, &[BYSTANDER]);
    game.lay_out([0.7, 0.1], &[BYSTANDER]);
    assert!(
        game.play(jump)
            .outcome
            .events
            .iter()
            .any(|it| it.kind == EventKind::OffTable)
    );
    game.run_until(|game| *game.get::<Control>() == Control::Aim);
    assert_eq!(game.balls()[0].1, Ball::at(table.head_spot(), &equipment));
    assert_eq!(score(&game).combo, 0);

    game.lay_out([-0.5, 0.0], &[[0.8, 0.2]]);
    let mut balls = game.world_mut().query::<(&Face, &mut Velocity)>();
    for (_, mut velocity) in balls
        .iter_mut(game.world_mut())
        .filter(|it| *it.0 == Face::Plain)
    {
        velocity.0 = DVec3::new(2.0, 0.0, 2.0);
    }
    game.play(stroke(0.0, 0.2));
    game.run_until(|game| *game.get::<Control>() == Control::Aim);
    assert_eq!(
        game.balls()[1],
        (Face::Plain, Ball::at(table.foot_spot(), &equipment))
    );
}

#[test]
fn a_ball_fired_at_a_pocket_is_in_play_or_down_and_a_rattle_does_not_score() {
    let mut game = TestGame::new(Mode::Classic);
    game.set_frame_rate(4.0);
    let (mut dropped, mut rattled) = (0, 0);
    for pocket in game.get::<TableInPlay>().table.pockets.clone() {
        let inward = (pocket.mouth - pocket.centre).normalize();
        for (degrees, aside) in (-40..=40)
            .step_by(10)
            .flat_map(|it| [(it, 0.0), (it, 0.04)])
        {
            let back = DVec2::from_angle(f64::from(degrees).to_radians()).rotate(inward);
            let object = pocket.mouth + back * 0.35;
            let line = (pocket.mouth + inward.perp() * aside - object).normalize();
            game.lay_out((object - line * 0.08).into(), &[object.into()]);
            let (aim, speed) = (line.to_angle().to_degrees(), speed_of_share(1.0));
            let events = game
                .play(Stroke {
                    aim,
                    speed,
                    ..default()
                })
                .outcome
                .events;
            game.frames(3);

            let drops = |it: &&physics::Event| matches!(it.kind, EventKind::Pocket(_));
            let downs: Vec<_> = events
                .iter()
                .filter(drops)
                .map(|it| it.after[0].0)
                .collect();
            let times_down = downs.iter().filter(|&&ball| ball == 1).count();
            assert_eq!(game.balls().len() - 1 + times_down, 1);
            assert_eq!(score(&game).combo > 0, downs == [1]);
            *(if times_down == 1 {
                &mut dropped
            } else {
                &mut rattled
            }) += 1;
        }
    }
    assert!(dropped > 10 && rattled > 10, "{dropped} and {rattled}");
}

#[test]
fn clearing_the_table_shows_a_summary_keeps_records_and_offers_a_new_rack() {
    let scratch = Scratch::new();
    let mut game = TestGame::launch(default(), scratch.store());
    pot(&mut game, &[BYSTANDER]);
    pot(&mut game, &[]);
    assert!(game.shows("Table cleared"));
    let bests = scratch
        .store()
        .load::<Records>()
        .with(Some(Help::default()));
    assert_eq!(
        (bests.racks_cleared, bests.fewest_shots, bests.best_combo),
        (1, Some(2), 2)
    );
    assert_eq!(
        std::fs::read_dir(scratch.0.join("racks")).unwrap().count(),
        1
    );

    game.tap(KeyCode::Enter);
    assert_eq!((game.balls().len(), score(&game)), (16, Score::default()));
}

#[test]
fn a_shot_counts_from_the_strike_however_the_player_leaves() {
    let scratch = Scratch::new();
    let mut game = TestGame::launch(default(), scratch.store());
    game.strike(stroke(0.0, 6.0));
    assert!(game.get::<Playback>().is_running());
    let mut resumed = TestGame::launch(default(), scratch.store());
    let mut returned = TestGame::launch(default(), scratch.store());
    game.finish_shot();
    game.frames(20);
    assert_eq!(
        (resumed.balls(), score(&resumed)),
        (game.balls(), score(&game))
    );
    assert_eq!(*resumed.get::<Control>(), Control::Aim);
    returned.strike(AT_SIDE_POCKET);
    returned.enter(Mode::Lab);
    returned.enter(Mode::Classic);
    assert_eq!(score(&returned).shots, 2);
    let seeded = TestGame::launch(
        Launch {
            seed: Some(1),
            ..default()
        },
        scratch.store(),
    );
    assert_eq!(score(&seeded).shots, 0);
}

#[test]
fn a_damaged_save_is_reported_and_a_new_rack_is_set() {
    let scratch = Scratch::new();
    scratch.write(
        "classic.json",
        r#"{"version":1,"cue_ball":[0,0],"balls":[[0.01,0]]}"#,
    );
    let mut game = TestGame::launch(default(), scratch.store());
    assert!(game.shows("inside another"));
    assert_eq!(game.balls().len(), 16);
}

#[test]
fn the_first_rack_teaches_each_control_once() {
    let scratch = Scratch::new();
    let mut game = TestGame::launch(default(), scratch.store());
    game.tap(KeyCode::Space);
    assert!(game.shows("Break hard"));
    pot(&mut game, &[BYSTANDER]);
    let resumed = TestGame::launch(default(), scratch.store());
    assert!(resumed.shows("until the gold line") && !resumed.shows("Break hard"));
}

#[test]
fn lessons_from_the_first_release_open() {
    let lessons: Lessons = open_fixture(include_str!("../../../../tests/fixtures/lessons.json"));
    assert_eq!(lessons.learned, 4);
}

#[test]
fn a_record_is_marked_with_aids_that_were_only_glanced_at() {
    let scratch = Scratch::new();
    let mut game = TestGame::launch(default(), scratch.store());
    game.tap(KeyCode::Space);
    for aids in [Aids::FullPath, Aids::None] {
        game.get_mut::<Settings>().aids = aids;
        game.frames(2);
    }
    pot(&mut game, &[]);
    assert!(game.shows("FULL PATH"));
    assert_eq!(
        scratch.store().load::<Records>().bests[0]
            .help
            .unwrap()
            .aids,
        Aids::FullPath
    );
}

#[test]
fn the_swinging_bar_is_taught_only_to_one_who_uses_it() {
    let mut game = TestGame::new(Mode::Classic);
    game.tap(KeyCode::Space);
    for stroke in [
        StrokeStyle::ByHand,
        StrokeStyle::Swing,
        StrokeStyle::PullBack,
    ] {
        game.get_mut::<Settings>().stroke = stroke;
        game.frames(3);
        assert_eq!(game.shows("power peaks"), stroke == StrokeStyle::Swing);
    }
}

#[test]
fn every_lesson_is_in_the_dock_and_off_the_table() {
    for language in [Language::English, Language::Chinese] {
        let mut game = TestGame::in_least_room(Mode::Classic, language);
        for lesson in 0..LESSONS.len() {
            game.lay_out([0.0, 0.0], &[[0.5, 0.0]]);
            game.get_mut::<Prompt>().miss_explanation = None;
            game.frames(3);
            let (screen, words) = (game.get::<Screen>(), &game.get::<Words>().0);
            let taught = game.get::<Prompt>().lesson.as_ref().expect("a lesson");
            assert!(words.iter().all(|it| !screen.table_area().intersects(it.1)));
            game.assert_readable(&format!("{lesson} in {language:?}"));
            assert!(game.shows(taught));
            game.play(Stroke {
                aim: 180.0,
                speed: 0.3,
                tip: DVec2::ZERO,
                elevation: 0.0,
            });
        }
    }
}
