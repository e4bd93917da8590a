//! The whole game without a window, for tests: real systems, real widgets, and scripted time.

mod fingers;

use std::time::{Duration, Instant};

use bevy::ecs::component::Mutable;
use bevy::ecs::message::MessageCursor;
use bevy::ecs::system::RunSystemOnce;
use bevy::input::gamepad::{RawGamepadButtonChangedEvent, RawGamepadEvent};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::{ButtonState, InputPlugin};
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy_egui::input::EguiInputEvent;
use bevy_egui::{EguiPrimaryContextPass, PrimaryEguiContext, egui};

use super::gameplay;
use crate::files::store::Store;
use crate::game::controls::{Control, Gesture, Gestures, PowerScale, StrokeMade};
use crate::game::mode::Mode;
use crate::game::platform::{Language, Launch, SharedStore};
use crate::game::shot_cycle::{ShotCycle, ShotPhase};
use crate::game::table::{Balls, Face, SetUp, ShotFinished, TableInPlay};
use crate::game::ui::Screen;
use crate::physics::{Ball, Equipment, Stroke};
use crate::rules::cue_body;
pub use fingers::HANDHELD_SIZES;

/// Only a hang takes this long, even on a busy machine.
const PATIENCE: Duration = Duration::from_secs(300);
/// A minute of play at 144 frames a second.
const MOST_FRAMES: usize = 9_000;

#[derive(Deref, DerefMut)]
pub struct TestGame(App);

/// Every piece of text in the last frame, where it was, and what it was clipped to.
#[derive(Resource, Default)]
pub struct Words(pub Vec<(String, egui::Rect, egui::Rect)>);

/// The size of the window, in points.
#[derive(Resource)]
pub struct WindowSize(pub Vec2);

#[derive(Resource, Default)]
struct Finished(Vec<ShotFinished>);

impl TestGame {
    /// At 30 frames a second, with seed 1 and nothing on disk.
    pub fn new(mode: Mode) -> Self {
        let launch = Launch {
            mode: Some(mode),
            seed: Some(1),
            ..default()
        };
        Self::launch(launch, Store::default())
    }

    /// In the least room that a window can leave.
    pub fn in_least_room(mode: Mode, language: Language) -> Self {
        let launch = Launch {
            mode: Some(mode),
            seed: Some(1),
            language: Some(language),
            ..default()
        };
        let mut game = Self::launch(launch, Store::default());
        game.resize(super::ui::LEAST_ROOM);
        game
    }

