//! From a photo to the table.

use super::super::photo::PhotoPage;
use super::files::drop_file;
use super::*;
use crate::game::modes::ShowPhoto;
use crate::game::platform::Language;
use crate::photo::tests::{POOL, POOL_TRUTH, SNOOKER, SNOOKER_TRUTH, assert_shows, blank_png};

impl TestGame {
    fn drop_photo(&mut self, bytes: &[u8]) {
        let scratch = Scratch::new();
        drop_file(self, scratch.write("table", bytes));
        self.wait_for_photo();
    }

    fn wait_for_photo(&mut self) {
        self.wait_while(|game| game.get::<PhotoPage>().is_reading());
        self.frames(3);
    }

    /// The place of a widget that draws no words.
    fn place_of_widget(&self, id: egui::Id) -> egui::Pos2 {
        self.get::<Screen>()
            .ctx()
            .read_response(id)
            .unwrap()
            .rect
            .center()
    }

    fn photo_ball(&self, index: usize) -> egui::Pos2 {
        self.place_of_widget(egui::Id::new("photo balls").with(index))
    }

    fn choose_name(&mut self, name: &str) {
        self.click(self.place_of_widget(egui::Id::new(("photo name", name))));
    }

    fn ids(&self) -> Vec<String> {
        Shot::from(self.layout())
            .balls
            .into_iter()
            .map(|it| it.id)
            .collect()
    }

    fn set_up_photo(&mut self) {
        self.click_on("Just set it up");
        self.frames(3);
    }

    fn reopen_photo(&mut self) {
        self.ask(ShowPhoto);
        self.frames(3);
    }
}

#[test]
fn a_photo_dropped_on_any_mode_is_two_presses_from_advice() {
    let mut game = TestGame::new(Mode::Classic);
    game.drop_photo(POOL);
    assert!(game.shows("where cloth meets wood"));
    game.tap(KeyCode::Enter);
    game.frames(3);
    game.tap_pad(GamepadButton::South);
    game.run_until(|game| game.world().contains_resource::<CoachPage>());
    assert_eq!(**game.get::<State<Mode>>(), Mode::Practice);
    assert_shows(&game.layout().into(), POOL_TRUTH);
}

#[test]
fn a_ball_is_renamed_removed_added_and_moved_and_each_can_be_undone() {
    let mut game = table();
    game.drop_photo(POOL);
    game.click_on("Next: the balls");
    game.set_up_photo();
    let (before, ids) = (game.layout(), game.ids());
    let [first, second] = [0, 1].map(|nth| (0..).filter(|&it| ids[it] != "cue").nth(nth).unwrap());

    game.reopen_photo();
    game.click(game.photo_ball(first));
    game.choose_name(&ids[second]);
    assert!(game.shows("to check"));
    game.set_up_photo();
    assert_eq!(
        [&game.ids()[first], &game.ids()[second]],
        [&ids[second], &ids[first]]
    );

    game.reopen_photo();
    game.click(game.photo_ball(first));
    game.click_on("Remove");
    game.choose_name(&ids[second]);
    let added = game.photo_ball(ids.len() - 1);
    game.send(egui::Event::PointerMoved(added));
    game.mouse_button(added, true);
    game.send(egui::Event::PointerMoved(added + egui::vec2(30.0, 0.0)));
    game.mouse_button(added + egui::vec2(30.0, 0.0), false);
    game.set_up_photo();
    let moved = game
        .place_of(Face::Number(ids[second].parse().unwrap()))
        .unwrap();
    assert!(moved.y == 0.0 && (0.05..0.2).contains(&moved.x), "{moved}");

    game.reopen_photo();
    (0..3).for_each(|_| game.click_on("Undo"));
    game.set_up_photo();
    assert_eq!(game.layout(), before);
}

#[test]
fn a_gamepad_alone_moves_a_ball() {
    let mut game = table();
    game.drop_photo(POOL);
    game.tap_pad(GamepadButton::South);
    game.frames(3);
    let (before, handle) = (
        game.photo_ball(0),
        egui::Id::new("photo balls").with(0_usize),
    );
    game.tap_pad(GamepadButton::DPadUp);
    game.run_until(|game| {
        game.tap_pad(GamepadButton::Select);
        game.get::<Screen>().ctx().memory(|it| it.has_focus(handle))
    });
    game.tap_pad(GamepadButton::South);
    (0..4).for_each(|_| game.tap_pad(GamepadButton::DPadLeft));
    game.tap_pad(GamepadButton::East);
    assert!(game.photo_ball(0).distance(before - egui::vec2(8.0, 0.0)) < 0.1);
    game.press_with_gamepad("Just set it up");
    assert_eq!(
        game.ids().len(),
        Shot::parse(POOL_TRUTH).unwrap().balls.len()
    );
}

#[test]
fn corrections_outlast_a_change_of_corner() {
    let mut game = table();
    game.drop_photo(POOL);
    game.click_on("Next: the balls");
    game.click(game.photo_ball(0));
    game.click_on("Remove");
    game.click_on("Back to the corners");
    game.frames(3);
    let corner = egui::Id::new("photo corners").with(0_usize);
    let before = game.place_of_widget(corner);
    for key in [
        KeyCode::ArrowUp,
        KeyCode::Enter,
        KeyCode::ArrowRight,
        KeyCode::Enter,
    ] {
        game.tap(key);
    }
    assert!(game.place_of_widget(corner).x > before.x + 0.5);
    game.click_on("Next: the balls");
    game.wait_for_photo();
    assert!(game.shows("6 balls") || game.shows("There is no cue ball"));
}

#[test]
fn snooker_that_was_first_read_as_pool_gets_its_colours_and_its_ends() {
    let mut game = table();
    game.drop_photo(SNOOKER);
    game.click_on("Snooker");
    game.click_on("Next: the balls");
    game.wait_for_photo();
    game.set_up_photo();
    assert_shows(&game.layout().into(), SNOOKER_TRUTH);
}

#[test]
fn with_no_table_found_the_corners_are_placed_by_hand() {
    let mut game = table();
    game.drop_photo(&blank_png());
    assert!(game.shows("No table was found"));
    game.click_on("Snooker");
    game.click_on("Next: the balls");
    game.wait_for_photo();
    assert!(game.shows("There is no cue ball"));
    game.click(game.place_of_widget(egui::Id::new("photo balls")));
    game.set_up_photo();
    assert_eq!(
        game.layout().table(),
        crate::physics::TableName::Snooker.into()
    );
    assert_eq!(game.ids(), ["cue"]);
}

#[test]
fn a_damaged_photo_says_so_and_leaves_the_table() {
    let mut game = table();
    let before = game.layout();
    game.drop_photo(&POOL[..500]);
    assert!(game.shows("damaged"));
    game.tap(KeyCode::Escape);
    assert_eq!(game.layout(), before);
    assert!(!game.get::<Screen>().is_covered());
}

#[test]
fn each_step_is_readable_in_the_least_room() {
    for language in [Language::English, Language::Chinese] {
        let mut game = TestGame::in_least_room(Mode::Classic, language);
        game.reopen_photo();
        game.assert_readable("no photo");
        game.assert_fits_handhelds("no photo");
        game.drop_photo(POOL);
        game.assert_readable("corners");
        game.assert_fits_handhelds("corners");
        game.tap(KeyCode::Enter);
        game.frames(3);
        game.assert_readable("balls");
        game.assert_fits_handhelds("balls");
    }
}
