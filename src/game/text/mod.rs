//! Everything on screen is looked up here, in the player's language.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

use super::prelude::*;

macro_rules! translations {
    ($language:literal) => {
        translations!(
            $language, "classic", "coach", "drills", "game", "help", "lab", "practice", "replay",
            "settings", "store", "versus"
        )
    };
    ($language:literal, $($feature:literal),+) => {
        &[$(include_str!(concat!("../../../assets/locales/", $language, "/", $feature, ".ftl"))),+]
    };
}

/// Translates a key: `tr!(text, "classic-combo", count = 3)`.
macro_rules! tr {
    ($text:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $text.format($key, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(super) use tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
pub(crate) enum Language {
    #[value(name = "en", alias = "en-US")]
    #[serde(rename = "en")]
    English,
    #[value(name = "zh", aliases = ["zh-CN", "zh_CN", "zh-Hans"])]
    #[serde(rename = "zh")]
    Chinese,
}

impl Language {
    pub(super) fn of_system() -> Self {
        match sys_locale::get_locale() {
            Some(locale) if locale.starts_with("zh") => Self::Chinese,
            _ => Self::English,
        }
    }

    fn tag_and_files(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::English => ("en", translations!("en")),
            Self::Chinese => ("zh-CN", translations!("zh")),
        }
    }
}

#[derive(Resource, Clone)]
pub(super) struct Text {
    bundle: Arc<FluentBundle<FluentResource>>,
}

impl Text {
    pub(super) fn new(language: Language) -> Self {
        let (tag, files) = language.tag_and_files();
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // The fonts have no glyphs for the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        for &file in files {
            let messages = FluentResource::try_new(file.into()).unwrap_or_else(|(sound, _)| sound);
            bundle.add_resource_overriding(messages);
        }
        let bundle = Arc::new(bundle);
        Self { bundle }
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.bundle.has_message(key)
    }

    /// A key with no message reads as itself.
    pub(super) fn format(&self, key: &str, arguments: Vec<(&str, FluentValue)>) -> String {
        let Some(pattern) = (self.bundle.get_message(key)).and_then(|found| found.value()) else {
            return key.to_owned();
        };
        let arguments = FluentArgs::from_iter(arguments);
        (self.bundle)
            .format_pattern(pattern, Some(&arguments), &mut Vec::new())
            .into_owned()
    }
}

pub(super) fn plugin(app: &mut App) {
    let world = app.world();
    let asked = world.resource::<Launch>().language;
    let language = asked.or(world.resource::<Settings>().language);
    app.insert_resource(Text::new(language.unwrap_or_else(Language::of_system)));
}
