use bevy::input::gamepad::GamepadButton as Pad;

use super::*;
use crate::calendar::Day;
use crate::files::shot::Shot;
use crate::files::store::tests::{Scratch, fixture};
use crate::game::controls::Control;
use crate::game::platform::{Appearance, Cloth, Language, Launch};
use crate::game::table::Playback;
use crate::game::testing::TestGame;
use crate::game::ui::theme;
use crate::matches::rating::PlayKind;
use crate::matches::solo::SoloRack;
use crate::matches::{Action, SavedMatches};
use crate::opponent::Level;
use crate::physics::Stroke;
use crate::rules::tests::{EIGHT_BALL, stroke};
use crate::training::career::ROOMS;
use crate::training::drill::library::Library;

fn launch(scratch: &Scratch) -> TestGame {
    let mut game = TestGame::launch(Launch::default(), scratch.store());
    game.set_frame_rate(5.0);
    game
}

impl TestGame {
    pub(super) fn open(&mut self, page: HomePage) {
        self.insert_resource(page).insert_resource(Overlay::Menu);
        self.frames(6);
    }

    pub(super) fn press(&mut self, buttons: &[&str]) {
        for words in buttons {
            self.click_on(words);
            self.frames(3);
        }
    }

    fn break_off(&mut self) -> Stroke {
        self.tap(KeyCode::Space);
        self.play(stroke(0.0, 6.0)).stroke
    }

    fn racks_rated(&self) -> u32 {
        self.get::<Saved<Progress>>()
            .standing(PlayKind::Casual)
            .statistics
            .racks
            .tried
    }
}

/// As if the game had been killed when the last rack of the tournament's next match was saved.
fn save_a_won_match(scratch: &Scratch) {
    let store = scratch.store();
    let mut current = store
        .load::<Career>()
        .tournament
        .as_ref()
        .unwrap()
        .next_match()
        .unwrap();
    current.apply(1, Action::ConcedeMatch).unwrap();
    SavedMatches::load(&store).keep(current);
}

#[test]
fn every_page_fits_in_both_languages_for_a_new_player_and_an_old_one() {
    let scratch = Scratch::new();
    scratch.write("career.json", fixture!("career.json"));
    scratch.write("progress.json", fixture!("progress.json"));
    for (language, store) in [Language::English, Language::Chinese]
        .into_iter()
        .flat_map(|it| [(it, default()), (it, scratch.store())])
    {
        let mut game = TestGame::launch(
            Launch {
                language: Some(language),
                ..default()
            },
            store,
        );
        game.insert_resource(crate::game::testing::WindowSize(
            crate::game::ui::LEAST_ROOM,
        ));
        for page in [
            HomePage::Play,
            HomePage::Learn,
            HomePage::Career,
            HomePage::Progress,
            HomePage::PastRacks,
            HomePage::Players,
        ] {
            game.open(page);
            game.assert_readable(&format!("{page:?} in {language:?}"));
            game.assert_fits_handhelds(&format!("{page:?} in {language:?}"));
        }
    }
}

#[test]
fn a_tournament_is_entered_played_in_its_room_and_won_with_a_prize() {
    let scratch = Scratch::new();
    let mut game = launch(&scratch);
    game.open(HomePage::Career);
    game.press(&["Enter the tournament", "Play the match"]);
    assert_eq!(**game.get::<State<Mode>>(), Mode::Match(EIGHT_BALL));
    assert_eq!(game.get::<Appearance>().cloth, Cloth::Moss);
    for is_final in [false, true] {
        drop(game);
        save_a_won_match(&scratch);
        // The second time, the title has long been saved.
        game = launch(&scratch);
        drop(game);
        game = launch(&scratch);
        game.frames(5);
        for words in [
            "You are the champion",
            "The Moss cloth is yours",
            "League Night is now open",
        ] {
            assert_eq!(game.shows(words), is_final);
        }
        assert_eq!(game.shows("·  Final  ·"), is_final);
        game.assert_readable("a tournament's result");
        game.press(&["To the bracket"]);
        assert!(game.shows("Semi-final"));
        game.assert_readable("a bracket");
        assert_eq!(game.shows("On to League Night"), is_final);
    }
    assert!(game.get::<Saved<Career>>().is_open(&ROOMS[1], None));
    game.press(&["Settings", "Picture and sound", "Moss"]);
    game.enter(Mode::Classic);
    assert_eq!(game.get::<Appearance>().cloth, Cloth::Moss);
}

