//! Which ball is which, and how it is painted.

use bevy::prelude::*;

use super::Orientation;

/// Balls 1 to 8. The stripes repeat the first seven.
const SUIT_COLOURS: [[u8; 3]; 8] = [
    [250, 196, 22],
    [24, 78, 200],
    [216, 34, 34],
    [104, 44, 160],
    [246, 116, 20],
    [8, 104, 56],
    [128, 30, 34],
    [18, 18, 22],
];
const IVORY: [u8; 3] = [247, 243, 230];

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Orientation)]
pub(in crate::game) enum Face {
    Cue,
    /// One of Classic's identical yellow balls.
    Plain,
    /// From 1 to 15.
    Number(u8),
    /// A flat disc of this sRGB colour.
    Disc([u8; 3]),
}

impl Face {
    /// In sRGB.
    pub(in crate::game) fn colour(self) -> [u8; 3] {
        match self {
            Self::Cue => IVORY,
            Self::Plain => SUIT_COLOURS[0],
            Self::Number(number) => {
                SUIT_COLOURS[usize::from(number.saturating_sub(1)) % SUIT_COLOURS.len()]
            }
            Self::Disc(colour) => colour,
        }
    }

    pub(in crate::game) fn is_stripe(self) -> bool {
        matches!(self, Self::Number(9..))
    }
}
