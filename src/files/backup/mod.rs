//! Everything that the game keeps, as one file to move to another device.
//!
//! A backup has each player's own files under `players/N/`, even the first player's, and what they
//! all share beside that.

mod format;
mod restore;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::players::{self, Players};
use super::store::{Document, FileKind, Store};
use super::text::file_name;
pub(crate) use restore::Restored;

pub(crate) const EXTENSION: &str = "runout";
/// Of all the files together, in bytes: some 6,000 racks.
const MAX_BYTES: usize = 1 << 28;
const MOST_FOLDERS_DEEP: usize = 4;
/// The only file that is not in the data folder.
const SETTINGS: &str = "settings.toml";
/// How the names begin of what belongs to one device. An online match has private keys, too.
const OF_THIS_DEVICE: [&str; 3] = ["online.", "runout.log", "window."];

/// The files, by their paths with `/` between the parts.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Backup(BTreeMap<String, Vec<u8>>);

#[derive(Debug, thiserror::Error)]
pub(crate) enum BackupError {
    #[error("it is no backup")]
    NotABackup,
    #[error("it is from a newer version")]
    Newer,
    #[error("it is damaged")]
    Damaged,
    #[error("it holds more than {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("it has the path {0:?}")]
    ForbiddenPath(String),
    #[error(transparent)]
    Storage(#[from] io::Error),
}

impl Backup {
    /// `own` names the files and folders that each player has for themselves.
    pub(crate) fn of(root: &Store, players: &Players, own: &[&str]) -> Result<Self, BackupError> {
        let mut backup = Self::default();
        let data = root.folder(FileKind::Data);
        let data = data.ok_or(io::Error::from(io::ErrorKind::NotFound))?;
        for (name, path) in files_under(root, data, MOST_FOLDERS_DEEP) {
            let top = name.split('/').next().unwrap_or_default();
            let name = match own.contains(&top) {
                true => format!("{}/0/{name}", players::FOLDER),
                false => name,
            };
            let is_listed = |number| players.all.iter().any(|it| it.number == number);
            if owner(&name).is_none_or(|it| is_listed(it.0)) && !is_of_this_device(&name) {
                backup.add(root, name, &path)?;
            }
        }
        let settings = root.folder(FileKind::Settings).map(|it| it.join(SETTINGS));
        if let Some(path) = settings.filter(|it| root.storage().exists(it)) {
            backup.add(root, SETTINGS.into(), &path)?;
        }
        let list = super::store::encode(players).map_err(io::Error::other)?;
        backup.0.insert(Players::FILE.into(), list.into());
        Ok(backup)
    }

    fn add(&mut self, store: &Store, name: String, path: &Path) -> Result<(), BackupError> {
        let room = MAX_BYTES - self.0.values().map(Vec::len).sum::<usize>();
        let bytes = read_at_most(store.storage().open(path)?, room)?;
        self.0.insert(name, bytes);
        Ok(())
    }
}

/// The number of the player whose file this is, and its path in their folder.
fn owner(name: &str) -> Option<(u32, &str)> {
    let rest = name.strip_prefix(players::FOLDER)?.strip_prefix('/')?;
    let (number, own) = rest.split_once('/')?;
    Some((number.parse().ok()?, own))
}

fn read_at_most(input: impl Read, most: usize) -> Result<Vec<u8>, BackupError> {
    let mut bytes = Vec::new();
    input.take(most as u64 + 1).read_to_end(&mut bytes)?;
    (bytes.len() <= most)
        .then_some(bytes)
        .ok_or(BackupError::TooLarge)
}

/// Each with its name in a backup. Every file of the game's has an extension, and no folder has.
fn files_under(store: &Store, folder: &Path, depth: usize) -> Vec<(String, PathBuf)> {
    let mut files = Vec::new();
    for (path, _) in store.storage().list(folder) {
        let name = format::portable(&file_name(&path));
        if name.starts_with('.') || path.extension().is_some_and(|it| it == EXTENSION) {
            continue;
        }
        let inside = depth.checked_sub(1).map(|it| files_under(store, &path, it));
        match inside.filter(|it| !it.is_empty()) {
            Some(inside) => files
                .extend((inside.into_iter()).map(|(rest, path)| (format!("{name}/{rest}"), path))),
            None if path.extension().is_some() => files.push((name, path)),
            None => {}
        }
    }
    files
}

fn is_of_this_device(name: &str) -> bool {
    let own = owner(name).map_or(name, |(_, own)| own).to_lowercase();
    OF_THIS_DEVICE.iter().any(|it| own.starts_with(it))
}