#[test]
fn enter_alone_goes_through_a_tournament() {
    let scratch = Scratch::new();
    let mut game = launch(&scratch);
    game.open(HomePage::Career);
    (0..2).for_each(|_| game.tap(KeyCode::Enter));
    assert_eq!(**game.get::<State<Mode>>(), Mode::Match(EIGHT_BALL));
    drop(game);
    save_a_won_match(&scratch);
    let mut game = launch(&scratch);
    game.frames(5);
    game.tap(KeyCode::Enter);
    game.frames(3);
    assert!(game.shows("Play the match"));
    game.tap(KeyCode::Enter);
    let last = game
        .get::<MatchesInProgress>()
        .of(Slot::Tournament)
        .unwrap();
    assert_eq!((last.terms().race, last.winner()), (2, None));
}

#[test]
fn a_title_does_not_claim_to_open_a_room_that_was_open() {
    let scratch = Scratch::new();
    scratch.write("progress.json", r#"{"version":2,"declared":400}"#);
    let mut game = launch(&scratch);
    game.open(HomePage::Career);
    game.press(&["Corner Bar", "Enter the tournament", "Play the match"]);
    for _ in 0..2 {
        drop(game);
        save_a_won_match(&scratch);
        game = launch(&scratch);
        game.frames(5);
    }
    assert!(game.shows("Next on the ladder: League Night") && !game.shows("open to you"));
}

#[test]
fn a_quick_match_leaves_the_games_own_match_alone_and_abandoning_a_rack_counts() {
    let mut game = launch(&Scratch::new());
    game.open(HomePage::Play);
    game.press(&["8-ball", "Start match"]);
    game.break_off();
    game.open(HomePage::Play);
    game.press(&["Quick match"]);
    let saved = game.get::<MatchesInProgress>();
    let rival = saved.of(Slot::Quick).unwrap().terms().seats[1]
        .level()
        .unwrap();
    assert!(matches!(rival, Level::Styled(rating, _) if rating.0.abs_diff(400) <= 50));
    assert!(
        saved.of(Slot::Friendly(EIGHT_BALL)).unwrap().shot_count() > 0 && game.racks_rated() == 0
    );
    game.open(HomePage::Play);
    game.press(&["New game", "Start match"]);
    assert_eq!(game.racks_rated(), 1);
}

#[test]
fn a_past_rack_is_replayed_reviewed_and_exported_and_the_match_goes_on() {
    let scratch = Scratch::new();
    let mut current = crate::matches::Match::new(Terms::usual(EIGHT_BALL), 1);
    current.play_rack_as(Level::Strong, |_| ());
    let shots = current.shot_count();
    SavedMatches::load(&scratch.store()).keep(current);
    let mut game = launch(&scratch);
    game.enter(Mode::Match(EIGHT_BALL));
    assert!(game.shows("Casual rating"));
    game.press(&["Next rack"]);
    let saved = |game: &TestGame| game.get::<MatchesInProgress>().latest(EIGHT_BALL).cloned();
    let next_rack = saved(&game);
    game.enter(Mode::Classic);

    game.open(HomePage::PastRacks);
    game.press(&["Export"]);
    let file = std::fs::read_dir(scratch.0.join("exports"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap();
    let lines = std::fs::read_to_string(file.path()).unwrap();
    assert_eq!(
        lines
            .lines()
            .filter(|it| Shot::parse(it).unwrap().check().is_ok())
            .count(),
        shots
    );
    game.press(&["Replay"]);
    assert!(game.shows(&format!("1 / {shots}")));
    game.tap(KeyCode::Escape);
    assert!(matches!(game.get(), Control::Place(_)) && !game.get::<Playback>().is_running());

    game.open(HomePage::PastRacks);
    game.press(&["Review"]);
    assert!(game.shows("Shot 1 of"));
    game.press(&["Done", "Past racks"]);
    assert_eq!((saved(&game), game.racks_rated()), (next_rack, 1));
}

#[test]
fn players_are_named_on_the_screens_keyboard_and_keep_their_own_saves() {
    let scratch = Scratch::new();
    let mut game = launch(&scratch);
    game.break_off();
    let shots = |game: &TestGame| game.get::<Saved<SoloRack>>().score.shots;
    game.open(HomePage::Players);
    game.press(&["АБВ", "Я", "н", "姓", "王", "Add as a new player"]);
    assert_eq!(
        (game.get::<Saved<Players>>().name(), shots(&game)),
        ("Ян王", 0)
    );
    drop(game);
    let mut game = launch(&scratch);
    game.open(HomePage::Players);
    assert!(game.shows("Ян王") && shots(&game) == 0);
    game.press(&["Player"]);
    assert_eq!(shots(&game), 1);
}

#[test]
fn a_player_may_change_the_case_of_their_name_but_not_take_anothers() {
    let scratch = Scratch::new();
    scratch.write(
        "players.json",
        r#"{"version":1,"all":[{"number":0,"name":"bo"},{"number":1,"name":"bob"}]}"#,
    );
    let mut game = launch(&scratch);
    game.open(HomePage::Players);
    game.press(&[
        "B",
        "o",
        "Add as a new player",
        "Call me this",
        "B",
        "o",
        "b",
        "Call me this",
    ]);
    assert!(game.shows("already has that name"));
    let names = game.get::<Saved<Players>>().all.iter().map(|it| &it.name);
    assert!(names.eq(["Bo", "bob"]));
}

#[test]
fn a_new_player_is_given_a_drill_for_their_weakest_skill() {
    for (page, words) in [
        (HomePage::Learn, "Your weakest skill"),
        (HomePage::Progress, "Start with the stop shot"),
    ] {
        let mut game = TestGame::new(Mode::Classic);
        game.open(page);
        game.press(&[words]);
        assert!(**game.get::<State<Mode>>() == Mode::Drills && game.shows("Stop shot"));
    }
}

#[test]
fn the_fonts_have_every_key_and_rarer_letters_of_names() {
    let game = TestGame::new(Mode::Classic);
    let letters = keyboard::PAGES
        .iter()
        .flat_map(|it| it.1.chars())
        .chain("ễșҚ婧張龍".chars());
    for letter in letters.flat_map(|it| it.to_uppercase().chain([it])) {
        let has_glyph = |fonts: &mut egui::epaint::FontsView| {
            fonts.has_glyph(&theme::regular(theme::BODY), letter)
        };
        assert!(game.get::<Screen>().ctx().fonts_mut(has_glyph), "{letter}");
    }
}

#[test]
fn a_gamepad_alone_enters_a_tournament_and_types_a_name() {
    let mut game = launch(&Scratch::new());
    game.tap_pad(Pad::Start);
    for words in [
        "Player",
        "B",
        "o",
        "Call me this",
        "Career",
        "Enter the tournament",
        "Play the match",
    ] {
        game.press_with_gamepad(words);
    }
    assert_eq!(game.get::<Saved<Players>>().name(), "Bo");
    assert_eq!(**game.get::<State<Mode>>(), Mode::Match(EIGHT_BALL));
}

#[test]
fn the_daily_rack_and_the_drill_for_each_weakness_open() {
    let mut game = launch(&Scratch::new());
    let before = Day::today();
    game.open(HomePage::Play);
    game.press(&["Daily rack"]);
    let rack = game.get::<Saved<SoloRack>>();
    assert!(
        [before, Day::today()]
            .into_iter()
            .any(|day| rack.is_daily_rack_of(day))
    );

    use crate::matches::rating::Weakness::*;
    for id in [LongPots, Cuts, Position, Safeties, Breaks].map(|it| it.drill()) {
        let drills = Library::load(&Default::default()).drills;
        let name = &drills.iter().find(|it| it.0 == id).unwrap().1.task;
        Entrance::Drill(id).go(Mode::Drills, &mut game.world_mut().commands());
        game.world_mut().flush();
        game.frames(5);
        assert!(
            game.shows(&game.get::<Text>().named(name, Vec::new()).unwrap()),
            "{id}"
        );
    }
}

#[test]
fn the_first_page_leads_to_the_next_lesson_or_round_the_puzzle_and_the_practice_table() {
    let scratch = Scratch::new();
    let learnt =
        r#"{"version":1,"drills":{"lesson-ghost-ball":[{"score":3,"help":HELP,"time":0}]}}"#;
    let help = serde_json::to_string(&crate::matches::Help::NONE).unwrap();
    scratch.write("drill-history.json", learnt.replace("HELP", &help));
    let mut game = launch(&scratch);
    for (button, mode, words) in [
        ("2. The stop shot", Mode::Drills, "Hit the ball full"),
        ("Daily puzzle", Mode::Puzzles, "Streak"),
        ("Practice table", Mode::Practice, "Play on from here"),
    ] {
        game.open(HomePage::Play);
        game.press(&[button]);
        assert!(**game.get::<State<Mode>>() == mode && game.shows(words));
    }
    game.open(HomePage::Career);
    game.press(&["Enter the tournament", "Play", "Corner Bar"]);
    assert_eq!(**game.get::<State<Mode>>(), Mode::Match(EIGHT_BALL));
}
