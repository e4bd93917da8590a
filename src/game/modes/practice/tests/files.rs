use std::fs;

use bevy::math::DVec2;
use bevy::prelude::*;
use bevy_egui::egui;

use super::super::exchange::Exchange;
use super::*;
use crate::files::share_code;
use crate::files::store::tests::{as_windows_saves, mutations, open_fixture};
use crate::game::mode::Mode;
use crate::game::platform::{Language, Launch};
use crate::game::table::TableInPlay;
use crate::game::testing::TestGame;
use crate::game::ui::Text;
use crate::game::view::predict;

const CODE: &str = include_str!("../../../../../tests/fixtures/layout.code");

pub(super) fn drop_file(game: &mut TestGame, path_buf: std::path::PathBuf) {
    let window = Entity::PLACEHOLDER;
    game.ask(FileDragAndDrop::DroppedFile { window, path_buf });
}

#[test]
fn a_file_opens_from_the_command_line_as_windows_editors_save_it() {
    for bytes in as_windows_saves(SAMPLE) {
        let scratch = Scratch::new();
        let launch = Launch {
            mode: Some(Mode::Practice),
            file: Some(scratch.write("mine.json", bytes)),
            ..default()
        };
        let mut game = TestGame::launch(launch, scratch.store());
        assert_eq!(game.scene(), (sample().balls().to_vec(), sample().stroke));
    }
}

#[test]
fn a_file_dropped_on_another_mode_opens_on_the_practice_table() {
    let (scratch, mut game) = (Scratch::new(), TestGame::new(Mode::Classic));
    drop_file(&mut game, scratch.write("bad.json", "{"));
    assert_eq!(**game.get::<State<Mode>>(), Mode::Classic);
    drop_file(&mut game, scratch.write("two.jsonl", SAMPLE.repeat(2)));
    assert_eq!(game.scene(), (sample().balls().to_vec(), sample().stroke));
    assert!(game.shows("the first of the shots in two.jsonl"));
}

