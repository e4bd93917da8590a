use bevy::input::gamepad::GamepadButton as Pad;
use bevy::math::DVec2;
use bevy::prelude::*;
use bevy_egui::egui;

use crate::game::controls::{Control, Cue};
use crate::game::mode::Mode;
use crate::game::platform::{KeyNames, Settings, StrokeStyle, Wake};
use crate::game::table::Playback;
use crate::game::testing::TestGame;
use crate::game::ui::{Device, Dock, Overlay, Screen};
use crate::rules::placement::Area;
use crate::rules::tests::EIGHT_BALL;

#[test]
fn clicking_a_widget_never_shoots() {
    let mut game = TestGame::new(Mode::Classic);
    game.lay_out([-0.5, 0.0], &[[0.4, 0.0]]);
    let (dock, screen) = (game.get::<Dock>(), game.get::<Screen>());
    let inside = |widget: egui::Rect| widget.min + egui::vec2(30.0, 50.0);
    let widgets = [dock.power, dock.tip, dock.elevation].map(inside);
    let table = screen.point(DVec2::ZERO);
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
    ] {
        game.tap(key);
    }
    let over_the_rail = game.get::<Cue>().stroke.elevation;
    game.tap(KeyCode::KeyE);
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
        (DVec2::new(0.0, -0.05), over_the_rail + 1.0)
    );
}

#[test]
fn a_gamepad_alone_plays_a_shot() {
    let mut game = TestGame::new(Mode::Classic);
    for button in [Pad::DPadUp, Pad::South, Pad::DPadLeft] {
        game.tap_pad(button);
    }
    let over_the_rail = game.get::<Cue>().stroke.elevation;
    game.tap_pad(Pad::RightTrigger);
    assert!(game.shows("Hold A"));
    game.pad_button(Pad::South, true);
    game.frames(20);
    game.pad_button(Pad::South, false);
    let shot = game.finish_shot();
    assert!(shot.start[0].position.y > 0.0 && shot.stroke.speed > 1.0);
    assert_eq!(
        (shot.stroke.aim, shot.stroke.elevation),
        (0.25, over_the_rail + 1.0)
    );
}

#[test]
fn a_gamepad_alone_gets_from_the_opening_of_every_game_to_a_shot() {
    for mode in Mode::all().filter(|&mode| mode != Mode::Lab) {
        let mut game = TestGame::new(mode);
        // At most a dialog, the placing of the cue ball, and the stroke.
        let shot = (0..3).any(|_| {
            game.frames(10);
            game.pad_button(Pad::South, true);
            game.frames(10);
            game.pad_button(Pad::South, false);
            game.update();
            game.get::<Playback>().is_running()
        });
        assert!(shot, "{mode:?}");
    }
}

#[test]
fn the_keyboard_alone_works_the_menus() {
    let mut game = TestGame::new(Mode::Classic);
    for key in [KeyCode::Tab, KeyCode::Tab, KeyCode::Tab, KeyCode::Enter] {
        game.tap(key);
    }
    assert_eq!(*game.get::<Overlay>(), Overlay::Settings);
    // Past the two tabs, to the second kind of stroke.
    for key in [
        KeyCode::Tab,
        KeyCode::Tab,
        KeyCode::Tab,
        KeyCode::Space,
        KeyCode::Escape,
    ] {
        game.tap(key);
    }
    assert_eq!(game.get::<Settings>().stroke, StrokeStyle::PullBack);
    assert_eq!(
        *game.get::<Control>(),
        Control::Place(Area::BehindHeadString)
    );

    for key in [
        KeyCode::Escape,
        KeyCode::ArrowRight,
        KeyCode::ArrowRight,
        KeyCode::ArrowRight,
        KeyCode::ArrowRight,
        KeyCode::ArrowDown,
        KeyCode::Enter,
    ] {
        game.tap(key);
    }
    assert_eq!(*game.get::<State<Mode>>().get(), Mode::Match(EIGHT_BALL));
}

