//! The question of how well one plays, and what the answer sets.

use super::*;
use crate::files::store::tests::{Scratch, fixture};
use crate::game::modes::AsksSkill;
use crate::game::platform::{Language, Launch};
use crate::game::testing::TestGame;
use crate::matches::Match;
use crate::matches::rating::PlayKind;
use crate::opponent::Level;
use crate::skill::Rating;

const QUESTION: &str = "How well do you play pool?";

fn asking(scratch: &Scratch) -> TestGame {
    let mut game = TestGame::launch(Launch::default(), scratch.store());
    game.insert_resource(AsksSkill);
    game.frames(3);
    game
}

fn rival(game: &TestGame, slot: Slot) -> Level {
    let saved: &Match = game.get::<MatchesInProgress>().of(slot).unwrap();
    saved.terms().seats[1].level().unwrap()
}

#[test]
fn it_is_asked_once_and_not_before_classic_and_the_answer_sets_every_start() {
    let scratch = Scratch::new();
    let mut game = asking(&scratch);
    game.open(HomePage::Play);
    assert!(!game.shows(QUESTION));
    game.open(HomePage::Career);
    game.press_with_gamepad("I am a good league player");
    game.frames(3);

    let mut game = asking(&scratch);
    game.open(HomePage::Career);
    assert!(game.shows("Firecracker") && game.shows("Enter the tournament"));
    game.press(&["The Open"]);
    assert!(game.shows("To play here"));
    let start = game.get::<Saved<Progress>>().standing(PlayKind::Real);
    let ratings = [
        start.estimate.rating(),
        game.get::<Settings>().coached_rating(),
        game.get::<Saved<PuzzleRecord>>().level,
    ];
    assert_eq!(ratings, [Rating(500); 3]);
}

#[test]
fn enter_answers_it_and_does_not_close_it() {
    let mut game = asking(&Scratch::new());
    game.open(HomePage::Career);
    game.tap(KeyCode::Enter);
    assert!(game.shows("Enter the tournament"));
    assert_eq!(game.get::<Saved<Progress>>().declared(), Some(Rating(200)));
}

#[test]
fn the_opponent_and_the_coach_follow_the_rating_unless_they_are_set_by_hand() {
    let (mut game, slot) = (asking(&Scratch::new()), Slot::Friendly(Game::USUAL));
    game.enter(Mode::Match(Game::USUAL));
    game.press(&["I play now and then", "Start match"]);
    assert_eq!(rival(&game, slot), Level::Rated(Rating(300)));
    let mut lost = game.get::<MatchesInProgress>().of(slot).unwrap().clone();
    lost.play_rack_as(Level::Strong, |_| ());
    let mut progress = game.get_mut::<Saved<Progress>>();
    progress.update(move |progress| progress.count(&lost, PlayKind::Casual));
    let rating = progress.rating(PlayKind::Casual).unwrap();
    assert_ne!(rating, Rating(300));

    for (buttons, expected) in [
        (&["New game", "Start match"][..], Level::Rated(rating)),
        (&["New game", "Pro", "Start match"], Level::Pro),
        (&["New game", "Start match"], Level::Pro),
    ] {
        game.open(HomePage::Play);
        game.press(buttons);
        assert_eq!(rival(&game, slot), expected);
    }
    assert_eq!(game.get::<Settings>().coached_rating(), rating);
    game.get_mut::<Settings>().skill = Some(Rating(800));
    game.frames(2);
    assert_eq!(game.get::<Settings>().coached_rating(), Rating(800));
}

#[test]
fn a_quick_match_waits_for_the_answer() {
    let mut game = asking(&Scratch::new());
    game.open(HomePage::Play);
    game.press(&["Quick match", "I play in tournaments"]);
    assert!(rival(&game, Slot::Quick).rating().0.abs_diff(650) <= 35);
}

#[test]
fn a_player_with_a_rating_or_an_answer_on_file_is_not_asked() {
    for saved in [fixture!("progress.json"), fixture!("progress-2.json")] {
        let scratch = Scratch::new();
        scratch.write("progress.json", saved);
        let mut game = asking(&scratch);
        game.open(HomePage::Learn);
        assert!(game.shows("Daily puzzle"));
    }
}

#[test]
fn the_question_fits_in_both_languages() {
    for language in [Language::English, Language::Chinese] {
        let mut game = TestGame::in_least_room(Mode::Match(Game::USUAL), language);
        game.insert_resource(AsksSkill);
        game.frames(5);
        game.assert_readable("the question before a match");
        game.assert_fits_handhelds("the question before a match");
        game.tap(KeyCode::Enter);
        game.frames(5);
        assert!(game.get::<Settings>().own_rating.is_some());
        game.assert_readable("a new match at one's own level");
    }
}
