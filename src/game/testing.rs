//! The whole game without a window, for tests: real systems, real widgets, and scripted time.

use std::time::Duration;

use bevy::ecs::message::MessageCursor;
use bevy::ecs::system::RunSystemOnce;
use bevy::input::gamepad::{RawGamepadButtonChangedEvent, RawGamepadEvent};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::{ButtonState, InputPlugin};
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy_egui::PrimaryEguiContext;
use bevy_egui::input::EguiInputEvent;

use super::prelude::*;
use super::{Language, gameplay};
use crate::files::store::Store;

/// A minute of play at 144 frames a second.
const MOST_FRAMES: usize = 9_000;

#[derive(Deref, DerefMut)]
pub(super) struct TestGame(App);

/// Every piece of text in the last frame, where it was, and what it was clipped to.
#[derive(Resource, Default)]
pub(super) struct Words(pub(super) Vec<(String, egui::Rect, egui::Rect)>);

/// The size of the window, in points.
#[derive(Resource)]
pub(super) struct Room(pub(super) Vec2);

#[derive(Resource, Default)]
struct Finished(Vec<ShotFinished>);

impl TestGame {
    /// At 30 frames a second, with seed 1 and nothing on disk.
    pub(super) fn new(mode: Mode) -> Self {
        let launch = Launch {
            mode: Some(mode),
            seed: Some(1),
            ..default()
        };
        Self::launch(launch, Store::default())
    }

