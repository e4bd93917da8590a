//! The player's preferences, kept in `settings.toml`.

mod page;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use bevy::window::WindowMode;
use serde::{Deserialize, Serialize};

use super::Language;
use super::prelude::*;
use crate::files::store::{Document, Kind};
pub(super) use page::page;

const VOLUMES: RangeInclusive<u8> = 0..=100;
const UI_SCALES: RangeInclusive<u8> = 70..=160;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Settings {
    pub(super) stroke: StrokeStyle,
    pub(super) aids: Aids,
    /// The cue turns to make up for squirt.
    pub(super) squirt_compensation: bool,
    pub(super) tips: bool,
    /// Percent.
    pub(super) volume: u8,
    pub(super) cloth: Cloth,
    /// Percent.
    pub(super) ui_scale: u8,
    pub(super) full_screen: bool,
    /// `None` follows the system.
    pub(super) language: Option<Language>,
    pub(super) reduced_motion: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum StrokeStyle {
    Swing,
    PullBack,
}

/// How much of a shot is drawn before it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Aids {
    None,
    GhostBall,
    Directions,
    FullPath,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Cloth {
    Green,
    Blue,
    Red,
    Grey,
}

impl Cloth {
    pub(super) fn colour(self) -> Color {
        match self {
            Self::Green => Color::srgb_u8(22, 122, 78),
            Self::Blue => Color::srgb_u8(28, 112, 168),
            Self::Red => Color::srgb_u8(134, 32, 46),
            Self::Grey => Color::srgb_u8(98, 106, 116),
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            stroke: StrokeStyle::Swing,
            aids: Aids::Directions,
            squirt_compensation: true,
            tips: true,
            volume: 80,
            cloth: Cloth::Green,
            ui_scale: 100,
            full_screen: false,
            language: None,
            reduced_motion: false,
        }
    }
}

impl Document for Settings {
    const FILE: &'static str = "settings.toml";
    const KIND: Kind = Kind::Settings;
    const VERSION: u64 = 1;

    fn check(&self) -> Result<(), String> {
        let limited = [
            ("volume", self.volume, VOLUMES),
            ("ui_scale", self.ui_scale, UI_SCALES),
        ];
        for (name, value, range) in limited {
            if !range.contains(&value) {
                let (least, most) = range.into_inner();
                return Err(format!("`{name}` must be from {least} to {most}"));
            }
        }
        Ok(())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Saved<Settings>>();
    let settings = Settings::clone(app.world().resource::<Saved<Settings>>());
    let systems = (fill_screen, save);
    app.insert_resource(settings)
        .add_systems(Update, systems.chain().in_set(Step::View));
}

/// Waits for the end of a slider's drag, since a save goes to the disk.
fn save(
    settings: Res<Settings>,
    screen: Res<Screen>,
    mut saved: ResMut<Saved<Settings>>,
    mut text: ResMut<Text>,
) {
    if *settings == ***saved || screen.ctx().dragged_id().is_some() {
        return;
    }
    if settings.language != saved.language {
        *text = Text::new(settings.language.unwrap_or_else(Language::of_system));
    }
    saved.replace(settings.clone());
}

fn fill_screen(
    keys: Res<ButtonInput<KeyCode>>,
    mut settings: ResMut<Settings>,
    mut window: Single<&mut Window>,
) {
    if keys.just_pressed(KeyCode::F11) {
        settings.full_screen ^= true;
    }
    let mode = match settings.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    if window.mode != mode {
        window.mode = mode;
    }
}