#[test]
fn a_damaged_file_or_code_names_its_cause_and_leaves_the_table() {
    let (scratch, mut game) = (Scratch::new(), table());
    let before = game.scene();
    let crowd: Vec<_> = (0..70)
        .map(|id| format!(r#"{{"id":"b{id}","position":[0,0]}}"#))
        .collect();
    for (contents, cause) in [
        (String::new(), "it is empty"),
        (SAMPLE[..60].into(), "bad JSON"),
        (SAMPLE.replace("speed", "sped"), "sped"),
        (SAMPLE.replace("0.55, 0.2", "-0.2, -0.19"), "overlaps"),
        (SAMPLE.replace("-0.4]", "-0.95]"), "past the limit"),
        (SAMPLE.replace("n\": 1", "n\": 3"), "not version 3"),
        (format!(r#"{{"balls":[{}]}}"#, crowd.join(",")), "at most"),
    ] {
        drop_file(&mut game, scratch.write("shot.json", contents));
        assert!(game.shows(cause), "{cause}");
    }
    drop_file(&mut game, scratch.0.join("gone.json"));
    assert!(game.shows("gone.json was not opened"));

    let overlapping = Shot::parse(&SAMPLE.replace("-0.1, 0.35", "0.55, 0.21")).unwrap();
    for (code, cause) in [
        ("hello".into(), "no shot code"),
        (CODE[..40].into(), "cut short"),
        (CODE.replacen('1', "2", 1), "newer"),
        (share_code::encode(&overlapping), "\"9\" overlaps"),
    ] {
        game.ask(Exchange::Paste(Some(code)));
        assert!(game.shows(cause), "{cause}");
    }
    assert_eq!(game.scene(), before);
    assert!(!game.get::<Practice>().history.can_undo());
}

#[test]
fn the_cause_of_a_refusal_is_named_in_chinese_too() {
    let mut game = TestGame::new(Mode::Practice);
    game.insert_resource(Text::new(Language::Chinese, &default()));
    for (json, cause) in [
        (r#"{"balls": ["#, "内容不完整"),
        (r#"{"version": 3}"#, "更新的 Runout"),
        (r#"{"ball": []}"#, "字段有误"),
        (r#"{"balls": []}"#, "超出了允许的范围"),
        (
            r#"{"balls": [{"id": "1", "position": [9, 0]}]}"#,
            "不在台面上",
        ),
        (
            r#"{"balls": [{"id": "1", "position": [0, 0]}, {"id": "2", "position": [0, 0]}]}"#,
            "两颗球重叠",
        ),
    ] {
        game.post(Exchange::Paste(Some(json.into())));
        game.frames(3);
        assert!(game.shows(cause), "{json}");
    }
}

#[test]
fn a_code_or_a_shots_own_text_can_be_pasted_and_undone() {
    let mut game = table();
    for text in [CODE, SAMPLE, &format!("```json\n{SAMPLE}```\n")] {
        game.ask(Exchange::Paste(Some(text.into())));
        assert_eq!(game.layout(), sample());
        game.click_on("Undo");
        assert_eq!(game.layout(), Arrangement::default());
    }
}

#[test]
fn a_mangled_shot_is_refused_or_can_be_edited_played_and_shared() {
    let shots = mutations(SAMPLE)
        .take(20_000)
        .flat_map(|it| Shot::parse(&it));
    let mut opened = 0;
    for layout in shots.flat_map(Arrangement::try_from) {
        let edited = layout.with_ball("7", DVec2::ZERO, true).unwrap();
        let shot = predict(edited.field(), edited.balls(), edited.stroke).unwrap();
        let after = edited.after(&shot.outcome).unwrap();
        let code = share_code::encode(&after.clone().into());
        assert_eq!(share_code::decode(&code).unwrap().try_into(), Ok(after));
        opened += 1;
    }
    assert!(opened > 100);
}

#[test]
fn a_name_stays_a_name_through_saving_exporting_and_opening() {
    let scratch = Scratch::new();
    let mut game = table_in(&scratch);
    let read = |name: &str| fs::read(scratch.0.join("shots").join(name)).unwrap();
    let press = |game: &mut TestGame, button| {
        game.click_on("Files…");
        game.click_on(button);
    };
    for (name, file) in [
        ("~/x", "~%2Fx"),
        ("../nul", "%2E.%2Fnul"),
        ("Nul", "%4Eul"),
        ("1/2 ball 切球", "1%2F2 ball 切球"),
    ] {
        game.click_on("Files…");
        game.click(game.place_of_words("THIS SHOT") + egui::vec2(150.0, 30.0));
        game.chord(&[KeyCode::ControlLeft], KeyCode::KeyA, None);
        game.update();
        game.send(egui::Event::Text(name.into()));
        game.tap(KeyCode::Enter);
        assert!(read(&format!("{file}.json")).starts_with(b"{"));
    }
    press(&mut game, "Export PNG");
    assert!(read("1%2F2 ball 切球.png").starts_with(b"\x89PNG"));
    press(&mut game, "Export SVG");
    let diagram = read("1%2F2 ball 切球.svg");
    assert!(String::from_utf8_lossy(&diagram).contains("2.4"));

    game.click_on("Clear");
    press(&mut game, "Export SVG");
    assert!(game.shows("is already there") && read("1%2F2 ball 切球.svg") == diagram);
    game.click_on("Replace");
    assert_ne!(read("1%2F2 ball 切球.svg"), diagram);
    game.command(KeyCode::KeyS);
    game.command(KeyCode::KeyE);
    assert!(!read("shot-1.json").is_empty() && !read("shot-1.svg").is_empty());
    press(&mut game, "~/x");
    assert_eq!(game.layout(), Arrangement::default());
}

#[test]
fn a_save_that_fails_says_so() {
    let scratch = Scratch::new();
    scratch.write("shots", "a file where the folder should be");
    let mut game = table_in(&scratch);
    game.click_on("Save");
    assert!(game.shows("could not be saved"));
}

#[test]
fn a_game_that_is_killed_resumes_at_the_last_finished_shot() {
    let scratch = Scratch::new();
    let mut game = table_in(&scratch);
    game.click_on("8 ft");
    game.click_on("Fast");
    game.tap(KeyCode::KeyM);
    let set_up = game.scene();
    game.shoot();
    game.tap(KeyCode::ArrowLeft);
    game.frames(20);
    let (kept, field) = (game.scene(), game.get::<TableInPlay>().0.clone());
    game.tap(KeyCode::Space);

    let mut resumed = TestGame::launch(default(), scratch.store());
    assert_eq!(
        (resumed.scene(), resumed.get::<TableInPlay>()),
        (kept, &TableInPlay(field))
    );
    assert!(resumed.get::<PracticeOptions>().margin);
    resumed.click_on("Reset");
    assert_eq!(resumed.scene(), set_up);
}

#[test]
fn a_save_from_the_first_release_opens() {
    let kept: PracticeSave =
        open_fixture(include_str!("../../../../../tests/fixtures/practice.json"));
    assert_eq!((kept.home, kept.layout.balls().len()), (Some(sample()), 2));
    assert!(kept.options.margin);
    let kept: PracticeSave = open_fixture(include_str!(
        "../../../../../tests/fixtures/practice-2.json"
    ));
    assert_eq!(
        kept.layout.field().equipment,
        crate::physics::Equipment::TOURNAMENT
    );
}

#[test]
fn the_files_and_the_list_of_tables_fit_a_phone() {
    for button in ["Files…", "More tables…"] {
        let mut game = table();
        game.click_on(button);
        game.assert_fits_handhelds(button);
    }
}
