//! The stroke in words, under the table.

use super::{INK, WIDTH, escape};

/// In the picture's units.
const LINE: f64 = 22.0;
const MARGIN: f64 = 7.0;
/// The Latin letters that a line has room for. A Chinese character takes two.
const LETTERS: usize = 108;
const SEPARATOR: &str = " · ";

/// A long caption is broken between its parts.
fn lines(words: &str) -> Vec<String> {
    let width = |it: &str| it.chars().count() + it.matches(|it| it >= '\u{2e80}').count();
    let mut lines: Vec<String> = Vec::new();
    for part in words.split(SEPARATOR) {
        match lines.last_mut() {
            Some(line) if width(line) + width(part) < LETTERS => line.extend([SEPARATOR, part]),
            _ => lines.push(part.into()),
        }
    }
    lines
}

pub(super) fn height(words: &str) -> f64 {
    LINE * lines(words).len() as f64 + 2.0 * MARGIN
}

/// A band across the picture from `top` down.
pub(super) fn draw(words: &str, top: f64) -> String {
    let (left, height) = (-WIDTH / 2.0, height(words));
    let mut svg = format!(
        "<rect x=\"{left}\" y=\"{top:.2}\" width=\"{WIDTH}\" height=\"{height}\" rx=\"8\" fill=\"{INK}\"/>\n"
    );
    for (index, line) in lines(words).iter().enumerate() {
        let (baseline, line) = (top + MARGIN + LINE * (index as f64 + 0.75), escape(line));
        svg += &format!(
            "<text class=\"caption\" y=\"{baseline:.2}\" font-size=\"16\" font-weight=\"400\" \
             fill=\"#f1e8d2\">{line}</text>\n"
        );
    }
    svg
}
