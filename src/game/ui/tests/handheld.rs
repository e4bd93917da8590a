//! Every mode's screens on a phone, either way up, and on a tablet.

use bevy::math::DVec2;
use bevy::prelude::*;

use crate::game::mode::Mode;
use crate::game::platform::Language;
use crate::game::testing::{HANDHELD_SIZES, TestGame};
use crate::game::ui::{Overlay, Screen};
use crate::rules::Game;
use crate::rules::tests::EIGHT_BALL;

#[test]
fn the_table_stands_upright_and_fills_a_phone() {
    let game = TestGame::handheld(Mode::Classic, Language::English, HANDHELD_SIZES[0]);
    let screen = game.get::<Screen>();
    let [head, foot] = [-1.0, 1.0].map(|x| screen.point(DVec2::new(x, 0.0)));
    assert!(head.x == foot.x && head.y - foot.y > 480.0, "{head} {foot}");
    let place = DVec2::new(0.3, -0.2);
    assert!(screen.on_table(screen.point(place)).distance(place) < 1e-5);
}

#[test]
fn no_words_run_off_the_side_and_every_button_takes_a_finger() {
    let mut faults = Vec::new();
    let modes = [
        Mode::Classic,
        Mode::Match(EIGHT_BALL),
        Mode::Match(Game::SNOOKER),
        Mode::Drills,
        Mode::Puzzles,
        Mode::Practice,
        Mode::Lab,
    ];
    for (size, language) in HANDHELD_SIZES
        .into_iter()
        .flat_map(|it| [(it, Language::English), (it, Language::Chinese)])
    {
        for mode in modes {
            let mut game = TestGame::handheld(mode, language, size);
            let mut check = |game: &TestGame, what: &str| {
                let screen = format!("{what} of {mode:?} at {size} in {language:?}");
                faults.extend(
                    game.handheld_faults()
                        .iter()
                        .map(|it| format!("{screen}: {it}")),
                );
            };
            check(&game, "the opening");
            game.tap(KeyCode::Enter);
            game.frames(150);
            game.get_mut::<Screen>().set_sheet_open();
            game.frames(5);
            check(&game, "the sheet");
            for page in [Overlay::Menu, Overlay::Help, Overlay::Settings]
                .into_iter()
                .filter(|_| mode == Mode::Classic)
            {
                game.insert_resource(page);
                game.frames(10);
                check(&game, &format!("{page:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
