//! The settings as a page of the overlay.

use std::ops::RangeInclusive;

use bevy_egui::egui;

use crate::game::platform::{
    AgreedAids, Cloth, CueDesign, Language, Quality, SENSITIVITIES, Settings, StrokeStyle,
    UI_SCALES, VOLUMES, View,
};
use crate::game::ui::{Device, Text, appearance_names, theme, tr, widgets};
use crate::matches::Aids;
use crate::skill::Rating;
use crate::text_key::{TextKey, key};
use crate::training::career::Career;

const LABEL_WIDTH: f32 = 190.0;
/// The taller tab's, so that the page stays still.
const HEIGHT: f32 = 378.0;
const PERCENT_STEP: u8 = 10;

const STROKES: [(StrokeStyle, TextKey); 3] = [
    (StrokeStyle::Swing, key!("settings-stroke-swing")),
    (StrokeStyle::PullBack, key!("settings-stroke-pull-back")),
    (StrokeStyle::ByHand, key!("settings-stroke-by-hand")),
];
const RATINGS: [u16; 6] = [300, 400, 500, 600, 700, 800];
const VIEWS: [(View, TextKey); 2] = [
    (View::Overhead, key!("settings-view-overhead")),
    (View::DownTheCue, key!("settings-view-down-the-cue")),
];
const QUALITIES: [(Option<Quality>, TextKey); 3] = [
    (None, key!("settings-quality-automatic")),
    (Some(Quality::Low), key!("settings-quality-low")),
    (Some(Quality::High), key!("settings-quality-high")),
];
pub const AIDS: [(Aids, TextKey); 4] = [
    (Aids::None, key!("settings-aids-none")),
    (Aids::GhostBall, key!("settings-aids-ghost-ball")),
    (Aids::Directions, key!("settings-aids-directions")),
    (Aids::FullPath, key!("settings-aids-full-path")),
];
const LANGUAGES: [(Option<Language>, TextKey); 3] = [
    (None, key!("settings-language-system")),
    (Some(Language::English), key!("settings-language-english")),
    (Some(Language::Chinese), key!("settings-language-chinese")),
];
const SWITCH: [(bool, TextKey); 2] = [(false, key!("settings-off")), (true, key!("settings-on"))];

pub fn page(
    ui: &mut egui::Ui,
    text: &Text,
    device: Device,
    career: &Career,
    agreed: &AgreedAids,
    settings: &mut Settings,
) {
    let tabs = [tr!(text, "settings-playing"), tr!(text, "settings-display")];
    let is_second = widgets::tabs(ui, "settings", tabs);
    ui.vertical(|ui| {
        ui.set_min_height(HEIGHT);
        let rows = SettingsRows { ui, text };
        if is_second {
            display(rows, career, settings)
        } else {
            playing(rows, device, agreed, settings)
        }
    });
}

fn playing(mut rows: SettingsRows, device: Device, agreed: &AgreedAids, settings: &mut Settings) {
    let text = rows.text;
    // A finger always pulls, but must be able to leave By hand, which turns the real stroke off.
    if device != Device::Touch || settings.stroke == StrokeStyle::ByHand {
        rows.choice(key!("settings-stroke"), &mut settings.stroke, &STROKES);
    }
    let about = if settings.stroke == StrokeStyle::ByHand {
        let sensitivity = &mut settings.hand_sensitivity;
        rows.percent(key!("settings-sensitivity"), sensitivity, SENSITIVITIES);
        key!("settings-by-hand-about")
    } else {
        let ratings = RATINGS.map(|rating| (Some(Rating(rating)), rating.to_string()));
        let off = [(None, tr!(text, "settings-off"))].into_iter();
        rows.row(key!("settings-real-stroke"), |ui| {
            widgets::choice(ui, &mut settings.real_stroke, off.chain(ratings));
        });
        key!("settings-real-stroke-about")
    };
    rows.ui.horizontal_top(|ui| {
        if !widgets::is_narrow(ui) {
            ui.add_space(LABEL_WIDTH + ui.spacing().item_spacing.x);
        }
        let about = widgets::sized(tr!(text, about), theme::SMALL + 1.0).color(theme::MUTED);
        ui.add(egui::Label::new(about).wrap());
    });
    let mut skill = settings.added_error().or(settings.skill);
    rows.row(key!("settings-skill"), |ui| {
        if settings.added_error().is_some() {
            ui.disable();
        }
        let ratings = RATINGS.map(|it| (Some(Rating(it)), it.to_string()));
        let own = [(None, tr!(text, "settings-skill-own"))].into_iter();
        if widgets::choice(ui, &mut skill, own.chain(ratings)) {
            settings.skill = skill;
        }
    });
    rows.choice(key!("settings-view"), &mut settings.view, &VIEWS);
    match agreed.0 {
        None => rows.choice(key!("settings-aids"), &mut settings.aids, &AIDS),
        Some(_) => rows.row(key!("settings-aids"), |ui| {
            _ = ui.weak(tr!(text, "online-aids-agreed"))
        }),
    }
    rows.switch(key!("settings-squirt"), &mut settings.squirt_compensation);
    rows.switch(key!("settings-tips"), &mut settings.tips);
    let language = &mut settings.language;
    rows.choice(key!("settings-language"), language, &LANGUAGES);
}

