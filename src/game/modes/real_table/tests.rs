use bevy::prelude::*;
use bevy_egui::egui;

use super::print_order::PrintOrder;
use super::*;
use crate::files::store::tests::Scratch;
use crate::game::mode::Mode;
use crate::game::modes::HomePage;
use crate::game::platform::Language;
use crate::game::testing::{TestGame, Words};
use crate::game::ui::Screen;
use crate::matches::rating::Progress;
use crate::training::real_table::Outcome;

fn wait_for_card(game: &mut TestGame) {
    game.frames(3);
    game.wait_while(|game| {
        let playing = game.get::<RealTable>().playing.as_ref().unwrap();
        let standing = playing.course.standing(&playing.round.tries);
        (game
            .get::<Cards>()
            .get(&playing.course.stations[standing.station], standing.level))
        .is_none()
    });
}

fn take(game: &mut TestGame, exercise: Exercise) {
    game.post(ToRealTable::Exercise(exercise));
    wait_for_card(game);
}

fn press(game: &mut TestGame, words: &str) {
    game.click_on(words);
    wait_for_card(game);
}

fn record(game: &TestGame) -> &RealRecord {
    game.get::<Saved<RealRecord>>()
}

#[test]
fn a_drill_is_taken_to_the_table_scored_there_and_resumed_after_a_kill() {
    let scratch = Scratch::new();
    let mut game = TestGame::launch(default(), scratch.store());
    crate::game::modes::Entrance::Drill("draw").go(Mode::Drills, &mut game.world_mut().commands());
    game.world_mut().flush();
    game.frames(5);
    press(&mut game, "Take to a real table");
    assert!(game.shows("Level 1/5") && game.shows("of draw") && game.shows(" along, "));
    press(&mut game, "Made");
    game.tap(KeyCode::KeyM);
    wait_for_card(&mut game);
    assert!(game.shows("Level 3/5"));
    press(&mut game, "Too long");
    press(&mut game, "Missed");
    press(&mut game, "Undo");
    assert!(game.shows("Level 2/5"));
    drop(game);

    let mut game = TestGame::launch(default(), scratch.store());
    wait_for_card(&mut game);
    assert!(game.shows("Level 2/5"));
    let outcomes = Vec::from_iter(
        record(&game)
            .rounds()
            .flat_map(|it| &it.tries)
            .map(|it| it.outcome),
    );
    assert_eq!(outcomes, [Outcome::Made, Outcome::Made, Outcome::Long]);
    for tries in 4..=10 {
        game.tap_pad(GamepadButton::South);
        wait_for_card(&mut game);
        let round = record(&game).rounds().next().unwrap();
        assert_eq!(round.tries.len(), tries);
    }
    assert!(game.shows("Score 32 of 40"));
    assert!(!scratch.0.join("drill-history.json").exists());
    assert!(game.get::<Saved<Progress>>().is_unknown());
}

#[test]
fn the_test_gives_a_rating_remakes_the_plan_and_tunes_only_the_practice_coach() {
    let mut game = TestGame::new(Mode::Practice);
    game.insert_resource(HomePage::Learn)
        .insert_resource(Overlay::Menu);
    game.frames(5);
    game.click_on("This week");
    game.frames(5);
    press(&mut game, "Placement test");
    for index in 0..48 {
        press(
            &mut game,
            if index < 12 || index % 3 == 0 {
                "Missed"
            } else {
                "Made"
            },
        );
    }
    assert!(game.shows("Rating "));
    game.click_on("Done");
    assert!(game.shows("✓ Done") && game.shows("Long pots: your weakest skill"));
    let settings = game.get::<Settings>();
    assert!(settings.coached_in_practice().1.long_pots < -50.0);
    assert_eq!(
        settings.coached_rating(),
        Settings::default().coached_rating()
    );
    game.click_on("Setup");
    game.post(Request::TuneCoach(false));
    game.frames(2);
    assert_eq!(game.get::<Settings>().real_player, None);
    game.tap(KeyCode::Escape);
    assert_eq!(*game.get::<Overlay>(), Overlay::Menu);
}

#[test]
fn a_match_is_noted_and_deleted() {
    let mut game = TestGame::new(Mode::Classic);
    game.post(ToRealTable::Drills);
    game.frames(5);
    game.click_on("Scores");
    game.click_on("Note a match");
    game.click(game.first_place_of_words("+"));
    game.click_on("+");
    game.click_on("Save");
    assert!(game.shows("Won 1–0") && game.shows("(450)"));
    game.click_on("Delete");
    assert_eq!(record(&game).matches().count(), 1);
    game.click_on("Press again to delete");
    assert_eq!(record(&game).matches().count(), 0);
}

#[test]
fn a_position_is_printed_and_no_sheet_is_replaced() {
    let scratch = Scratch::new();
    let launch = Launch {
        mode: Some(Mode::Practice),
        ..default()
    };
    let mut game = TestGame::launch(launch, scratch.store());
    press(&mut game, "Take to a real table, or print");
    for ending in ["", "-2"] {
        game.click_on("PDF");
        game.wait_while(|game| game.world().contains_resource::<PrintOrder>());
        let name = format!("sheets/position-{}{ending}.pdf", Day::today());
        assert!(
            std::fs::read(scratch.0.join(name))
                .unwrap()
                .starts_with(b"%PDF")
        );
    }
    game.click_on("Back");
    assert_eq!(*game.get::<Overlay>(), Overlay::Closed);
}

/// Lists scroll, so words may be below their foot, but never past a side or over each other.
fn assert_fits(game: &TestGame, screen: &str) {
    let window = game.get::<Screen>().ctx().content_rect();
    let seen = game
        .get::<Words>()
        .0
        .iter()
        .map(|it| (&it.0, it.1, it.1.intersect(it.2)));
    // The mode's button for replays lies under the page.
    let replay = tr!(game.get::<Text>(), "past-replay");
    let seen = seen.filter(|it| *it.0 != replay);
    let seen = Vec::from_iter(seen.filter(|it| it.1.is_positive() && it.2.is_positive()));
    for (index, &(words, whole, shown)) in seen.iter().enumerate() {
        assert!(
            window.contains_rect(shown) && whole.width() < shown.width() + 1.0,
            "{screen}: {words:?} is cut off"
        );
        let overlaps =
            |other: &&(&String, _, egui::Rect)| shown.intersect(other.2).shrink(1.0).is_positive();
        assert_eq!(
            seen[..index].iter().find(overlaps).map(|it| it.0),
            None,
            "{screen}: {words:?}"
        );
    }
}

#[test]
fn every_page_fits_a_phone_either_way_up_in_both_languages() {
    for language in [Language::English, Language::Chinese] {
        let mut game = TestGame::in_least_room(Mode::Classic, language);
        for size in [[390.0, 844.0], [844.0, 390.0], [995.0, 560.0]] {
            game.post(ToRealTable::Week);
            game.resize(size.into());
            for page in [
                Page::Week,
                Page::Drills,
                Page::Scores,
                Page::NoteMatch,
                Page::Setup,
            ] {
                game.post(Request::Turn(page));
                game.frames(5);
                assert_fits(&game, &format!("{page:?} at {size:?} in {language:?}"));
            }
            for id in ["draw", "kick"] {
                take(&mut game, Exercise::Drill(id.into()));
                assert_fits(&game, &format!("{id} at {size:?} in {language:?}"));
            }
        }
    }
}
