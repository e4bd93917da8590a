//! What winit does not hear of on a page: pastes, drops, links, a phone's keyboard, and the times of events.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeSystems;
use bevy::window::RequestRedraw;
use bevy_egui::input::EguiInputEvent;
use bevy_egui::{EguiClipboard, EguiContext, EguiGlobalSettings, egui};
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use web_time::Instant;

use crate::game::platform::dead_zone::DEAD_ZONE;
use crate::game::platform::{ArrivalTimes, FollowedLink};

#[wasm_bindgen(raw_module = "./input.js")]
extern "C" {
    fn listen(dead_zone: f32);
    /// JSON of the [`PageEvent`]s, each with its age in milliseconds.
    #[wasm_bindgen(js_name = takeEvents)]
    fn take_events() -> String;
    #[wasm_bindgen(js_name = setTyping)]
    fn set_typing(is_typing: bool);
    #[wasm_bindgen(js_name = askForPaste)]
    fn ask_for_paste() -> Option<String>;
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum PageEvent {
    /// A shooting button was pressed, or released.
    Button(bool),
    MouseMoved,
    Pasted(String),
    /// Dropped or pasted.
    File(PathBuf),
    Link(String),
    /// On a phone's keyboard, as is a `Key`.
    Typed(String),
    Key(String),
}

pub(super) fn plugin(app: &mut App) {
    listen(DEAD_ZONE);
    // The game reads the paste keys itself, and would otherwise paste twice.
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    (settings.input_system_settings).run_write_web_clipboard_messages_system = false;
    app.add_systems(First, (read_events, note_frame).after(TimeSystems))
        .add_systems(Last, show_keyboard);
}

/// For a button that pastes.
pub fn clipboard_text(_: &mut EguiClipboard) -> Option<String> {
    ask_for_paste()
}

/// A picture that is pasted on a page comes as a file.
pub fn clipboard_picture() -> Option<(UVec2, Vec<u8>)> {
    None
}

fn read_events(
    context: Single<Entity, With<EguiContext>>,
    window: Single<Entity, With<Window>>,
    times: Res<ArrivalTimes>,
    mut clipboard: ResMut<EguiClipboard>,
    mut commands: Commands,
) {
    let (context, window, now) = (*context, *window, Instant::now());
    let events: Vec<(PageEvent, f64)> = serde_json::from_str(&take_events()).unwrap_or_default();
    for (event, age) in events {
        let at = now.checked_sub(Duration::from_secs_f64(age.max(0.0) / 1e3));
        let mut to_egui = |event| _ = commands.write_message(EguiInputEvent { context, event });
        match event {
            PageEvent::Button(pressed) => times.note(pressed, at.unwrap_or(now)),
            PageEvent::MouseMoved => times.note_move(at.unwrap_or(now)),
            PageEvent::Pasted(text) => clipboard.set_text_internal(&text),
            PageEvent::File(path_buf) => {
                commands.write_message(FileDragAndDrop::DroppedFile { window, path_buf });
            }
            PageEvent::Link(link) => _ = commands.write_message(FollowedLink(link)),
            PageEvent::Typed(text) => to_egui(egui::Event::Text(text)),
            PageEvent::Key(name) => key_stroke(&name).for_each(to_egui),
        }
    }
}

fn key_stroke(name: &str) -> impl Iterator<Item = egui::Event> {
    egui::Key::from_name(name).into_iter().flat_map(|key| {
        [true, false].map(|pressed| egui::Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: default(),
        })
    })
}

fn show_keyboard(mut ctx: Single<&mut EguiContext>, mut was_typing: Local<bool>) {
    let is_typing = ctx.get_mut().text_edit_focused();
    if std::mem::replace(&mut *was_typing, is_typing) != is_typing {
        set_typing(is_typing);
    }
}

/// A page is not told when a frame is shown. While frames follow each other, one takes their spacing.
fn note_frame(
    time: Res<Time<Real>>,
    times: Res<ArrivalTimes>,
    mut redraws: MessageReader<RequestRedraw>,
) {
    if redraws.read().count() > 0 {
        times.note_frame(time.delta());
    }
}
