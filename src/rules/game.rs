//! A game and the options that it is played with, as a small value that can be named and stored.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::games::GAMES;
use super::{CUE, Number, Paint, Player, RuleOption, Rules, TargetScore};
use crate::physics::TableSpec;

/// Before the target in a game's name.
const TO: &str = "to-";

/// Written as its id, and then its target and each option's id after a `+`, as in
/// `3cushion+to-25+equal-turns`.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Game {
    rules: &'static dyn Rules,
    /// A bit for each of the game's options.
    options: u8,
    /// None for the game's standard one.
    target: Option<u16>,
}

impl Game {
    pub const fn of(rules: &'static dyn Rules) -> Self {
        Self {
            rules,
            options: 0,
            target: None,
        }
    }

    /// In the menu's order, with no options.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        GAMES.iter().map(|&rules| Self::of(rules))
    }

    pub fn without_options(self) -> Self {
        Self::of(self.rules)
    }

    /// The score that it is played to, if it is such a game.
    pub fn target(self) -> Option<u16> {
        (self.about().format.target).map(|offered| self.target.unwrap_or(offered.standard))
    }

    pub(super) fn winning_score(self) -> i32 {
        self.target().map_or(i32::MAX, i32::from)
    }

    pub fn with_target(self, target: u16) -> Result<Self, String> {
        match (self.target(), target) {
            (None, _) => Err(format!("{} is not played to a score", self.about().id)),
            (_, 1..=TargetScore::HIGHEST) => Ok(Self {
                target: Some(target),
                ..self
            }),
            _ => Err(bad_target()),
        }
    }

    pub fn has(self, option: &RuleOption) -> bool {
        self.options & self.bit(option) != 0
    }

    pub fn with(mut self, option: &RuleOption, on: bool) -> Self {
        let bit = self.bit(option);
        self.options = self.options & !bit | if on { bit } else { 0 };
        self
    }

    /// The error lists the options that the game has.
    pub fn with_named(self, id: &str) -> Result<Self, String> {
        if let Some(target) = id.trim().to_ascii_lowercase().strip_prefix(TO) {
            return self.with_target(target.parse().map_err(|_| bad_target())?);
        }
        let about = self.about();
        let named = |option: &&RuleOption| option.id.eq_ignore_ascii_case(id.trim());
        let option = about.options.iter().find(named).ok_or_else(|| {
            let ids: Vec<_> = about.options.iter().map(|option| option.id).collect();
            match ids.join(", ") {
                ids if ids.is_empty() => format!("{} has no options", about.id),
                ids => format!("{id:?} is not an option of {}: it has {ids}", about.id),
            }
        })?;
        Ok(self.with(option, true))
    }

    pub fn options(self) -> impl Iterator<Item = &'static RuleOption> {
        let offered = self.rules.about().options.iter();
        offered.filter(move |option| self.has(option))
    }

    /// A ball's id in a shot file: `cue`, its number, or its colour, with the number if it shares that.
    pub fn ball_id(self, ball: Number, striker: Player) -> String {
        let paint = |ball| self.paint(ball, striker);
        match paint(ball) {
            _ if ball == CUE => "cue".into(),
            own @ Paint::Colour(colour) if [1, 2].map(paint) == [own; 2] => {
                format!("{}{ball}", colour.id())
            }
            Paint::Colour(colour) => colour.id().into(),
            _ => ball.to_string(),
        }
    }

    /// The games that are made for this table, or else those that any pool table takes.
    pub fn usual_on(spec: &TableSpec) -> Vec<Self> {
        let made_for = |table| {
            let games = Self::all().filter(move |game| game.about().format.table == table);
            Vec::from_iter(
                games.filter(|game| game.suits(spec) && game.paint(1, 0) != Paint::Plain),
            )
        };
        Some(made_for(Some(spec.like)))
            .filter(|own| !own.is_empty())
            .unwrap_or_else(|| made_for(None))
    }

    fn identity(self) -> (&'static str, u8, Option<u16>) {
        (self.rules.about().id, self.options, self.target())
    }

    fn bit(self, option: &RuleOption) -> u8 {
        let mut offered = self.about().options.iter();
        (offered.position(|offered| offered.id == option.id)).map_or(0, |index| 1 << index)
    }
}

fn bad_target() -> String {
    format!("the target must be from 1 to {}", TargetScore::HIGHEST)
}

impl Deref for Game {
    type Target = &'static dyn Rules;

    fn deref(&self) -> &Self::Target {
        &self.rules
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Game {}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&String::from(*self))
    }
}

impl From<Game> for String {
    fn from(game: Game) -> Self {
        let target = game.target().map(|target| format!("{TO}{target}"));
        let terms = target
            .into_iter()
            .chain(game.options().map(|it| it.id.into()));
        terms.fold(game.about().id.into(), |name: Self, term| {
            name + "+" + &term
        })
    }
}

impl FromStr for Game {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut parts = text.split('+');
        let id = parts.next().unwrap_or_default().trim();
        let game = Self::all().find(|game| game.about().id.eq_ignore_ascii_case(id));
        parts.try_fold(game.ok_or(format!("{id:?} is no game"))?, Self::with_named)
    }
}

impl TryFrom<String> for Game {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}
