//! Lengths in the units that the player has chosen.

use serde::{Deserialize, Serialize};

use super::{Text, tr};

pub const METRES_PER_INCH: f64 = 0.0254;
const METRES_PER_FOOT: f64 = 12.0 * METRES_PER_INCH;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Units {
    #[default]
    Centimetres,
    Inches,
}

/// To the nearest part of a unit, but never to nothing.
fn in_parts(figure: f64, parts: f64) -> f64 {
    (figure.abs() * parts).round().max(1.0) / parts
}

impl Text {
    /// On the scale of a tip or a contact point.
    pub fn short_length(&self, metres: f64) -> String {
        match self.units {
            Units::Centimetres => {
                let parts = if metres.abs() < 2e-3 { 10.0 } else { 1.0 };
                tr!(self, "length-mm", figure = in_parts(1e3 * metres, parts))
            }
            Units::Inches => self.inches(metres, 100.0),
        }
    }

    /// As a tape gives it.
    pub fn length(&self, metres: f64) -> String {
        match self.units {
            Units::Centimetres => tr!(self, "length-cm", figure = in_parts(100.0 * metres, 1.0)),
            Units::Inches => self.inches(metres, 2.0),
        }
    }

    /// On the scale of a table.
    pub fn long_length(&self, metres: f64) -> String {
        match self.units {
            Units::Centimetres => tr!(self, "length-m", figure = in_parts(metres, 100.0)),
            Units::Inches => tr!(
                self,
                "length-ft",
                figure = in_parts(metres / METRES_PER_FOOT, 10.0)
            ),
        }
    }

    fn inches(&self, metres: f64, parts: f64) -> String {
        tr!(
            self,
            "length-in",
            figure = in_parts(metres / METRES_PER_INCH, parts)
        )
    }

    /// Each choice, with its name.
    pub fn all_units(&self) -> [(Units, String); 2] {
        [
            (Units::Centimetres, tr!(self, "units-centimetres")),
            (Units::Inches, tr!(self, "units-inches")),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn lengths_follow_the_units() {
        let mut text = Text::with_terms(Language::English, String::new());
        for (units, expected) in [
            (Units::Centimetres, ["3 mm", "32 cm", "1 cm", "2.54 m"]),
            (Units::Inches, ["0.12 in", "12.5 in", "0.5 in", "8.3 ft"]),
        ] {
            text.units = units;
            let found = [
                text.short_length(-0.003),
                text.length(0.3175),
                text.length(1e-4),
                text.long_length(2.54),
            ];
            assert_eq!(found, expected);
        }
    }
}
