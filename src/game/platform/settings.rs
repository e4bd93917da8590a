//! The player's preferences, kept in `settings.toml`.

use std::fmt::Display;
use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy::window::WindowMode;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::files::store::{Document, FileKind, Migration, Salvage, only_gained_fields};
use crate::game::platform::{Cloth, CueDesign, Language, Saved};
use crate::game::step::Step;
use crate::matches::rating::PlayKind;
use crate::matches::{Aids, Delivery, Help};
use crate::skill::{Habits, Rating};
use crate::text::Units;

pub const VOLUMES: RangeInclusive<u8> = 0..=100;
pub const UI_SCALES: RangeInclusive<u8> = 70..=160;
pub const SENSITIVITIES: RangeInclusive<u8> = 30..=250;
/// What the coach assumes of a player who has no rating and has set none.
const UNKNOWN_SKILL: Rating = Rating(600);

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub stroke: StrokeStyle,
    /// Percent: how far the cue goes for a move of the hand.
    pub hand_sensitivity: u8,
    /// The skill whose errors the bar and the pull-back take on. `None` plays the stroke exactly.
    pub real_stroke: Option<Rating>,
    /// The skill that the coach advises for, unless there is a real stroke. `None` follows the rating.
    pub skill: Option<Rating>,
    /// The current player's, if it is known. It is kept with their progress, and only copied here.
    #[serde(skip)]
    pub own_rating: Option<Rating>,
    /// The same of their game at a real table, if it is known and they want advice for it.
    #[serde(skip)]
    pub real_player: Option<(Rating, Habits)>,
    pub view: View,
    /// `None` follows the graphics adapter.
    pub quality: Option<Quality>,
    pub aids: Aids,
    /// The cue turns to make up for squirt.
    pub squirt_compensation: bool,
    pub tips: bool,
    /// The characters say a word now and then.
    pub banter: bool,
    /// Percent.
    pub volume: u8,
    pub cloth: Cloth,
    pub cue: CueDesign,
    /// Percent.
    pub ui_scale: u8,
    pub full_screen: bool,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub units: Units,
    pub reduced_motion: bool,
    /// `public`, `off` or an address. Only the lobby reads it, and says there if it is unfit.
    pub relay: String,
}

/// The aids of the online match that is on the table, which stand in for the player's own.
#[derive(Resource, Default)]
pub struct AgreedAids(pub Option<Aids>);

impl AgreedAids {
    pub fn or_own(&self, settings: &Settings) -> Aids {
        self.0.unwrap_or(settings.aids)
    }

