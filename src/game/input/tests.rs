use bevy::input::gamepad::GamepadButton as Pad;

use crate::game::prelude::*;
use crate::game::settings::StrokeStyle;
use crate::game::testing::TestGame;
use crate::game::ui::{Dock, Overlay};

#[test]
fn clicking_a_widget_never_shoots() {
    let mut game = TestGame::new(Mode::Classic);
    game.lay_out([-0.5, 0.0], &[[0.4, 0.0]]);
    let (dock, screen) = (game.get::<Dock>(), game.get::<Screen>());
    let inside = |widget: egui::Rect| widget.min + egui::vec2(30.0, 50.0);
    let (widgets, table) = (
        [dock.power, dock.tip, dock.elevation].map(inside),
        screen.point(DVec2::ZERO),
    );
    for widget in widgets {
        game.click(widget);
    }
    let stroke = game.get::<Cue>().stroke;
    assert!(game.get::<Cue>().power_set && stroke.tip.y < 0.0 && stroke.elevation > 0.0);

    // Nor does a drag that ends on the table, or a click that closes an overlay.
    game.mouse_button(widgets[1], true);
    game.send(egui::Event::PointerMoved(table));
    game.mouse_button(table, false);
    game.click_on("Settings");
    game.click(table);
    game.click(egui::pos2(150.0, 360.0));
    assert_eq!(*game.get::<Overlay>(), Overlay::Closed);
    assert_eq!(*game.get::<Control>(), Control::Aim);

    game.click(table);
    assert!(game.get::<Playback>().is_running());
}

#[test]
fn the_keyboard_alone_plays_a_shot() {
    let mut game = TestGame::new(Mode::Classic);
    for key in [
        KeyCode::ArrowUp,
        KeyCode::Space,
        KeyCode::ArrowLeft,
        KeyCode::KeyS,
        KeyCode::KeyE,
    ] {
        game.tap(key);
    }
    game.key(KeyCode::ShiftLeft, true);
    game.tap(KeyCode::ArrowLeft);
    game.key(KeyCode::Space, true);
    game.frames(20);
    game.key(KeyCode::Space, false);
    let shot = game.finish_shot();
    assert!(shot.start[0].position.y > 0.0 && shot.stroke.speed > 1.0);
    assert!((shot.stroke.aim - 0.26).abs() < 1e-9);
    assert_eq!(
        (shot.stroke.tip, shot.stroke.elevation),
        (DVec2::new(0.0, -0.05), 1.0)
    );
}

#[test]
fn a_gamepad_alone_plays_a_shot() {
    let mut game = TestGame::new(Mode::Classic);
    for button in [Pad::DPadUp, Pad::South, Pad::DPadLeft, Pad::RightTrigger] {
        game.tap_pad(button);
    }
    assert!(game.shows("Hold A"));
    game.pad_button(Pad::South, true);
    game.frames(20);
    game.pad_button(Pad::South, false);
    let shot = game.finish_shot();
    assert!(shot.start[0].position.y > 0.0 && shot.stroke.speed > 1.0);
    assert_eq!((shot.stroke.aim, shot.stroke.elevation), (0.25, 1.0));
}

#[test]
fn a_gamepad_alone_gets_from_the_opening_of_every_game_to_a_shot() {
    for mode in Mode::all().filter(|&mode| mode != Mode::Lab) {
        let mut game = TestGame::new(mode);
        // At most a dialog, the placing of the cue ball, and the stroke.
        let shot = (0..3).any(|_| {
            game.frames(10);
            game.tap_pad(Pad::South);
            game.get::<Playback>().is_running()
        });
        assert!(shot, "{mode:?}");
    }
}

#[test]
fn the_keyboard_alone_works_the_menus() {
    let mut game = TestGame::new(Mode::Classic);
    for key in [KeyCode::Tab, KeyCode::Tab, KeyCode::Enter] {
        game.tap(key);
    }
    assert_eq!(*game.get::<Overlay>(), Overlay::Settings);
    for key in [KeyCode::ArrowRight, KeyCode::Space, KeyCode::Escape] {
        game.tap(key);
    }
    assert_eq!(game.get::<Settings>().stroke, StrokeStyle::PullBack);
    assert_eq!(
        *game.get::<Control>(),
        Control::Place(Area::BehindHeadString)
    );

    for key in [KeyCode::Escape, KeyCode::ArrowDown, KeyCode::Enter] {
        game.tap(key);
    }
    assert_eq!(*game.get::<State<Mode>>().get(), Mode::EightBall);
}

#[test]
fn a_gamepad_alone_works_the_menus() {
    let mut game = TestGame::new(Mode::Classic);
    for button in [Pad::Start, Pad::East] {
        game.tap_pad(button);
    }
    assert_eq!(*game.get::<Overlay>(), Overlay::Closed);
    for button in [Pad::Start, Pad::DPadDown, Pad::DPadRight, Pad::South] {
        game.tap_pad(button);
    }
    assert_eq!(*game.get::<State<Mode>>().get(), Mode::NineBall);
}

#[test]
fn the_virtual_pointer_reaches_a_widget() {
    let mut game = TestGame::new(Mode::Classic);
    game.lay_out([-0.5, 0.0], &[[0.4, 0.0]]);
    let bar = game.get::<Dock>().power.center() + egui::vec2(0.0, 12.0);
    game.tap_pad(Pad::North);
    let pointer = |game: &TestGame| {
        game.get::<Screen>()
            .ctx()
            .pointer_latest_pos()
            .unwrap_or_default()
    };
    while pointer(&game).x < bar.x {
        game.tap_pad(Pad::DPadRight);
    }
    while pointer(&game).y < bar.y {
        game.tap_pad(Pad::DPadDown);
    }
    game.tap_pad(Pad::South);
    assert!(game.get::<Cue>().power_set);
    assert_eq!(*game.get::<Control>(), Control::Aim);
}

#[test]
fn a_chord_within_one_frame_is_not_taken_for_its_bare_key() {
    let mut keys = ButtonInput::default();
    keys.press(KeyCode::ControlLeft);
    keys.release(KeyCode::ControlLeft);
    assert!(super::bindings::is_command(&keys));
    keys.clear();
    assert!(!super::bindings::is_command(&keys));
}