#[test]
fn a_gamepad_alone_works_the_menus() {
    let mut game = TestGame::new(Mode::Classic);
    for button in [Pad::Start, Pad::East] {
        game.tap_pad(button);
    }
    assert_eq!(*game.get::<Overlay>(), Overlay::Closed);
    for button in [
        Pad::Start,
        Pad::DPadRight,
        Pad::DPadRight,
        Pad::DPadRight,
        Pad::DPadRight,
        Pad::DPadDown,
        Pad::South,
    ] {
        game.tap_pad(button);
    }
    assert_eq!(*game.get::<State<Mode>>().get(), Mode::Match(EIGHT_BALL));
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
fn a_shortcut_follows_its_letter_and_a_direction_stays_in_its_place() {
    let mut game = TestGame::new(Mode::Classic);
    game.lay_out([-0.5, 0.0], &[[0.4, 0.0]]);
    let mut tip_after = |held: &[KeyCode], place, typed| {
        game.chord(held, place, Some(typed));
        game.frames(2);
        game.get::<Cue>().stroke.tip.y
    };
    assert_eq!(tip_after(&[], KeyCode::KeyW, "z"), 0.05, "French");
    assert_eq!(
        tip_after(&[KeyCode::ControlLeft], KeyCode::KeyC, "c"),
        0.05,
        "a chord"
    );
    assert_eq!(tip_after(&[], KeyCode::KeyC, "j"), 0.05, "Dvorak");
    assert_eq!(tip_after(&[], KeyCode::KeyI, "c"), 0.0, "Dvorak");
    assert_eq!(tip_after(&[], KeyCode::KeyS, "ы"), -0.05, "Russian");
    assert_eq!(tip_after(&[], KeyCode::KeyC, "с"), 0.0, "Russian");
    game.tap(KeyCode::F1);
    assert!(game.shows("Z A S D"));
}

#[test]
fn a_gamepad_does_nothing_while_another_window_has_the_focus() {
    let mut game = TestGame::new(Mode::Classic);
    let window = game
        .world_mut()
        .spawn(Window {
            focused: false,
            ..default()
        })
        .id();
    game.tap_pad(Pad::South);
    assert_eq!(
        *game.get::<Control>(),
        Control::Place(Area::BehindHeadString)
    );
    game.world_mut().get_mut::<Window>(window).unwrap().focused = true;
    game.tap_pad(Pad::South);
    assert_eq!(*game.get::<Control>(), Control::Aim);
}

#[test]
fn a_worn_stick_rests_and_a_tilt_starts_from_nothing() {
    let mut game = TestGame::new(Mode::Classic);
    game.lay_out([-0.5, 0.0], &[[0.4, 0.0]]);
    game.get_mut::<Settings>().tips = false;
    let pad = game.world_mut().spawn(Gamepad::default()).id();
    let mut turn_at = |tilt: f32| {
        let before = game.get::<Cue>().stroke.aim;
        let mut gamepad = game.world_mut().get_mut::<Gamepad>(pad).unwrap();
        gamepad.analog_mut().set(GamepadAxis::LeftStickX, -tilt);
        game.frames(10);
        game.get_mut::<Wake>().take_wait();
        game.update();
        let is_awake = game.get_mut::<Wake>().take_wait().is_some();
        let turned = game.get::<Cue>().stroke.aim - before;
        (turned, *game.get::<Device>() == Device::Gamepad, is_awake)
    };
    assert_eq!(turn_at(0.24), (0.0, false, false));
    let (least, most) = (turn_at(0.3).0, turn_at(1.0).0);
    assert!(least > 0.0 && least < most / 1000.0, "{least} and {most}");
}

#[test]
fn full_screen_has_the_key_that_the_system_leaves_free() {
    for is_mac in [false, true] {
        let mut game = TestGame::new(Mode::Classic);
        game.get_mut::<KeyNames>().is_mac = is_mac;
        game.tap(KeyCode::F11);
        assert_eq!(game.get::<Settings>().full_screen, !is_mac);
        game.chord(
            &[KeyCode::ControlLeft, KeyCode::SuperLeft],
            KeyCode::KeyF,
            None,
        );
        game.update();
        assert!(game.get::<Settings>().full_screen);
    }
}