    /// In such a match a stroke's error is drawn by both sides, once the stroke is made.
    pub fn is_error_drawn_later(&self) -> bool {
        self.0.is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StrokeStyle {
    Swing,
    PullBack,
    ByHand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum View {
    Overhead,
    DownTheCue,
}

/// Of the view down the cue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Quality {
    Low,
    High,
}

impl Settings {
    pub fn switch_view(&mut self) {
        self.view = match self.view {
            View::Overhead => View::DownTheCue,
            View::DownTheCue => View::Overhead,
        };
    }

    pub fn coached_rating(&self) -> Rating {
        let known = self.added_error().or(self.skill).or(self.own_rating);
        known.unwrap_or(UNKNOWN_SKILL)
    }

    /// The real player whom the practice table's coach advises, unless a skill has been set.
    pub fn coached_real_player(&self) -> Option<(Rating, Habits)> {
        self.real_player.filter(|_| self.skill.is_none())
    }

    /// Whom the practice table's coach advises.
    pub fn coached_in_practice(&self) -> (Rating, Habits) {
        (self.coached_real_player()).unwrap_or((self.coached_rating(), Habits::default()))
    }

    /// The error that the game adds to the bar and the pull-back.
    pub fn added_error(&self) -> Option<Rating> {
        self.real_stroke
            .filter(|_| self.stroke != StrokeStyle::ByHand)
    }

    /// The kind of play that these settings make.
    pub fn play_kind(&self) -> PlayKind {
        let by_hand = (self.stroke == StrokeStyle::ByHand).then_some(Delivery::ByHand);
        let delivery = by_hand.or(self.added_error().map(Delivery::Erring));
        PlayKind::of(self.aids, delivery)
    }

    pub fn help(&self) -> Help {
        Help {
            aids: self.aids,
            squirt_compensation: self.squirt_compensation,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            stroke: StrokeStyle::Swing,
            hand_sensitivity: 100,
            real_stroke: None,
            skill: None,
            own_rating: None,
            real_player: None,
            view: View::Overhead,
            quality: None,
            aids: Help::default().aids,
            squirt_compensation: Help::default().squirt_compensation,
            tips: true,
            banter: true,
            volume: 80,
            cloth: Cloth::Green,
            cue: CueDesign::Rosewood,
            ui_scale: 100,
            full_screen: false,
            language: None,
            units: Units::default(),
            reduced_motion: false,
            relay: "public".into(),
        }
    }
}

impl Document for Settings {
    const FILE: &'static str = "settings.toml";
    const KIND: FileKind = FileKind::Settings;
    const VERSION: u64 = 3;
    const MIGRATIONS: &'static [Migration] = &[only_gained_fields, forget_default_skill];
    const SALVAGE: Salvage = Salvage::Fields;

    /// The line that was lost may have been the one that turned the relay off.
    fn repair(fields: &mut Map<String, Value>) {
        fields.entry("relay").or_insert("off".into());
    }

    fn check(&self) -> Result<(), String> {
        let ratings = Rating::LOWEST.0..=Rating::HIGHEST.0;
        check_range("volume", self.volume, VOLUMES)?;
        check_range("hand_sensitivity", self.hand_sensitivity, SENSITIVITIES)?;
        check_range("ui_scale", self.ui_scale, UI_SCALES)?;
        if let Some(rating) = self.real_stroke {
            check_range("real_stroke", rating.0, ratings.clone())?;
        }
        (self.skill).map_or(Ok(()), |skill| check_range("skill", skill.0, ratings))
    }
}

/// Version 2 wrote its default skill into every file, as if the player had chosen it.
fn forget_default_skill(fields: &mut Map<String, Value>) -> Result<(), String> {
    fields.retain(|name, value| name != "skill" || *value != json!(UNKNOWN_SKILL));
    Ok(())
}

fn check_range<T: PartialOrd + Display>(
    name: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), String> {
    let (least, most) = (range.start(), range.end());
    (range.contains(&value).then_some(())).ok_or(format!("`{name}` must be from {least} to {most}"))
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Saved<Settings>>();
    let settings = Settings::clone(app.world().resource::<Saved<Settings>>());
    let systems = (fill_screen, save);
    app.insert_resource(settings)
        .init_resource::<AgreedAids>()
        .add_systems(Update, systems.chain().in_set(Step::View));
}

/// Saves only what was changed here, so that an edit or another copy's choice is not undone.
fn save(
    settings: Res<Settings>,
    mut saved: ResMut<Saved<Settings>>,
    mut last: Local<Option<Settings>>,
) {
    let last = last.get_or_insert_with(|| Settings::clone(&saved));
    if *settings != *last {
        let [before, after] = [json!(last), json!(*settings)];
        if before != after {
            saved.update(move |file| apply_difference(file, &before, &after));
        }
        last.clone_from(&settings);
    }
}

fn apply_difference(settings: &mut Settings, before: &Value, after: &Value) {
    let mut fields = json!(settings);
    for (name, value) in after.as_object().into_iter().flatten() {
        if before[name] != *value {
            fields[name] = value.clone();
        }
    }
    if let Ok(changed) = serde_json::from_value(fields) {
        *settings = changed;
    }
}

fn fill_screen(settings: Res<Settings>, mut window: Single<&mut Window>) {
    let mode = match settings.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::store::tests::Scratch;
    use crate::game::testing::TestGame;

    const SOUND: &str = "version = 2\n# mine\nrelay = \"off\"\nvolume = 10\ncloth = \"blue\"\n";

    /// At this start and at the next, when the faulty file has been moved aside.
    fn assert_opens_as(bytes: &[u8], relay: &str, volume: u8, cloth: Cloth) {
        let (scratch, relay) = (Scratch::new(), relay.into());
        scratch.write(Settings::FILE, bytes);
        let expected = Settings {
            relay,
            volume,
            cloth,
            ..default()
        };
        for notices in [1, 0] {
            let store = scratch.store();
            assert_eq!(
                *store.load::<Settings>(),
                expected,
                "{}",
                bytes.escape_ascii()
            );
            assert_eq!(store.take_notices().len(), notices);
        }
    }

    #[test]
    fn a_faulty_line_costs_no_other_and_leaves_the_relay_off() {
        for (sound, faulty) in [
            ("\"blue\"", "blue"),
            ("\"blue\"", "“blue” # nice"),
            ("\"off\"", "off"),
            ("\"off\"", "\"off"),
            ("\"off\"", "false"),
            ("relay =", "realy ="),
            ("10", "\"10\""),
            ("volume ", "volume\u{a0}"),
            ("relay =", "relay:"),
            ("# mine", "mine"),
            ("# mine", "[game]"),
            ("# mine", "relay = 'public'"),
            ("volume = 10", "volume = 10\nrelay = 'public'\nvolume = 10"),
            ("version = 2", ""),
            ("version = 2", "version = 99"),
        ] {
            assert_opens_as(
                SOUND.replace(sound, faulty).as_bytes(),
                "off",
                10,
                Cloth::Blue,
            );
        }
        assert_opens_as(
            &[SOUND.as_bytes(), b"# caf\xe9"].concat(),
            "off",
            10,
            Cloth::Blue,
        );
        assert_opens_as(
            (SOUND.to_owned() + &"#".repeat(70_000)).as_bytes(),
            "off",
            10,
            Cloth::Blue,
        );
        assert_opens_as(b"", "off", 80, Cloth::Green);
        assert_opens_as(
            b"relay = 'public'\nvolume = 0,5",
            "public",
            80,
            Cloth::Green,
        );
    }

    #[test]
    fn a_file_that_cannot_be_read_leaves_the_relay_off() {
        let scratch = Scratch::new();
        assert_eq!(scratch.store().load::<Settings>().relay, "public");
        scratch.write("settings.toml/a folder in its place", "");
        assert_eq!(scratch.store().load::<Settings>().relay, "off");
    }

    #[test]
    fn changing_one_setting_keeps_an_edit_to_another() {
        let scratch = Scratch::new();
        let mut game = TestGame::launch(default(), scratch.store());
        scratch.write(Settings::FILE, SOUND);
        game.world_mut().resource_mut::<Settings>().volume = 30;
        game.frames(2);
        let kept = scratch.store().load::<Settings>();
        assert_eq!((&*kept.relay, kept.volume), ("off", 30));
    }
}
