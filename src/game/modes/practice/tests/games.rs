//! The practice table as an analysis board.

use serde_json::json;

use super::super::coach::CoachPage;
use super::super::edit::Edit;
use super::super::save::PracticeSave;
use super::*;
use crate::files::share_code;
use crate::files::shot::Group;
use crate::files::store::tests::open_fixture;
use crate::game::platform::Language;
use crate::physics::TableName;
use crate::rules::placement::Area;
use crate::rules::{CUE, Game, Playfield, Stage};

/// The stroke pots `first` in the top side pocket. The others lie out of the way.
pub(super) fn lined_up(first: &str, others: &[&str], game: serde_json::Value) -> String {
    let mut balls = vec![
        json!({"id": "cue", "position": [0.0, 0.1]}),
        json!({"id": first, "position": [0.0, 0.4]}),
    ];
    let aside = |(id, x)| json!({"id": id, "position": [0.2 * f64::from(x), -0.3]});
    balls.extend(others.iter().zip(2..).map(aside));
    let stroke = json!({"aim": 90, "speed": 2, "tip": [0, -0.15]});
    json!({"balls": balls, "stroke": stroke, "game": game}).to_string()
}

fn board(first: &str, others: &[&str], state: serde_json::Value) -> TestGame {
    let mut game = table();
    game.set_up(&lined_up(first, others, state));
    game
}

#[test]
fn the_guess_follows_the_balls_until_one_click_settles_the_game() {
    let mut game = board("7", &["8", "9"], json!(null));
    assert!(game.shows("Looks like"));
    assert_eq!(game.situation().game, Game::IN_ORDER);
    game.ask(Edit::Remove("9".into()));
    assert_eq!(game.situation().game, Game::USUAL);
    game.click_on("9-ball");
    assert!(game.shows("9-ball needs the 9 on the table"));
    game.click_on("Free play");
    game.ask(Edit::Add("9".into(), DVec2::X));
    assert_eq!(game.layout().situation(), None);
    game.shoot();
    assert!(game.shows("These are the tracks"));
}

#[test]
fn a_shot_is_judged_and_moves_the_position_on_and_undo_takes_it_back() {
    let mut game = board("12", &["1", "8", "13"], json!(null));
    let open = game.layout();
    game.shoot();
    assert!(game.shows("You potted a stripe and took the stripes"));
    assert_eq!(Group::of(&game.situation()), Group::Stripes);
    game.click_on("Undo");
    assert_eq!(game.layout(), open);

    game.click_on("Solids");
    game.shoot();
    let after = game.situation();
    assert_eq!((after.player, after.in_hand), (1, Some(Area::Anywhere)));
    assert!(game.shows("gives your opponent ball in hand") && game.shows("Their turn"));
}

#[test]
fn a_safety_gives_up_the_turn_whatever_drops() {
    let mut game = board("1", &["2", "8", "13"], json!({"group": "solids"}));
    game.click_on("Safety");
    game.shoot();
    let after = game.situation();
    assert_eq!((after.player, after.layout.get(1)), (1, None));
}

#[test]
fn a_third_foul_ends_the_rack_and_the_table_is_then_free_to_use() {
    let mut game = board("8", &["7", "9"], json!({"fouls": [1, 0]}));
    game.click_on("1");
    assert_eq!(game.situation().fouls, [2, 0]);
    game.shoot();
    assert!(game.shows("Your opponent won the rack"));
    game.ask(Edit::Add("3".into(), DVec2::X));
    assert_eq!(game.situation().stage, Stage::Shot);
}

#[test]
fn a_push_out_leads_to_a_choice_that_a_gamepad_can_make() {
    let mut game = board("8", &["7", "9"], json!(null));
    for button in ["After the break", "Push-out"] {
        game.press_with_gamepad(button);
        game.frames(3);
    }
    game.shoot();
    assert!(game.shows("Their choice"));
    game.press_with_gamepad("Hand the shot back");
    game.frames(3);
    let after = game.situation();
    assert_eq!((after.player, after.stage), (0, Stage::Shot));
}

