use super::super::coach::CoachPage;
use super::*;
use crate::game::platform::Language;
use crate::physics::Phase;
use crate::training::drill::library::Library;

const TWO_BALLS: &str = r#"{
    "balls": [
        {"id": "cue", "position": [0.3, 0.0]},
        {"id": "1", "position": [0.85, 0.35]},
        {"id": "2", "position": [0.0, -0.4]}
    ],
    "stroke": {"aim": 31.3, "speed": 1.5}
}"#;

fn await_answer(game: &mut TestGame) {
    game.wait_while(|game| game.get::<CoachPage>().answer().is_none());
}

fn is_potted(shot: &ShotFinished, ball: usize) -> bool {
    let last = shot.outcome.motion_at(ball, shot.outcome.duration);
    matches!(last.phase, Phase::Pocketed(_))
}

#[test]
fn the_coach_sets_up_a_pot_that_stops_in_the_zone_that_was_asked_for() {
    let mut game = table();
    game.set_up(TWO_BALLS);
    game.tap(KeyCode::KeyG);
    let zone = DVec2::new(0.45, 0.1);
    game.click(game.get::<Screen>().point(zone));
    await_answer(&mut game);
    assert!(game.shows("stop in the zone") && game.shows("Pot and position"));
    game.tap(KeyCode::KeyG);
    assert!(is_potted(&game.shoot(), 1));
    assert!(game.place_of(Face::Cue).unwrap().distance(zone) < 0.17);
}

#[test]
fn the_plain_hint_fits_in_both_languages_and_pots() {
    for language in [Language::English, Language::Chinese] {
        let mut game = TestGame::in_least_room(Mode::Practice, language);
        game.set_up(TWO_BALLS);
        game.tap(KeyCode::KeyG);
        await_answer(&mut game);
        game.assert_readable("the coach's page");
        game.assert_fits_handhelds("the coach's page");
        for key in [KeyCode::KeyG, KeyCode::Space] {
            game.tap(key);
        }
        let shot = game.finish_shot();
        assert!(is_potted(&shot, 1) || is_potted(&shot, 2));
    }
}

#[test]
fn a_layout_is_saved_as_a_drill_that_the_list_reads() {
    let scratch = Scratch::new();
    let mut game = table_in(&scratch);
    game.set_up(TWO_BALLS);
    for words in ["Files…", "Save as drill"] {
        game.click_on(words);
    }
    let library = Library::load(&scratch.store());
    let (id, drill) = library.drills.last().unwrap();
    assert!(id.ends_with(".toml") && library.refused.is_empty());
    assert_eq!(drill.levels[0].numbers, [0, 1, 2]);
    assert_eq!(drill.levels[0].goal.hit, Some(1));
}
