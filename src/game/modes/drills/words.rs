//! A drill's misses in the player's language.

use std::path::Path;

use crate::game::ui::{Text, tr};
use crate::text_key::key;
pub(super) use crate::training::drill::words::{level, name_of_shipped, of_drill};
use crate::training::drill::{BallKind, Miss, ZoneMiss};

pub(super) fn verdict(text: &Text, kind: BallKind, verdict: Result<(), Miss>) -> String {
    let Err(miss) = verdict else {
        return tr!(text, "drills-made");
    };
    let name = |ball| kind.paint(ball).id();
    let (key, count) = match miss {
        Miss::Kicks(count) => (key!("drills-miss-kicks"), count),
        Miss::Banks(count) => (key!("drills-miss-banks"), count),
        Miss::Rails(count) => (key!("drills-miss-rails"), count),
        Miss::Spread(count) => (key!("drills-miss-spread"), count),
        Miss::Disturbed(ball) => return tr!(text, "drills-miss-disturbed", ball = name(ball)),
        Miss::NotHit(ball) => return tr!(text, "drills-miss-not-hit", ball = name(ball)),
        Miss::NotPotted(ball) => return tr!(text, "drills-miss-not-potted", ball = name(ball)),
        Miss::NotSecond(ball) => return tr!(text, "drills-miss-not-second", ball = name(ball)),
        Miss::NotHidden(ball) => return tr!(text, "drills-miss-not-hidden", ball = name(ball)),
        Miss::WrongPot(ball) => return tr!(text, "drills-miss-wrong-pot", ball = name(ball)),
        Miss::NoColour => return tr!(text, "drills-miss-no-colour"),
        Miss::NoCarom => return tr!(text, "drills-miss-no-carom"),
        Miss::TooFewCushions(met) => return tr!(text, "drills-miss-too-few-cushions", met = met),
        Miss::Foul(foul) => {
            return tr!(
                text,
                "drills-miss-foul",
                foul = tr!(text, foul.words(), ball = "")
            );
        }
        Miss::NoHit => return tr!(text, "drills-miss-no-hit"),
        Miss::NothingPotted => return tr!(text, "drills-miss-nothing-potted"),
        Miss::NoCushion => return tr!(text, "drills-miss-no-cushion"),
        Miss::NoJump => return tr!(text, "drills-miss-no-jump"),
        Miss::Jumped => return tr!(text, "drills-miss-jumped"),
        Miss::WrongPocket => return tr!(text, "drills-miss-pocket"),
        Miss::Scratch => return tr!(text, "drills-miss-scratch"),
        Miss::OffTable => return tr!(text, "drills-miss-off-table"),
        Miss::Unfinished => return tr!(text, "shot-void"),
        Miss::OutsideZone(metres, pace) => {
            let key = match pace {
                ZoneMiss::Short => key!("drills-miss-short"),
                ZoneMiss::Long => key!("drills-miss-long"),
                ZoneMiss::OffLine => key!("drills-miss-zone"),
            };
            return tr!(text, key, length = text.length(metres));
        }
    };
    tr!(text, key, met = count.met, wanted = count.wanted)
}

pub(super) fn refusal(text: &Text, path: &Path, cause: &str) -> String {
    let file = path.file_name().unwrap_or_default().display().to_string();
    tr!(text, "drills-refused", file = file, cause = cause)
}