fn display(mut rows: SettingsRows, career: &Career, settings: &mut Settings) {
    rows.choice(key!("settings-quality"), &mut settings.quality, &QUALITIES);
    rows.percent(key!("settings-volume"), &mut settings.volume, VOLUMES);
    let cloths = Cloth::USUAL.into_iter().chain(Cloth::won_in(career));
    let cloths = Vec::from_iter(cloths.map(|it| (it, appearance_names::cloth_name(it))));
    rows.choice(key!("settings-cloth"), &mut settings.cloth, &cloths);
    let cues = std::iter::once(CueDesign::Rosewood).chain(CueDesign::won_in(career));
    let cues = Vec::from_iter(cues.map(|it| (it, appearance_names::cue_name(it))));
    rows.choice(key!("settings-cue"), &mut settings.cue, &cues);
    rows.percent(key!("settings-ui-scale"), &mut settings.ui_scale, UI_SCALES);
    rows.switch(key!("settings-full-screen"), &mut settings.full_screen);
    let units = rows.text.all_units();
    rows.row(key!("units"), |ui| {
        widgets::choice(ui, &mut settings.units, units);
    });
    rows.switch(key!("settings-banter"), &mut settings.banter);
    let motion = &mut settings.reduced_motion;
    rows.switch(key!("settings-reduced-motion"), motion);
}

struct SettingsRows<'a> {
    ui: &'a mut egui::Ui,
    text: &'a Text,
}

impl SettingsRows<'_> {
    fn row(&mut self, key: TextKey, contents: impl FnOnce(&mut egui::Ui)) {
        if widgets::is_narrow(self.ui) {
            widgets::section(self.ui, tr!(self.text, key));
            self.ui.horizontal(contents);
            return;
        }
        self.ui.horizontal(|ui| {
            let label = ui.label(tr!(self.text, key));
            ui.add_space(LABEL_WIDTH - label.rect.width());
            contents(ui);
        });
    }

    fn choice<T: Copy + PartialEq>(
        &mut self,
        key: TextKey,
        value: &mut T,
        options: &[(T, TextKey)],
    ) {
        let text = self.text;
        let options = (options.iter()).map(|&(option, key)| (option, tr!(text, key)));
        self.row(key, |ui| {
            widgets::choice(ui, value, options);
        });
    }

    fn switch(&mut self, key: TextKey, value: &mut bool) {
        self.choice(key, value, &SWITCH);
    }

    /// Buttons rather than a slider, which would rescale itself from under the pointer.
    fn percent(&mut self, key: TextKey, value: &mut u8, range: RangeInclusive<u8>) {
        let text = self.text;
        self.row(key, |ui| {
            if ui.button("−").clicked() {
                *value = value.saturating_sub(PERCENT_STEP).max(*range.start());
            }
            let amount = egui::Label::new(tr!(text, "percent", amount = *value));
            ui.add_sized([52.0, ui.spacing().interact_size.y], amount);
            if ui.button("+").clicked() {
                *value = value.saturating_add(PERCENT_STEP).min(*range.end());
            }
        });
    }
}
