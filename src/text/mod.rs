//! Everything that is said to a player is looked up here, in the player's language.

mod language;
mod lengths;
mod pockets;
mod spacing;

use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::rules::{Foul, Situation};
use crate::text_key::{TextKey, key};
pub use language::Language;
pub use lengths::{METRES_PER_INCH, Units};
pub use pockets::Viewpoint;

macro_rules! translations {
    ($language:literal) => {
        translations!(
            $language, "career", "classic", "coach", "drills", "game", "games", "help", "home", "lab", "online",
            "photo", "practice", "puzzles", "real-table", "replay", "settings", "store", "match", "tables"
        )
    };
    ($language:literal, $($feature:literal),+) => {
        &[$(include_str!(concat!("../../assets/locales/", $language, "/", $feature, ".ftl"))),+]
    };
}

/// Translates a key: `tr!(text, "classic-combo", count = 3)`.
macro_rules! tr {
($text:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {
$text.format($crate::text_key::TextKey::from_literal($key), vec![$((stringify!($name), $value.into())),*])
};
($text:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
$text.format($key, vec![$((stringify!($name), $value.into())),*])
};
}
pub(crate) use tr;

pub fn tag_and_files(language: Language) -> (&'static str, &'static [&'static str]) {
    match language {
        Language::English => ("en", translations!("en")),
        Language::Chinese => ("zh-CN", translations!("zh")),
    }
}

#[derive(Clone)]
#[cfg_attr(feature = "game", derive(bevy::prelude::Resource))]
pub struct Text {
    bundle: Arc<FluentBundle<FluentResource>>,
    pub language: Language,
    /// Pockets are named as they lie from here.
    pub viewpoint: Viewpoint,
    pub units: Units,
}

impl Text {
    /// `terms` is Fluent that the messages may refer to.
    pub fn with_terms(language: Language, terms: String) -> Self {
        let (tag, files) = tag_and_files(language);
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // The marks that isolate a value are never drawn. They only show where Chinese needs a space.
        bundle.set_use_isolating(language == Language::Chinese);
        for file in files.iter().map(|&file| file.to_owned()).chain([terms]) {
            let messages = FluentResource::try_new(file).unwrap_or_else(|(sound, _)| sound);
            bundle.add_resource_overriding(messages);
        }
        Self {
            bundle: Arc::new(bundle),
            language,
            viewpoint: Viewpoint::Overhead,
            units: Units::default(),
        }
    }

    pub fn format(&self, key: TextKey, arguments: Vec<(&str, FluentValue)>) -> String {
        self.named(key.name(), arguments)
            .unwrap_or_else(|| key.name().into())
    }

    pub fn percent(&self, share: f64) -> String {
        tr!(self, "percent", amount = (share * 100.0).round())
    }

    pub fn foul(&self, situation: &Situation, foul: Foul) -> String {
        let ball = foul.ball().map(|ball| situation.paint(ball).id());
        let words = match foul {
            Foul::Scratch if situation.objective().alternates() => key!("foul-in-off"),
            _ => foul.words(),
        };
        tr!(self, words, ball = ball.unwrap_or_default())
    }

    /// Sentences in a row.
    pub fn paragraph(&self, sentences: &[String]) -> String {
        sentences.join(match self.language {
            Language::English => " ",
            Language::Chinese => "",
        })
    }

    /// The message that a file names, if there is one.
    pub fn named(&self, name: &str, arguments: Vec<(&str, FluentValue)>) -> Option<String> {
        let (bundle, arguments) = (&self.bundle, FluentArgs::from_iter(arguments));
        let pattern = bundle.get_message(name)?.value()?;
        let words = bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new());
        Some(spacing::space_values(&words))
    }
}
