//! Words and figures that are only read.

use bevy_egui::egui::{
    self, Align2, Color32, Painter, Pos2, Rect, Response, RichText, Sense, Ui, vec2,
};

use super::layout::is_for_fingers;
use crate::game::ui::{PaintExt, theme};

pub fn strong(words: impl Into<String>, size: f32) -> RichText {
    RichText::new(words).font(theme::strong(size))
}

pub fn sized(words: impl Into<String>, size: f32) -> RichText {
    RichText::new(words).size(size)
}

/// A result or a figure that stands out from the words around it.
pub fn verdict(ui: &mut Ui, words: String, colour: Color32) {
    ui.label(strong(words, theme::BODY).color(colour));
}

pub fn title(ui: &mut Ui, title: impl Into<String>) -> Response {
    ui.label(strong(title, theme::TITLE))
}

/// The name of a group of widgets.
pub fn heading(ui: &mut Ui, heading: impl Into<String>) -> Response {
    let heading = strong(heading.into().to_uppercase(), theme::SMALL);
    ui.label(heading.extra_letter_spacing(0.8).color(theme::MUTED))
}

/// A heading, set off from the widgets above it.
pub fn section(ui: &mut Ui, name: String) {
    ui.add_space(ui.spacing().item_spacing.y);
    heading(ui, name);
}

pub fn small_print(ui: &mut Ui, words: String, ink: Color32) {
    ui.add(egui::Label::new(sized(words, theme::SMALL + 1.5).color(ink)).wrap());
}

/// A figure over its name.
pub fn stat(ui: &mut Ui, name: impl Into<String>, value: impl ToString) -> Response {
    let line = |text, font, colour| ui.painter().layout_no_wrap(text, font, colour);
    let value = line(value.to_string(), theme::strong(theme::LARGE), theme::TEXT);
    let name = line(name.into(), theme::regular(theme::SMALL), theme::MUTED);
    let size = vec2(
        value.size().x.max(name.size().x) + if is_for_fingers(ui) { 14.0 } else { 20.0 },
        38.0,
    );
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    for (line, align) in [(value, Align2::CENTER_TOP), (name, Align2::CENTER_BOTTOM)] {
        let corner = align.align_size_within_rect(line.size(), rect).min;
        ui.painter().galley(corner, line, theme::TEXT);
    }
    response
}

/// Paints `words` on a small card that the pointer passes through, and returns the card's place.
pub fn bubble(
    painter: &Painter,
    (anchor, align): (Pos2, Align2),
    words: &str,
    most_width: f32,
    edge: Color32,
) -> Rect {
    let (font, padding) = (theme::regular(theme::BODY - 1.0), vec2(12.0, 7.0));
    let wrap_at = most_width - 2.0 * padding.x;
    let words = painter.layout(words.to_owned(), font, theme::TEXT, wrap_at);
    let rect = align.anchor_size(anchor, words.size() + 2.0 * padding);
    painter.framed(rect, 10, theme::CARD, edge);
    painter.galley(rect.min + padding, words, theme::TEXT);
    rect
}
