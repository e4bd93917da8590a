//! A field to type in, and reading what was typed.

use bevy_egui::egui::{self, Ui, vec2};

use super::layout::is_for_fingers;
use crate::game::ui::theme;

pub fn text_field<'a>(ui: &Ui, words: &'a mut String) -> egui::TextEdit<'a> {
    let margin = if is_for_fingers(ui) { 13.0 } else { 6.0 };
    egui::TextEdit::singleline(words).margin(vec2(8.0, margin))
}

/// The first character that the fonts would draw as a box, as in `U+D55C`.
pub fn missing_glyph(ui: &Ui, words: &str) -> Option<String> {
    let font = theme::regular(theme::BODY);
    let is_missing = |&it: &char| it != ' ' && !ui.fonts_mut(|fonts| fonts.has_glyph(&font, it));
    let letter = words.chars().find(is_missing)?;
    Some(format!("U+{:04X}", u32::from(letter)))
}

/// A typed figure, with a comma or a point, and as a Chinese keyboard gives either.
pub fn parse_figure(typed: &str) -> Option<f64> {
    let typed = typed
        .trim()
        .replace([',', '，', '。'], ".")
        .replace('−', "-");
    typed.parse().ok().filter(|figure: &f64| figure.is_finite())
}