    pub(super) fn launch(launch: Launch, store: Store) -> Self {
        let language = launch.language.or(Some(Language::English));
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, StatesPlugin, InputPlugin))
            .insert_resource(Launch { language, ..launch })
            .insert_resource(Saves(store))
            .insert_resource(Room(Vec2::new(1280.0, 720.0)))
            .init_resource::<Words>()
            .init_resource::<Finished>()
            .add_plugins(gameplay)
            .add_systems(PostUpdate, (egui_pass, collect_shots).chain());
        app.world_mut().spawn(PrimaryEguiContext);
        let mut game = Self(app);
        game.set_frame_rate(30.0);
        game.frames(3);
        game
    }

    pub(super) fn set_frame_rate(&mut self, frames_per_second: f64) {
        let frame = Duration::from_secs_f64(1.0 / frames_per_second);
        self.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
    }

    pub(super) fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.update());
    }

    /// Returns how many frames it took.
    pub(super) fn run_until(&mut self, mut done: impl FnMut(&mut Self) -> bool) -> usize {
        let took = (1..MOST_FRAMES).find(|_| {
            self.update();
            done(self)
        });
        took.expect("the awaited state should come")
    }

    pub(super) fn get<R: Resource>(&self) -> &R {
        self.world().resource()
    }

    pub(super) fn balls(&mut self) -> Vec<(Face, Ball)> {
        let read = |balls: Balls| balls.in_play();
        self.world_mut().run_system_once(read).unwrap()
    }

    /// Sets out the cue ball and yellow balls, with the player to aim.
    pub(super) fn lay_out(&mut self, cue_ball: [f64; 2], others: &[[f64; 2]]) {
        let ball = |place: [f64; 2]| Ball::at(place.into(), &Equipment::POOL);
        let others = others.iter().map(|&place| (Face::Plain, ball(place)));
        let balls = [(Face::Cue, ball(cue_ball))].into_iter().chain(others);
        self.world_mut().commands().set_balls(balls.collect());
        self.world_mut().flush();
        self.insert_resource(Control::Aim);
    }

    pub(super) fn gesture(&mut self, gesture: Gesture) {
        self.world_mut().resource_mut::<Gestures>().push(gesture);
        self.update();
    }

    pub(super) fn play(&mut self, stroke: Stroke) -> ShotFinished {
        self.world_mut().write_message(Strike(stroke));
        self.finish_shot()
    }

    pub(super) fn finish_shot(&mut self) -> ShotFinished {
        self.run_until(|game| !game.get::<Finished>().0.is_empty());
        self.world_mut().resource_mut::<Finished>().0.remove(0)
    }

    /// Whether any text on screen contains `words`.
    pub(super) fn shows(&self, words: &str) -> bool {
        self.get::<Words>().0.iter().any(|it| it.0.contains(words))
    }

    /// The middle of the topmost text that is exactly `words`.
    pub(super) fn place_of_words(&self, words: &str) -> egui::Pos2 {
        let found = self.get::<Words>().0.iter().rfind(|it| it.0 == words);
        found.expect(words).1.center()
    }

    pub(super) fn click_on(&mut self, words: &str) {
        self.click(self.place_of_words(words));
    }

    pub(super) fn click(&mut self, point: egui::Pos2) {
        self.send(egui::Event::PointerMoved(point));
        self.mouse_button(point, true);
        self.mouse_button(point, false);
        self.frames(3);
    }

    pub(super) fn mouse_button(&mut self, pos: egui::Pos2, pressed: bool) {
        let (button, modifiers) = (egui::PointerButton::Primary, default());
        self.send(egui::Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers,
        });
    }

    pub(super) fn send(&mut self, event: egui::Event) {
        let context = Entity::PLACEHOLDER;
        self.world_mut()
            .write_message(EguiInputEvent { context, event });
        self.update();
    }

    pub(super) fn key(&mut self, key_code: KeyCode, pressed: bool) {
        self.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key: Key::Dead(None),
            state: if pressed {
                ButtonState::Pressed
            } else {
                ButtonState::Released
            },
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        });
        let Some(key) = egui::Key::from_name(format!("{key_code:?}").trim_start_matches("Key"))
        else {
            return self.update();
        };
        let (physical_key, repeat, modifiers) = (None, false, default());
        self.send(egui::Event::Key {
            key,
            physical_key,
            pressed,
            repeat,
            modifiers,
        });
    }

    pub(super) fn tap(&mut self, key: KeyCode) {
        self.key(key, true);
        self.key(key, false);
        self.frames(2);
    }

    /// Plugs a gamepad in first, if there is none.
    pub(super) fn pad_button(&mut self, button: GamepadButton, pressed: bool) {
        let world = self.world_mut();
        let found = world
            .query_filtered::<Entity, With<Gamepad>>()
            .iter(world)
            .next();
        let gamepad = found.unwrap_or_else(|| world.spawn(Gamepad::default()).id());
        let change = RawGamepadButtonChangedEvent::new(gamepad, button, pressed.into());
        world.write_message(RawGamepadEvent::Button(change));
        self.update();
    }

    pub(super) fn tap_pad(&mut self, button: GamepadButton) {
        self.pad_button(button, true);
        self.pad_button(button, false);
        self.frames(2);
    }
}

fn collect_shots(mut shots: MessageReader<ShotFinished>, mut finished: ResMut<Finished>) {
    finished.0.extend(shots.read().cloned());
}

/// What bevy_egui does in each frame.
fn egui_pass(world: &mut World, mut cursor: Local<MessageCursor<EguiInputEvent>>) {
    let corner = world.resource::<Room>().0.to_array().into();
    let input = egui::RawInput {
        screen_rect: Some(egui::Rect::ZERO.union(egui::Rect::from_pos(corner))),
        time: Some(world.resource::<Time<Real>>().elapsed_secs_f64()),
        events: cursor
            .read(world.resource())
            .map(|it| it.event.clone())
            .collect(),
        ..default()
    };
    let ctx = world.resource::<Screen>().ctx().clone();
    let mut output = ctx.run_ui(input, |_| world.run_schedule(EguiPrimaryContextPass));
    output.textures_delta.clear();
    let words = output
        .shapes
        .iter()
        .filter_map(|clipped| match &clipped.shape {
            egui::Shape::Text(text) => Some((
                text.galley.text().into(),
                text.visual_bounding_rect(),
                clipped.clip_rect,
            )),
            _ => None,
        });
    world.insert_resource(Words(words.collect()));
}
