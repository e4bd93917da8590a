//! The settings as a page of the overlay.

use std::ops::RangeInclusive;

use super::{Cloth, StrokeStyle, UI_SCALES, VOLUMES};
use crate::game::Language;
use crate::game::prelude::*;

const LABEL_WIDTH: f32 = 190.0;
const PERCENT_STEP: u8 = 10;

const STROKES: [(StrokeStyle, &str); 2] = [
    (StrokeStyle::Swing, "settings-stroke-swing"),
    (StrokeStyle::PullBack, "settings-stroke-pull-back"),
];
const AIDS: [(Aids, &str); 4] = [
    (Aids::None, "settings-aids-none"),
    (Aids::GhostBall, "settings-aids-ghost-ball"),
    (Aids::Directions, "settings-aids-directions"),
    (Aids::FullPath, "settings-aids-full-path"),
];
const CLOTHS: [(Cloth, &str); 4] = [
    (Cloth::Green, "settings-cloth-green"),
    (Cloth::Blue, "settings-cloth-blue"),
    (Cloth::Red, "settings-cloth-red"),
    (Cloth::Grey, "settings-cloth-grey"),
];
const LANGUAGES: [(Option<Language>, &str); 3] = [
    (None, "settings-language-system"),
    (Some(Language::English), "settings-language-english"),
    (Some(Language::Chinese), "settings-language-chinese"),
];
const SWITCH: [(bool, &str); 2] = [(false, "settings-off"), (true, "settings-on")];

pub(in crate::game) fn page(ui: &mut egui::Ui, text: &Text, settings: &mut Settings) {
    let mut rows = Rows { ui, text };
    rows.choice("settings-stroke", &mut settings.stroke, &STROKES);
    rows.choice("settings-aids", &mut settings.aids, &AIDS);
    let squirt = &mut settings.squirt_compensation;
    rows.choice("settings-squirt", squirt, &SWITCH);
    rows.choice("settings-tips", &mut settings.tips, &SWITCH);
    rows.percent("settings-volume", &mut settings.volume, VOLUMES);
    rows.choice("settings-cloth", &mut settings.cloth, &CLOTHS);
    rows.percent("settings-ui-scale", &mut settings.ui_scale, UI_SCALES);
    rows.choice("settings-full-screen", &mut settings.full_screen, &SWITCH);
    rows.choice("settings-language", &mut settings.language, &LANGUAGES);
    let motion = &mut settings.reduced_motion;
    rows.choice("settings-reduced-motion", motion, &SWITCH);
}

struct Rows<'a> {
    ui: &'a mut egui::Ui,
    text: &'a Text,
}

impl Rows<'_> {
    fn row(&mut self, key: &str, contents: impl FnOnce(&mut egui::Ui)) {
        self.ui.horizontal(|ui| {
            let label = ui.label(tr!(self.text, key));
            ui.add_space(LABEL_WIDTH - label.rect.width());
            contents(ui);
        });
    }

    fn choice<T: Copy + PartialEq>(&mut self, key: &str, value: &mut T, options: &[(T, &str)]) {
        let text = self.text;
        let options = (options.iter()).map(|&(option, key)| (option, tr!(text, key)));
        self.row(key, |ui| {
            widgets::choice(ui, value, options);
        });
    }

    /// Buttons rather than a slider, which would rescale itself from under the pointer.
    fn percent(&mut self, key: &str, value: &mut u8, range: RangeInclusive<u8>) {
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
