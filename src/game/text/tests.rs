use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::FluentResource;

use super::Language;
use crate::game::prelude::*;

const LANGUAGES: [Language; 2] = [Language::English, Language::Chinese];

fn word(text: &str) -> &str {
    let in_word = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    text.split(|letter| !in_word(letter)).next().unwrap()
}

/// Each message's key, and the variables that it uses.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut key = "";
    for line in language
        .tag_and_files()
        .1
        .iter()
        .flat_map(|file| file.lines())
    {
        if line.starts_with(|first: char| first.is_ascii_alphabetic()) {
            key = word(line);
            assert!(
                messages.insert(key, default()).is_none(),
                "{key} is there twice"
            );
        }
        if let Some(variables) = messages.get_mut(key).filter(|_| !line.starts_with('#')) {
            variables.extend(line.split('$').skip(1).map(word));
        }
    }
    messages
}

fn sources(folder: &Path) -> String {
    let read = |entry: std::io::Result<fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => sources(&path),
        path => fs::read_to_string(path).unwrap(),
    };
    fs::read_dir(folder).unwrap().map(read).collect()
}

#[test]
fn every_file_is_sound_fluent() {
    for &file in LANGUAGES.iter().flat_map(|it| it.tag_and_files().1) {
        let faults = FluentResource::try_new(file.into()).err().map(|it| it.1);
        assert_eq!(faults, None);
    }
}

#[test]
fn every_string_exists_in_both_languages_with_the_same_variables() {
    let [english, chinese] = LANGUAGES.map(messages);
    for key in english.keys().chain(chinese.keys()) {
        assert_eq!(english.get(key), chinese.get(key), "{key}");
    }
}

#[test]
fn every_key_that_the_code_names_exists() {
    let known = messages(Language::English);
    let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/game"));
    let code: String = code.split_whitespace().collect();
    let second_arguments = code
        .split("tr!(")
        .skip(1)
        .filter_map(|call| call.split(',').nth(1));
    let keys: Vec<_> = second_arguments
        .filter_map(|it| it.strip_prefix('"'))
        .map(word)
        .collect();
    assert!(keys.len() > 20);
    for key in keys.into_iter().filter(|key| !key.is_empty()) {
        assert!(known.contains_key(key), "{key}");
    }
    for mode in Mode::all() {
        assert!(
            known.contains_key(mode.key()) && known.contains_key(&*format!("{}-about", mode.key()))
        );
    }
}

#[test]
fn the_fonts_have_every_glyph() {
    let ctx = egui::Context::default();
    theme::install(&ctx);
    let files = LANGUAGES.iter().flat_map(|it| it.tag_and_files().1);
    let letters: BTreeSet<_> = files
        .flat_map(|file| file.chars())
        .filter(|it| !it.is_control())
        .collect();
    let mut output = ctx.run_ui(default(), |ui| {
        for font in [theme::regular(theme::BODY), theme::strong(theme::BODY)] {
            let lacks = |&letter: &char| !ui.fonts_mut(|fonts| fonts.has_glyph(&font, letter));
            assert!(lacks(&'龘'), "the check can fail");
            let missing: String = letters.iter().copied().filter(lacks).collect();
            assert_eq!(missing, "", "run scripts/make_fonts.py");
        }
    });
    output.textures_delta.clear();
}
