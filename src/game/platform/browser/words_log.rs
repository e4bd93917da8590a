//! With `?log`, the words on the screen and their places are logged whenever they change. A canvas
//! has no elements, and this is how the tests in `tests/web` find a button.

use bevy::prelude::*;
use bevy_egui::egui::Shape;
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet};

pub(super) fn plugin(app: &mut App) {
    if super::is_logging() {
        let log_words = log_words
            .after(EguiPostUpdateSet::EndPass)
            .before(EguiPostUpdateSet::ProcessOutput);
        app.add_systems(PostUpdate, log_words);
    }
}

fn log_words(egui: Single<(&mut EguiContext, &EguiFullOutput)>, mut logged: Local<String>) {
    let (mut ctx, output) = egui.into_inner();
    let zoom = ctx.get_mut().zoom_factor();
    let shapes = output.0.iter().flat_map(|it| &it.shapes);
    let words = shapes.filter_map(|it| match &it.shape {
        Shape::Text(text) => {
            let middle = text.visual_bounding_rect().center() * zoom;
            Some((text.galley.text(), middle.x.round(), middle.y.round()))
        }
        _ => None,
    });
    let line = format!("words {}", serde_json::json!(Vec::from_iter(words)));
    if line != *logged {
        super::log(&line);
        *logged = line;
    }
}