#[test]
fn the_other_carom_player_has_the_yellow() {
    let mut game = table();
    game.ask(Edit::Table(TableName::Carom.into()));
    game.ask(Edit::Rack(Game::CAROMS));
    game.drag_ball(Face::Cue, DVec2::new(0.0, 0.3));
    let white = game.place_of(Face::Cue);
    game.click_on("Your turn");
    assert!(game.place_of(Face::YellowCue).is_some());
    assert_eq!(
        game.place_of(Face::Colour(crate::rules::Colour::White)),
        white
    );
}

#[test]
fn the_coach_plays_the_group_and_places_the_ball_in_hand() {
    let mut game = board("12", &["1", "8"], json!({"group": "stripes"}));
    game.tap(KeyCode::KeyG);
    for button in ["Solids", "In hand"] {
        game.click_on(button);
    }
    game.wait_while(|game| game.get::<CoachPage>().answer().is_none());
    let answer = game.get::<CoachPage>().answer().flatten().unwrap();
    let place = answer.current().advice.plan.place;
    game.tap(KeyCode::KeyG);
    game.frames(3);
    assert_eq!(game.place_of(Face::Cue), Some(place));
    game.shoot();
    let after = game.situation();
    assert_eq!((after.player, after.layout.get(1)), (0, None));
}

#[test]
fn a_ball_in_hand_behind_the_line_stays_there() {
    let mut game = board("1", &["2"], json!("straight"));
    game.click_on("In hand");
    game.drag_ball(Face::Cue, DVec2::new(0.9, 0.2));
    let place = game.place_of(Face::Cue).unwrap();
    assert!(game.layout().field().is_behind_line(place));
    assert_eq!(game.situation().layout[CUE], place);
}

#[test]
fn a_restart_and_a_code_keep_the_game() {
    let scratch = Scratch::new();
    let mut game = table_in(&scratch);
    game.set_up(&lined_up("7", &["8", "9"], json!("straight+to-30")));
    game.click_on("Your turn");
    game.shoot();
    game.frames(60);
    let played = game.situation();
    assert_eq!(played.scores, [0, 1]);
    let code = share_code::encode(&game.layout().into());
    assert_eq!(table_in(&scratch).situation(), played);
    let mut other = table();
    other.ask(OpenOnPractice(share_code::decode(&code).unwrap()));
    assert_eq!(other.situation(), played);
}

#[test]
fn a_save_with_a_game_opens() {
    let kept: PracticeSave = open_fixture(include_str!(
        "../../../../../tests/fixtures/practice-2-game.json"
    ));
    assert_eq!(kept.layout.situation().unwrap().fouls, [2, 0]);
}

#[test]
fn a_file_whose_game_does_not_fit_opens_with_the_cause() {
    let game = board("12", &["8", "9"], json!("9ball"));
    assert!(game.shows(r#"9-ball has no ball "12""#));
    assert_eq!(game.situation().game, Game::USUAL);
}

#[test]
fn the_bar_has_room_for_every_game_and_choice_in_both_languages() {
    for language in [Language::English, Language::Chinese] {
        for is_small in [true, false] {
            let mut game = TestGame::in_least_room(Mode::Practice, language);
            if !is_small {
                game.resize(Vec2::new(1280.0, 720.0));
            }
            for rules in Game::all() {
                let field = Playfield::standard(rules.about().format.standard_table());
                let rack = Situation::racked(rules, &field, 1, 0);
                let choices = (*rules).about().choices.iter().map(|&it| Stage::Choose(it));
                let push_out = rules.has_push_out().then_some(Stage::MayPushOut);
                for stage in choices.chain([Stage::Break, Stage::Shot]).chain(push_out) {
                    let shown = Situation { stage, ..rack };
                    game.ask(OpenOnPractice::rack(&field, &shown, sample().stroke));
                    let edge = game.get::<Screen>().table_area().right();
                    assert!(game.rightmost_words_above_table() < edge, "{shown:?}");
                }
            }
        }
    }
}
