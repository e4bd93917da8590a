//! A part of a sheet that stays on one page, filled from the top.

use glam::DVec2;

use super::fonts::Fonts;
use crate::files::diagram::colour::Colour;
use crate::training::real_table::figure::Mark;

pub(super) const INK: Colour = [0; 3];
pub(super) const GREY: Colour = [64; 3];
/// In the type's size: from one line to the next, and from its top to its baseline.
const LEADING: f64 = 1.3;
const BASELINE: f64 = 1.0;

#[derive(Clone, Copy)]
pub(super) struct Type {
    pub size: f64,
    pub is_strong: bool,
    pub colour: Colour,
}

impl Type {
    pub fn plain(size: f64) -> Self {
        Self {
            size,
            is_strong: false,
            colour: INK,
        }
    }

    pub fn strong(size: f64) -> Self {
        Self {
            is_strong: true,
            ..Self::plain(size)
        }
    }

    pub fn grey(size: f64) -> Self {
        Self {
            colour: GREY,
            ..Self::plain(size)
        }
    }
}

pub(super) enum Piece {
    Mark(Mark),
    /// From the start of its baseline.
    Words(String, Type),
}

#[derive(Default)]
pub(super) struct Block {
    pub width: f64,
    pub height: f64,
    /// Each with where its zero is.
    pub pieces: Vec<(DVec2, Piece)>,
}

impl Block {
    pub fn new(width: f64) -> Self {
        Self {
            width,
            ..Self::default()
        }
    }

    pub fn write(&mut self, fonts: &Fonts, words: &str, style: Type) {
        for line in fonts.wrapped(words, style.size, style.is_strong, self.width) {
            let start = DVec2::Y * (self.height + BASELINE * style.size);
            self.pieces.push((start, Piece::Words(line, style)));
            self.height += LEADING * style.size;
        }
    }

    /// At the present height, and taking none.
    pub fn draw(&mut self, marks: impl IntoIterator<Item = Mark>) {
        let corner = DVec2::Y * self.height;
        self.pieces
            .extend(marks.into_iter().map(|it| (corner, Piece::Mark(it))));
    }

    /// Side by side, each from its own left edge.
    pub fn row(&mut self, blocks: impl IntoIterator<Item = (f64, Self)>) {
        let top = self.height;
        for (left, block) in blocks {
            let pieces = block.pieces.into_iter();
            self.pieces
                .extend(pieces.map(|(at, piece)| (at + DVec2::new(left, top), piece)));
            self.height = self.height.max(top + block.height);
        }
    }

    pub fn add(&mut self, block: Self) {
        self.row([(0.0, block)]);
    }
}
