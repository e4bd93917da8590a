//! Shots in and out: files, diagrams and share codes. Each ends in a notice of how it went.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::Practice;
use super::arrangement::{Arrangement, in_words};
use super::paths::{Format, name_of, path_for, unused_name};
use crate::files::share_code::CodeError;
use crate::files::shot::{Shot, ShotError, ShotTexts};
use crate::files::store::{Access, Store};
use crate::files::{diagram, share_code};
use crate::game::modes::OpenOnPractice;
use crate::game::platform::{FollowedLink, Launch, LinkKind, SharedStore, as_link, clipboard_text};
use crate::game::step::Step;
use crate::game::ui::{Notice, Text, tr};
use crate::training::caption::captioned;
use crate::training::drill::{NoDrill, recorded};

#[derive(Message, Clone, Debug)]
pub(super) enum Exchange {
    Open(PathBuf),
    /// In the format that the file's extension names.
    Write(PathBuf),
    /// Under a new name in the folder of shots.
    SaveUnderNewName,
    /// There too, under the shot's name, and replacing nothing.
    ExportUnderNewName,
    Copy,
    /// With no text, what the clipboard holds.
    Paste(Option<String>),
}

#[cfg(feature = "photo")]
impl Exchange {
    /// The picture that is opened or pasted, if it is one.
    fn photo(&self, store: &Store, has_clipboard: bool) -> Option<super::photo::PhotoRequest> {
        match self {
            // A file that cannot be read is reported when it is tried as a shot.
            Self::Open(path) => super::photo::from_file(store, path).ok()?,
            Self::Paste(None) if has_clipboard => super::photo::from_clipboard(),
            _ => None,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    // Not a step of the mode's, so that a file can be dropped on a replay.
    let systems = (accept_drops, accept_links, carry_out)
        .chain()
        .in_set(Step::Input);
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

fn accept_links(mut links: MessageReader<FollowedLink>, mut exchanges: MessageWriter<Exchange>) {
    let codes = links.read().filter_map(|it| it.to(LinkKind::Position));
    exchanges.write_batch(codes.map(|code| Exchange::Paste(Some(code.into()))));
}

fn carry_out(
    mut exchanges: MessageReader<Exchange>,
    mut practice: ResMut<Practice>,
    store: Res<SharedStore>,
    text: Res<Text>,
    mut clipboard: Option<ResMut<EguiClipboard>>,
    mut commands: Commands,
) {
    for exchange in exchanges.read().cloned() {
        #[cfg(feature = "photo")]
        if let Some(request) = exchange.photo(&store, clipboard.is_some()) {
            commands.write_message(request);
            continue;
        }
        let shot = Shot::from(practice.layout().clone());
        let new_name = || unused_name(&store, "shot");
        let mut write_as = |path: PathBuf| {
            practice.name = Some(name_of(&path));
            write(&store, &path, &shot, &text)
        };
        let words = match exchange {
            Exchange::Open(path) => open(&store, &path, &text, &mut practice, &mut commands),
            Exchange::Write(path) => write_as(path),
            Exchange::SaveUnderNewName => write_as(path_for(&store, &new_name(), Format::Shot)),
            Exchange::ExportUnderNewName => {
                let name = practice.name.get_or_insert_with(new_name);
                let mut path = path_for(&store, name, Format::Svg);
                if store.storage().exists(&path) {
                    path = path_for(&store, &unused_name(&store, name), Format::Svg);
                }
                write(&store, &path, &shot, &text)
            }
            Exchange::Copy => {
                if let Some(clipboard) = &mut clipboard {
                    clipboard.set_text(&as_link(&share_code::encode(&shot)));
                }
                tr!(text, "practice-copied")
            }
            Exchange::Paste(code) => {
                let code = code.or_else(|| clipboard_text(clipboard.as_mut()?));
                let code = code.unwrap_or_default();
                if LinkKind::of(&code).is_some_and(|it| it != LinkKind::Position) {
                    commands.write_message(FollowedLink(code));
                    continue;
                }
                practice.name = None;
                paste(&code, &text, &mut commands)
            }
        };
        commands.write_message(Notice(words));
    }
}

fn write(store: &Store, path: &Path, shot: &Shot, text: &Text) -> String {
    let attempt = || -> Result<(), Box<dyn std::error::Error>> {
        let contents = match Format::of(path).unwrap_or(Format::Shot) {
            Format::Shot => (serde_json::to_string_pretty(shot)? + "\n").into_bytes(),
            Format::Svg => captioned(shot, text)?.into_bytes(),
            Format::Drill => as_drill(shot, &name_of(path), text)?.into_bytes(),
            Format::Png => diagram::rasterise(&captioned(shot, text)?)?,
        };
        Ok(store.storage().write(path, &contents, Access::Usual)?)
    };
    let written = attempt().map_err(|error| error.to_string());
    let file = path.display().to_string();
    match written {
        Ok(()) => tr!(text, "practice-saved", file = file),
        Err(cause) => tr!(text, "practice-not-saved", file = file, cause = cause),
    }
}

fn as_drill(shot: &Shot, name: &str, text: &Text) -> Result<String, String> {
    recorded(shot, name, &tr!(text, "practice-drill-task")).map_err(|cause| match cause {
        NoDrill::Balls => tr!(text, "practice-drill-balls"),
        NoDrill::CueBallLost => tr!(text, "practice-drill-cue-ball"),
        NoDrill::Refused(cause) => cause,
    })
}

fn open(
    store: &Store,
    path: &Path,
    text: &Text,
    practice: &mut Practice,
    commands: &mut Commands,
) -> String {
    let file = path.file_name().unwrap_or(path.as_os_str());
    let file = file.display().to_string();
    match first_shot(store, path) {
        Ok(Some((shot, has_more))) => {
            practice.name = Some(name_of(path));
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
fn first_shot(store: &Store, path: &Path) -> Result<Option<(Shot, bool)>, ShotError> {
    let mut texts = ShotTexts::new(store.storage().open(path)?);
    let Some(first) = texts.next_text()? else {
        return Ok(None);
    };
    let shot = first.parse()?;
    Arrangement::try_from(shot.clone())?;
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
    let playable = |shot: Shot| Arrangement::try_from(shot.clone()).map(|_| shot);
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
