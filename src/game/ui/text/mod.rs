//! The window's text: the language that is set, this machine's key names, and the player's viewpoint.

mod line_breaks;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{Draw, Framing, Screen};
use crate::game::platform::{KeyNames, Language, Launch, Settings};
use crate::game::step::Step;
use crate::matches::{Aids, Help};
pub use crate::text::Text;
use crate::text::Viewpoint;
pub(crate) use crate::text::tr;

/// The terms by which messages name keys that differ from one machine to another.
fn key_terms(keys: &KeyNames) -> String {
    let [command, redo, reset, full_screen] = match keys.is_mac {
        true => ["Cmd", "Shift+Cmd+Z", "Cmd+Delete", "Ctrl+Cmd+F"],
        false => ["Ctrl", "Ctrl+Y", "Backspace", "F11"],
    };
    let placed = keys
        .labels()
        .map(|(usual, label)| format!("-key-{usual} = {{\"\\u{:04x}\"}}\n", u32::from(label)));
    format!(
        "-command = {command}\n-redo = {redo}\n-reset = {reset}\n-full-screen = {full_screen}\n"
    ) + &placed.collect::<String>()
}

impl Text {
    pub fn new(language: Language, keys: &KeyNames) -> Self {
        Self::with_terms(language, key_terms(keys))
    }

    /// The help that a record was set with.
    pub fn help(&self, help: Help) -> String {
        let aids = match help.aids {
            Aids::None => tr!(self, "help-no-aids"),
            Aids::GhostBall => tr!(self, "settings-aids-ghost-ball"),
            Aids::Directions => tr!(self, "settings-aids-directions"),
            Aids::FullPath => tr!(self, "settings-aids-full-path"),
        };
        match help.squirt_compensation {
            true => tr!(self, "help-with-squirt", aids = aids),
            false => aids,
        }
    }

    /// The other player of an online match, who may have given no name.
    pub fn friend(&self, name: Option<&str>) -> String {
        name.filter(|name| !name.is_empty())
            .map_or_else(|| tr!(self, "online-friend"), Into::into)
    }
}

pub fn plugin(app: &mut App) {
    let world = app.world();
    let asked = world.resource::<Launch>().language;
    let language = asked.or(world.resource::<Settings>().language);
    let language = language.unwrap_or_else(Language::of_system);
    app.insert_resource(Text::new(language, world.resource()))
        .add_systems(
            Update,
            (follow_changes, follow_camera).chain().in_set(Step::View),
        )
        .add_systems(
            EguiPrimaryContextPass,
            line_breaks::hang_punctuation.after(Draw::Overlay),
        );
}

fn follow_changes(
    settings: Res<Settings>,
    keys: Res<KeyNames>,
    mut text: ResMut<Text>,
    mut setting: Local<Option<Option<Language>>>,
) {
    // The command line's language stands until the setting is changed.
    let before = setting.replace(settings.language);
    if before.is_some_and(|before| before != settings.language) {
        *text = Text::new(settings.language.unwrap_or_else(Language::of_system), &keys);
    } else if keys.is_changed() {
        *text = Text::new(text.language, &keys);
    }
    if text.units != settings.units {
        text.units = settings.units;
    }
}

fn follow_camera(screen: Res<Screen>, mut text: ResMut<Text>) {
    text.bypass_change_detection().viewpoint = match screen.framing {
        Framing::Overhead { .. } if screen.is_upright() => Viewpoint::Facing(bevy::math::DVec2::X),
        Framing::Overhead { .. } => Viewpoint::Overhead,
        Framing::Perspective(eye) => {
            Viewpoint::looking((eye.rotation * Vec3::NEG_Z).xy().as_dvec2())
        }
    };
}
