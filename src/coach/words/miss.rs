//! The cause of a miss.

use super::Wording;
use crate::coach::{Diagnosis, MissCause};
use crate::text::tr;
use crate::text_key::key;

impl Wording<'_> {
    /// One line on a miss.
    pub fn miss(&self, diagnosis: &Diagnosis) -> String {
        let text = self.text;
        let whole = |figure: f64| figure.abs().round().max(1.0);
        let short = |metres: f64| text.short_length(metres);
        let blocked = |key, ball| tr!(text, key, ball = self.ball(ball));
        let cut =
            |key, degrees, across| tr!(text, key, degrees = whole(degrees), length = short(across));
        match diagnosis.cause {
            MissCause::AddedError => tr!(text, "miss-added-error"),
            MissCause::Miscue => tr!(text, "miss-miscue"),
            MissCause::Blocked {
                blocker,
                on_the_way_there: true,
            } => blocked(key!("miss-cue-ball-blocked"), blocker),
            MissCause::Blocked { blocker, .. } => blocked(key!("miss-blocked"), blocker),
            MissCause::TooSoft => tr!(text, "miss-too-soft"),
            MissCause::TooHard => tr!(text, "miss-too-hard"),
            MissCause::Thick { degrees, across } => cut(key!("miss-thick"), degrees, across),
            MissCause::Thin { degrees, across } => cut(key!("miss-thin"), degrees, across),
            MissCause::Aside(left) => {
                let way = if left > 0.0 { "left" } else { "right" };
                tr!(text, "miss-aside", length = short(left), way = way)
            }
            MissCause::Rebound { is_kick, beyond } => {
                let key = if is_kick {
                    key!("miss-kick")
                } else {
                    key!("miss-bank")
                };
                let way = if beyond > 0.0 { "long" } else { "short" };
                tr!(text, key, length = text.length(beyond), way = way)
            }
            MissCause::Throw(degrees) => tr!(text, "miss-throw", degrees = whole(degrees)),
            MissCause::Swerve(metres) => tr!(text, "miss-swerve", length = short(metres)),
            MissCause::Squirt(metres) => tr!(text, "miss-squirt", length = short(metres)),
        }
    }
}
