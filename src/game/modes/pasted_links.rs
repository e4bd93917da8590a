//! The paste keys open a link or a code at any table.

use bevy::prelude::*;
use bevy_egui::{EguiClipboard, egui};

use crate::game::controls::Shortcuts;
use crate::game::mode::Mode;
use crate::game::platform::FollowedLink;
use crate::game::step::Step;

/// The practice table, which takes more than links, reads those keys itself.
pub fn plugin(app: &mut App) {
    let paste = paste.run_if(not(in_state(Mode::Practice)));
    app.add_systems(Update, paste.in_set(Step::Input));
}

fn paste(
    shortcuts: Res<Shortcuts>,
    clipboard: Option<ResMut<EguiClipboard>>,
    mut links: MessageWriter<FollowedLink>,
) {
    if shortcuts.pressed_with_command(egui::Key::V) {
        links.write_batch(clipboard.and_then(|mut it| it.get_text()).map(FollowedLink));
    }
}
