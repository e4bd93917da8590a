//! Every mode's screens, in both languages, in the least room that a window can leave.

use super::Overlay;
use super::screen::LEAST_ROOM;
use crate::files::store::Store;
use crate::game::Language;
use crate::game::prelude::*;
use crate::game::testing::{Room, TestGame, Words};

fn in_least_room(mode: Mode, language: Language) -> TestGame {
    let launch = Launch {
        mode: Some(mode),
        seed: Some(1),
        language: Some(language),
        ..default()
    };
    let mut game = TestGame::launch(launch, Store::default());
    game.insert_resource(Room(LEAST_ROOM));
    game.frames(10);
    game
}

fn for_each_opening(mut check: impl FnMut(&mut TestGame, String)) {
    for language in [Language::English, Language::Chinese] {
        for mode in Mode::all() {
            check(
                &mut in_least_room(mode, language),
                format!("{mode:?} in {language:?}"),
            );
        }
    }
}

/// Closes the dialog that a mode opens with, if any.
fn begin(game: &mut TestGame) {
    game.tap(KeyCode::Enter);
    game.frames(10);
}

fn assert_readable(game: &TestGame, screen: &str) {
    let window = game.get::<Screen>().ctx().content_rect();
    for (words, place, clip) in game.get::<Words>().0.iter().filter(|it| it.1.is_positive()) {
        let whole = clip.intersect(window).expand(1.0).contains_rect(*place);
        assert!(whole, "{screen}: {words:?} is cut off");
        let is_key = words.contains('-')
            && words
                .bytes()
                .all(|it| it == b'-' || it.is_ascii_lowercase());
        assert!(!is_key, "{screen}: {words:?} is not translated");
    }
}

#[test]
fn no_words_are_cut_off_or_run_into_others() {
    for_each_opening(|game, screen| {
        begin(game);
        assert_readable(game, &screen);
        let words = &game.get::<Words>().0;
        for (index, (one, place, _)) in words.iter().enumerate() {
            for (other, other_place, _) in &words[..index] {
                let apart = !place.intersect(*other_place).shrink(1.0).is_positive();
                assert!(apart, "{screen}: {one:?} runs into {other:?}");
            }
        }
    });
}

#[test]
fn the_menu_the_help_and_the_settings_fit() {
    for_each_opening(|game, screen| {
        begin(game);
        for page in [Overlay::Menu, Overlay::Help, Overlay::Settings] {
            game.insert_resource(page);
            game.frames(10);
            assert_readable(game, &format!("{page:?} over {screen}"));
        }
    });
}

#[test]
fn no_lesson_hides_a_pocket() {
    for language in [Language::English, Language::Chinese] {
        let mut game = in_least_room(Mode::Classic, language);
        for lesson in 0..6 {
            game.lay_out([0.0, 0.0], &[[0.5, 0.0]]);
            game.frames(3);
            let (screen, words) = (game.get::<Screen>(), &game.get::<Words>().0);
            let mut over_table =
                (words.iter()).filter(|it| screen.table_area().contains_rect(it.1));
            let (_, place, _) = over_table.next().expect("a lesson");
            for pocket in &game.get::<Venue>().table.pockets {
                let gap = place
                    .expand(12.0)
                    .distance_to_pos(screen.point(pocket.centre));
                assert!(
                    gap > screen.length(pocket.radius),
                    "{lesson} in {language:?}"
                );
            }
            game.play(Stroke {
                aim: 180.0,
                speed: 0.3,
                tip: DVec2::ZERO,
                elevation: 0.0,
            });
        }
    }
}

#[test]
fn the_help_lists_the_controls_of_the_mode() {
    let helps = |mode, words| {
        let mut game = TestGame::new(mode);
        game.tap(KeyCode::F1);
        game.shows(words)
    };
    assert!(helps(Mode::EightBall, "G, then G again") && !helps(Mode::Classic, "G, then G again"));
    assert!(helps(Mode::Practice, "Drag on the cloth") && !helps(Mode::Practice, "Hold Space"));
    assert!(helps(Mode::Lab, "Start or pause") && !helps(Mode::Lab, "Fine aim"));
}
