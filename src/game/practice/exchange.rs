//! Shots in and out: files, diagrams and share codes. Each ends in a notice of how it went.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use bevy_egui::EguiClipboard;

use super::layout::{Layout, in_words};
use super::paths::{DIAGRAM_EXTENSION, SHOT_EXTENSION, shots_folder, unused};
use super::{OpenOnPractice, Practice};
use crate::files::diagram;
use crate::files::share_code::{self, CodeError};
use crate::files::shot::{Shot, ShotError, ShotTexts};

use crate::files::text::write_atomically;
use crate::game::prelude::*;

#[derive(Message, Clone, Debug)]
pub(super) enum Exchange {
    Open(PathBuf),
    /// With no path, under a new name in the folder of shots.
    Save(Option<PathBuf>),
    Export(Option<PathBuf>),
    Copy,
    /// With no text, what the clipboard holds.
    Paste(Option<String>),
}

pub(super) fn plugin(app: &mut App) {
    // Not a step of the mode's, so that a file can be dropped on a replay.
    let systems = (accept_drops, carry_out).chain().in_set(Step::Input);
    app.add_message::<Exchange>()
        .add_message::<FileDragAndDrop>()
        .add_systems(Startup, open_from_command_line)
        .add_systems(Update, systems);
}

fn open_from_command_line(launch: Res<Launch>, mut exchanges: MessageWriter<Exchange>) {
    exchanges.write_batch(launch.file.clone().map(Exchange::Open));
}

fn accept_drops(mut drops: MessageReader<FileDragAndDrop>, mut exchanges: MessageWriter<Exchange>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            exchanges.write(Exchange::Open(path_buf.clone()));
        }
    }
}

fn carry_out(
    mut exchanges: MessageReader<Exchange>,
    (practice, saves, text): (Res<Practice>, Res<Saves>, Res<Text>),
    mut clipboard: Option<ResMut<EguiClipboard>>,
    mut commands: Commands,
) {
    for exchange in exchanges.read().cloned() {
        let (shot, folder) = (Shot::from(practice.layout().clone()), shots_folder(&saves));
        let or_new =
            |path: Option<_>, extension| path.unwrap_or_else(|| unused(&folder, extension));
        let words = match exchange {
            Exchange::Open(path) => open(&path, &text, &mut commands),
            Exchange::Save(path) => {
                let json = serde_json::to_string_pretty(&shot).map(|json| json + "\n");
                write(&or_new(path, SHOT_EXTENSION), json, &text)
            }
            Exchange::Export(path) => {
                let svg = diagram::draw(&shot);
                write(&or_new(path, DIAGRAM_EXTENSION), svg, &text)
            }
            Exchange::Copy => {
                if let Some(clipboard) = &mut clipboard {
                    clipboard.set_text(&share_code::encode(&shot));
                }
                tr!(text, "practice-copied")
            }
            Exchange::Paste(code) => {
                let code = code.or_else(|| clipboard.as_mut()?.get_text());
                paste(&code.unwrap_or_default(), &text, &mut commands)
            }
        };
        commands.write_message(Notice(words));
    }
}

fn write(path: &Path, contents: Result<String, impl ToString>, text: &Text) -> String {
    let written = contents.map_err(|it| it.to_string()).and_then(|contents| {
        (path.parent().map_or(Ok(()), fs::create_dir_all))
            .and_then(|()| write_atomically(path, &contents))
            .map_err(|error| error.to_string())
    });
    let file = path.display().to_string();
    match written {
        Ok(()) => tr!(text, "practice-saved", file = file),
        Err(cause) => tr!(text, "practice-not-saved", file = file, cause = cause),
    }
}

fn open(path: &Path, text: &Text, commands: &mut Commands) -> String {
    let file = path.file_name().unwrap_or(path.as_os_str());
    let file = file.display().to_string();
    match first_shot(path) {
        Ok(Some((shot, has_more))) => {
            commands.write_message(OpenOnPractice(shot));
            match has_more {
                true => tr!(text, "practice-opened-first", file = file),
                false => tr!(text, "practice-opened", file = file),
            }
        }
        Ok(None) => tr!(text, "practice-empty-file", file = file),
        Err(cause) => {
            let cause = in_words(cause, text);
            tr!(text, "practice-not-opened", file = file, cause = cause)
        }
    }
}

/// Also says whether another shot follows it.
fn first_shot(path: &Path) -> Result<Option<(Shot, bool)>, ShotError> {
    let mut texts = ShotTexts::new(File::open(path)?);
    let Some(first) = texts.next_text()? else {
        return Ok(None);
    };
    let shot = first.parse()?;
    Layout::try_from(shot.clone())?;
    Ok(Some((shot, texts.next_text()?.is_some())))
}

/// Takes a share code, or the JSON of a shot, which a chat may have put in a fence.
fn paste(code: &str, text: &Text, commands: &mut Commands) -> String {
    let shot = match (share_code::decode(code), code.find('{')) {
        (Err(CodeError::NotACode), Some(start)) => {
            let json = code[start..].trim_end().trim_end_matches('`');
            Shot::parse(json).map_err(CodeError::Shot)
        }
        (decoded, _) => decoded,
    };
    let playable = |shot: Shot| Layout::try_from(shot.clone()).map(|_| shot);
    match shot.and_then(|shot| playable(shot).map_err(CodeError::Shot)) {
        Ok(shot) => {
            commands.write_message(OpenOnPractice(shot));
            tr!(text, "practice-pasted")
        }
        Err(CodeError::NotACode | CodeError::TooLong) => tr!(text, "practice-not-a-code"),
        Err(CodeError::Newer) => tr!(text, "practice-newer-code"),
        Err(CodeError::Damaged) => tr!(text, "practice-damaged-code"),
        Err(CodeError::Shot(cause)) => tr!(text, "practice-refused", cause = in_words(cause, text)),
    }
}