    pub fn launch(launch: Launch, store: Store) -> Self {
        let language = launch.language.or(Some(Language::English));
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, StatesPlugin, InputPlugin))
            .insert_resource(Launch { language, ..launch })
            .insert_resource(SharedStore(store))
            .insert_resource(WindowSize(Vec2::new(1280.0, 720.0)))
            .init_resource::<Words>()
            .init_resource::<Finished>()
            .add_plugins(gameplay)
            .add_systems(PostUpdate, (egui_pass, collect_shots).chain());
        // The tests of that question put it back.
        app.world_mut().remove_resource::<super::modes::AsksSkill>();
        app.world_mut().spawn(PrimaryEguiContext);
        let mut game = Self(app);
        game.set_frame_rate(30.0);
        game.frames(3);
        game
    }

    pub fn set_frame_rate(&mut self, frames_per_second: f64) {
        let frame = Duration::from_secs_f64(1.0 / frames_per_second);
        self.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.update());
    }

    /// Returns how many frames it took.
    pub fn run_until(&mut self, mut done: impl FnMut(&mut Self) -> bool) -> usize {
        let took = (1..MOST_FRAMES).find(|_| {
            self.update();
            done(self)
        });
        took.expect("the awaited state should come")
    }

    /// Runs frames while another thread works, however many that takes.
    pub fn wait_while(&mut self, working: impl Fn(&Self) -> bool) {
        let started = Instant::now();
        while working(self) {
            assert!(started.elapsed() < PATIENCE, "the work should end");
            std::thread::sleep(Duration::from_millis(5));
            self.update();
        }
        self.frames(2);
    }

    pub fn enter(&mut self, mode: Mode) {
        self.world_mut().resource_mut::<NextState<Mode>>().set(mode);
        self.frames(4);
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.world().resource()
    }

    pub fn get_mut<R: Resource<Mutability = Mutable>>(&mut self) -> Mut<'_, R> {
        self.world_mut().resource_mut()
    }

    /// For the next frame.
    pub fn post(&mut self, message: impl Message) {
        self.world_mut().write_message(message);
    }

    pub fn shot_phase(&self) -> ShotPhase {
        self.get::<ShotCycle>().phase()
    }

    pub fn balls(&mut self) -> Vec<(Face, Ball)> {
        let read = |balls: Balls| balls.in_play();
        self.world_mut().run_system_once(read).unwrap()
    }

    /// Sets out the cue ball and yellow balls, with the player to aim.
    pub fn lay_out(&mut self, cue_ball: [f64; 2], others: &[[f64; 2]]) {
        let ball = |place: [f64; 2]| Ball::at(place.into(), &Equipment::POOL);
        let others = others.iter().map(|&place| (Face::Plain, ball(place)));
        let balls = [(Face::Cue, ball(cue_ball))].into_iter().chain(others);
        self.world_mut().commands().set_balls(balls.collect());
        self.world_mut().flush();
        self.insert_resource(Control::Aim)
            .insert_resource(PowerScale::Play);
    }

    pub fn gesture(&mut self, gesture: Gesture) {
        self.get_mut::<Gestures>().push(gesture);
        self.update();
    }

    /// Holds the shooting button for about half a second.
    pub fn swing(&mut self) {
        self.gesture(Gesture::Press(None));
        self.frames(15);
        self.gesture(Gesture::Release);
    }

    /// Makes a stroke, and leaves the balls rolling.
    pub fn strike(&mut self, stroke: Stroke) {
        self.deliver(stroke);
        self.frames(2);
    }

    pub fn play(&mut self, stroke: Stroke) -> ShotFinished {
        self.deliver(stroke);
        self.finish_shot()
    }

    /// A match refuses a cue that is not raised over the rail, as a player's always is.
    pub fn deliver(&mut self, mut stroke: Stroke) {
        if matches!(**self.get::<State<Mode>>(), Mode::Match(_)) {
            let (faces, balls): (Vec<Face>, Vec<Ball>) = self.balls().into_iter().unzip();
            let cue = faces.iter().position(|face| face.is_cue()).unwrap();
            stroke = cue_body::raised(self.get::<TableInPlay>(), &balls, cue, stroke).unwrap();
        }
        self.post(StrokeMade(stroke));
    }

    pub fn finish_shot(&mut self) -> ShotFinished {
        self.run_until(|game| !game.get::<Finished>().0.is_empty());
        self.get_mut::<Finished>().0.remove(0)
    }

    /// Whether any text on screen contains `words`.
    pub fn shows(&self, words: &str) -> bool {
        let all = Vec::from_iter(self.get::<Words>().0.iter().map(|it| &it.0));
        let is_shown = all.iter().any(|it| it.contains(words));
        if !is_shown {
            // Only a test that fails shows this.
            println!("{words:?} is not among {all:?}");
        }
        is_shown
    }

    /// No text is cut off, or left as its key.
    pub fn assert_readable(&self, screen: &str) {
        let window = self.get::<Screen>().ctx().content_rect();
        for (words, place, clip) in self.get::<Words>().0.iter().filter(|it| it.1.is_positive()) {
            let whole = clip.intersect(window).expand(1.0).contains_rect(*place);
            assert!(whole, "{screen}: {words:?} is cut off");
            let is_key = words.trim_matches('-').contains('-')
                && words
                    .bytes()
                    .all(|it| it == b'-' || it.is_ascii_lowercase());
            assert!(!is_key, "{screen}: {words:?} is not translated");
        }
    }

    /// The middle of the topmost text that is exactly `words`.
    pub fn place_of_words(&self, words: &str) -> egui::Pos2 {
        let found = self.get::<Words>().0.iter().rfind(|it| it.0 == words);
        found.expect(words).1.center()
    }

    pub fn first_place_of_words(&self, words: &str) -> egui::Pos2 {
        let found = self.get::<Words>().0.iter().find(|it| it.0 == words);
        found.expect(words).1.center()
    }

    /// How far right the texts of the row just above the table reach, of those that begin over it.
    pub fn rightmost_words_above_table(&self) -> f32 {
        let table = self.get::<Screen>().table_area();
        let row = egui::Rect::from_x_y_ranges(table.x_range(), table.top() - 30.0..=table.top());
        let above = (self.get::<Words>().0.iter()).filter(|it| row.contains(it.1.left_center()));
        above.map(|it| it.1.right()).fold(0.0, f32::max)
    }

    pub fn resize(&mut self, size: Vec2) {
        self.insert_resource(WindowSize(size));
        self.frames(10);
    }

    pub fn click_on(&mut self, words: &str) {
        self.click(self.place_of_words(words));
    }

    /// Presses Select until the button has the focus, and then A.
    pub fn press_with_gamepad(&mut self, words: &str) {
        self.run_until(|game| {
            game.tap_pad(GamepadButton::Select);
            let (ctx, button) = (game.get::<Screen>().ctx(), game.place_of_words(words));
            let focused = ctx.memory(egui::Memory::focused);
            (focused.and_then(|id| ctx.read_response(id)))
                .is_some_and(|it| it.rect.contains(button))
        });
        self.tap_pad(GamepadButton::South);
    }

    pub fn click(&mut self, point: egui::Pos2) {
        self.send(egui::Event::PointerMoved(point));
        self.mouse_button(point, true);
        self.mouse_button(point, false);
        self.frames(3);
    }

    pub fn mouse_button(&mut self, pos: egui::Pos2, pressed: bool) {
        let (button, modifiers) = (egui::PointerButton::Primary, default());
        self.send(egui::Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers,
        });
    }

    pub fn send(&mut self, event: egui::Event) {
        let context = Entity::PLACEHOLDER;
        self.post(EguiInputEvent { context, event });
        self.update();
    }

    pub fn key(&mut self, key_code: KeyCode, pressed: bool) {
        self.queue_key(key_code, None, pressed);
        self.update();
    }

    /// For the next frame, on a layout where that key types `typed`.
    pub fn queue_key(&mut self, key_code: KeyCode, typed: Option<&str>, pressed: bool) {
        self.post(KeyboardInput {
            key_code,
            logical_key: typed.map_or(Key::Dead(None), |typed| Key::Character(typed.into())),
            state: if pressed {
                ButtonState::Pressed
            } else {
                ButtonState::Released
            },
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        });
    }

    /// A whole chord within one frame.
    pub fn chord(&mut self, held: &[KeyCode], key: KeyCode, typed: Option<&str>) {
        for pressed in [true, false] {
            held.iter()
                .for_each(|&modifier| self.queue_key(modifier, None, pressed));
            self.queue_key(key, typed, pressed);
        }
    }

    pub fn tap(&mut self, key: KeyCode) {
        self.key(key, true);
        self.key(key, false);
        self.frames(2);
    }

    /// Plugs a gamepad in first, if there is none.
    pub fn pad_button(&mut self, button: GamepadButton, pressed: bool) {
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

    pub fn tap_pad(&mut self, button: GamepadButton) {
        self.pad_button(button, true);
        self.pad_button(button, false);
        self.frames(2);
    }
}

/// Each file's path within `folder`, and its text.
pub fn source_files(folder: &str) -> Vec<(String, String)> {
    let entries = std::fs::read_dir(std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    let files = entries.unwrap().flatten().flat_map(|entry| {
        let name = entry.file_name().into_string().unwrap();
        match std::fs::read_to_string(entry.path()) {
            Ok(text) => vec![(name, text)],
            Err(_) => (source_files(&format!("{folder}/{name}")).into_iter())
                .map(|(path, text)| (format!("{name}/{path}"), text))
                .collect(),
        }
    });
    files.collect()
}

fn collect_shots(mut shots: MessageReader<ShotFinished>, mut finished: ResMut<Finished>) {
    finished.0.extend(shots.read().cloned());
}

/// What bevy_egui does in each frame.
fn egui_pass(world: &mut World, mut cursor: Local<MessageCursor<EguiInputEvent>>) {
    let corner = world.resource::<WindowSize>().0.to_array().into();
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
