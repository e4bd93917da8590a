//! The coach's findings as sentences, in the player's language and the game's own terms.

mod miss;
mod reasons;
mod review;
mod stroke;
mod why;

pub use review::Tone;

use crate::physics::PocketId;
use crate::rules::{BALLS, Call, Number, Paint, Situation};
use crate::text::{Text, tr};

/// How the things on one table are called.
pub struct Wording<'a> {
    pub text: &'a Text,
    /// None for a ball that looks like any other.
    pub names: [Option<String>; BALLS],
    pub is_snooker: bool,
}

impl<'a> Wording<'a> {
    pub fn of(text: &'a Text, situation: &Situation) -> Self {
        let paints = std::array::from_fn(|ball| situation.paint(ball));
        Self::of_paints(text, paints, situation.objective().alternates())
    }

    pub fn of_paints(text: &'a Text, paints: [Paint; BALLS], is_snooker: bool) -> Self {
        let name = |paint: Paint| {
            (paint != Paint::Plain).then(|| tr!(text, Paint::NAME, ball = paint.id()))
        };
        Self {
            text,
            names: paints.map(name),
            is_snooker,
        }
    }

    pub fn is_named(&self, ball: Number) -> bool {
        self.names[ball].is_some()
    }

    pub fn ball(&self, ball: Number) -> String {
        (self.names[ball].clone()).unwrap_or_else(|| tr!(self.text, "coach-plain-ball"))
    }

    pub fn pocket(&self, pocket: PocketId) -> String {
        self.text.pocket(pocket, self.is_snooker)
    }

    pub fn call(&self, call: Call) -> String {
        let text = self.text;
        match call {
            Call::Pot { ball, pocket } if !self.is_named(ball) => {
                tr!(text, "call-any-ball", pocket = self.pocket(pocket))
            }
            Call::Pot { ball, pocket } => {
                tr!(
                    text,
                    "call-pot",
                    ball = self.ball(ball),
                    pocket = self.pocket(pocket)
                )
            }
            Call::Ball(ball) => self.ball(ball),
            Call::Safety => tr!(text, "call-safety"),
            Call::PushOut => tr!(text, "call-push-out"),
        }
    }

    pub fn list(&self, items: impl Iterator<Item = String>) -> String {
        let join = |earlier: String, next: String| {
            tr!(self.text, "coach-list", earlier = earlier, next = next)
        };
        items.reduce(join).unwrap_or_default()
    }

    pub fn balls(&self, balls: impl IntoIterator<Item = Number>) -> String {
        self.list(balls.into_iter().map(|it| self.ball(it)))
    }

    /// As a sentence names them after its first "the".
    pub fn balls_in_sentence(&self, balls: impl Iterator<Item = Number>) -> String {
        let join = |earlier: String, next: String| {
            tr!(self.text, "coach-and", earlier = earlier, next = next)
        };
        // Snooker's reds all have one name.
        let mut names = Vec::from_iter(balls.map(|it| self.ball(it)));
        names.dedup();
        names.into_iter().reduce(join).unwrap_or_default()
    }

    fn percent(&self, share: f64) -> String {
        self.text.percent(share)
    }
}
