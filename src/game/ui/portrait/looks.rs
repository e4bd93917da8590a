//! What each character looks like.

use crate::training::career::CHARACTERS;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hair {
    Bald,
    Short,
    Parted,
    Spiky,
    Curly,
    Bob,
    Long,
    Bun,
    Cap,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extra {
    Plain,
    Glasses,
    Moustache,
    Beard,
    Earrings,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Look {
    pub skin: [u8; 3],
    pub hair: Hair,
    pub hair_colour: [u8; 3],
    pub extra: Extra,
}

const FAIR: [u8; 3] = [244, 208, 182];
const GOLDEN: [u8; 3] = [232, 190, 146];
const TAN: [u8; 3] = [200, 146, 104];
const DEEP: [u8; 3] = [146, 98, 68];

const BLACK: [u8; 3] = [30, 26, 30];
const BROWN: [u8; 3] = [98, 62, 40];
const GINGER: [u8; 3] = [196, 92, 44];
const BLOND: [u8; 3] = [224, 186, 104];
const GREY: [u8; 3] = [196, 198, 204];

const fn look(skin: [u8; 3], hair: Hair, hair_colour: [u8; 3], extra: Extra) -> Look {
    Look {
        skin,
        hair,
        hair_colour,
        extra,
    }
}

#[rustfmt::skip]
pub(super) const LOOKS: [(&str, Look); CHARACTERS.len()] = [
    ("sprout", look(FAIR, Hair::Cap, GINGER, Extra::Plain)),
    ("hammer", look(TAN, Hair::Bald, BLACK, Extra::Beard)),
    ("dice", look(DEEP, Hair::Curly, BLACK, Extra::Earrings)),
    ("landlord", look(FAIR, Hair::Parted, GREY, Extra::Moustache)),
    ("feather", look(GOLDEN, Hair::Long, BROWN, Extra::Plain)),
    ("mirror", look(TAN, Hair::Parted, BLACK, Extra::Glasses)),
    ("top", look(FAIR, Hair::Spiky, BLOND, Extra::Plain)),
    ("captain", look(DEEP, Hair::Cap, GREY, Extra::Beard)),
    ("firecracker", look(GOLDEN, Hair::Spiky, GINGER, Extra::Earrings)),
    ("tortoise", look(GOLDEN, Hair::Bald, GREY, Extra::Glasses)),
    ("silk", look(GOLDEN, Hair::Bun, BLACK, Extra::Earrings)),
    ("abacus", look(GOLDEN, Hair::Bob, BLACK, Extra::Glasses)),
    ("comet", look(FAIR, Hair::Long, GINGER, Extra::Earrings)),
    ("geometer", look(TAN, Hair::Curly, GREY, Extra::Glasses)),
    ("locksmith", look(TAN, Hair::Short, BLACK, Extra::Moustache)),
    ("cyclone", look(FAIR, Hair::Curly, BROWN, Extra::Plain)),
    ("thunder", look(DEEP, Hair::Short, BLACK, Extra::Beard)),
    ("whisper", look(FAIR, Hair::Bob, GREY, Extra::Plain)),
    ("magpie", look(TAN, Hair::Long, BLACK, Extra::Earrings)),
    ("metronome", look(DEEP, Hair::Bun, GREY, Extra::Glasses)),
];

/// For people to choose from. A save holds the index, so add only at the end.
#[rustfmt::skip]
pub(super) const PEOPLE: [Look; 12] = [
    look(GOLDEN, Hair::Cap, BROWN, Extra::Plain),
    look(FAIR, Hair::Short, BROWN, Extra::Plain),
    look(GOLDEN, Hair::Parted, BLACK, Extra::Plain),
    look(DEEP, Hair::Short, BLACK, Extra::Plain),
    look(FAIR, Hair::Long, BLOND, Extra::Plain),
    look(GOLDEN, Hair::Bob, BLACK, Extra::Plain),
    look(TAN, Hair::Bun, BROWN, Extra::Earrings),
    look(DEEP, Hair::Long, BLACK, Extra::Earrings),
    look(TAN, Hair::Curly, BLACK, Extra::Beard),
    look(FAIR, Hair::Parted, GINGER, Extra::Glasses),
    look(FAIR, Hair::Short, GREY, Extra::Beard),
    look(DEEP, Hair::Bald, BLACK, Extra::Glasses),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_character_has_a_face_of_its_own() {
        for (index, (character, (id, look))) in CHARACTERS.iter().zip(LOOKS).enumerate() {
            assert_eq!(character.id, id);
            assert!(LOOKS[..index].iter().all(|other| other.1 != look), "{id}");
            assert!(!PEOPLE.contains(&look), "{id}");
        }
    }
}
