//! Where shots and diagrams are kept, and what they are called.

use std::path::{Path, PathBuf};

use crate::files::store::Kind;
use crate::game::prelude::*;

pub(super) const SHOT_EXTENSION: &str = "json";
pub(super) const DIAGRAM_EXTENSION: &str = "svg";

/// With no home folder, the one that the game was started in.
pub(super) fn shots_folder(saves: &Saves) -> PathBuf {
    let folder = saves.folder(Kind::Data).unwrap_or(Path::new("."));
    std::path::absolute(folder.join("shots")).unwrap_or_else(|_| folder.into())
}

pub(super) fn unused(folder: &Path, extension: &str) -> PathBuf {
    let mut paths = (1_u64..).map(|number| folder.join(format!("shot-{number}.{extension}")));
    paths.find(|path| !path.exists()).unwrap_or_default()
}

pub(super) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// Replaces only the game's own extensions, so that "cut 2.5" keeps its name.
pub(super) fn with_extension(path: &Path, extension: &str) -> PathBuf {
    let typed = path.extension().unwrap_or_default();
    let is = |extension: &str| typed.eq_ignore_ascii_case(extension);
    match is(SHOT_EXTENSION) || is(DIAGRAM_EXTENSION) {
        true if is(extension) => path.into(),
        true => path.with_extension(extension),
        false => path.with_added_extension(extension),
    }
}
