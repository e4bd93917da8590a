//! The computer's characters, from the weakest.

use crate::opponent::{Level, Style};
use crate::skill::Rating;
use crate::text_key::{Described, described};

#[derive(Debug, PartialEq)]
pub(crate) struct Character {
    pub id: &'static str,
    pub title: Described,
    pub rating: Rating,
    pub style: Style,
    pub colour: [u8; 3],
}

/// How a character looks at you, and talks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Temper {
    Cheerful,
    Brash,
    Dry,
    Quiet,
}

const fn character(
    id: &'static str,
    title: Described,
    rating: u16,
    style: Style,
    colour: [u8; 3],
) -> Character {
    Character {
        id,
        title,
        rating: Rating(rating),
        style,
        colour,
    }
}

#[rustfmt::skip]
pub(crate) static CHARACTERS: [Character; 20] = [
    character("sprout", described!("character-sprout"), 200, Style::Plain, [131, 234, 105]),
    character("hammer", described!("character-hammer"), 240, Style::Hard, [117, 105, 234]),
    character("dice", described!("character-dice"), 280, Style::Bold, [234, 155, 105]),
    character("landlord", described!("character-landlord"), 330, Style::Safe, [105, 234, 192]),
    character("feather", described!("character-feather"), 360, Style::Soft, [230, 105, 234]),
    character("mirror", described!("character-mirror"), 400, Style::Banks, [201, 234, 105]),
    character("top", described!("character-top"), 435, Style::Spin, [105, 163, 234]),
    character("captain", described!("character-captain"), 470, Style::Plain, [234, 105, 125]),
    character("firecracker", described!("character-firecracker"), 500, Style::Hard, [105, 234, 123]),
    character("tortoise", described!("character-tortoise"), 530, Style::Safe, [160, 105, 234]),
    character("silk", described!("character-silk"), 560, Style::Soft, [234, 198, 105]),
    character("abacus", described!("character-abacus"), 590, Style::Plain, [105, 233, 234]),
    character("comet", described!("character-comet"), 620, Style::Bold, [234, 105, 195]),
    character("geometer", described!("character-geometer"), 650, Style::Banks, [157, 234, 105]),
    character("locksmith", described!("character-locksmith"), 685, Style::Safe, [105, 120, 234]),
    character("cyclone", described!("character-cyclone"), 720, Style::Spin, [234, 128, 105]),
    character("thunder", described!("character-thunder"), 750, Style::Hard, [105, 234, 166]),
    character("whisper", described!("character-whisper"), 785, Style::Soft, [204, 105, 234]),
    character("magpie", described!("character-magpie"), 815, Style::Banks, [227, 234, 105]),
    character("metronome", described!("character-metronome"), 850, Style::Plain, [105, 189, 234]),
];

impl Character {
    pub(crate) fn named(id: &str) -> Option<&'static Self> {
        CHARACTERS.iter().find(|it| it.id == id)
    }

    pub(crate) fn level(&self) -> Level {
        Level::Styled(self.rating, self.style)
    }

    /// It goes with the way that they play.
    pub(crate) fn temper(&self) -> Temper {
        match self.style {
            Style::Plain | Style::Spin => Temper::Cheerful,
            Style::Hard | Style::Bold => Temper::Brash,
            Style::Safe | Style::Banks => Temper::Dry,
            Style::Soft => Temper::Quiet,
        }
    }

    /// One of the two whose ratings are nearest.
    pub(crate) fn rated_near(rating: Rating, seed: u64) -> &'static Self {
        let mut all = CHARACTERS.each_ref();
        all.sort_by_key(|it| it.rating.0.abs_diff(rating.0));
        all[(seed % 2) as usize]
    }
}
