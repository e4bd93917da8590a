//! Restoring only ever adds. A backup's players join those who are here, and a shared file that is
//! here already keeps its place, with the backup's beside it.

use std::io;
use std::path::Path;

use super::{Backup, BackupError, SETTINGS, is_of_this_device, owner, read_at_most};
use crate::files::players::{LONGEST_NAME, MOST_PLAYERS, Player, PlayerChange, Players};
use crate::files::store::{self, Access, Document, FileKind, Store, Stored};

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Restored {
    /// The names that they were given.
    pub players: Vec<String>,
    /// The players for whom the list had no room.
    pub left_out: usize,
    pub shared_files: usize,
}

impl Backup {
    /// Whoever was playing in the backup then plays here. `unnamed` is for those who have no name.
    pub(crate) fn restore(
        &self,
        root: &Store,
        players: &mut Stored<Players>,
        unnamed: &str,
    ) -> Result<Restored, BackupError> {
        let list = self.0.get(Players::FILE).ok_or(BackupError::Damaged)?;
        let mut theirs: Players = store::decode_bytes(list).ok_or(BackupError::Damaged)?;
        theirs.all.sort_by_key(|it| it.number != theirs.current);
        let (mut restored, mut chosen) = (Restored::default(), None);
        for Player { number, name, face } in theirs.all {
            let before = players.current;
            if let Some(twin) = self.twin_of(number, root, players) {
                chosen = chosen.or(self.files_of(number).next().map(|_| twin));
            } else if players.all.len() >= MOST_PLAYERS {
                restored.left_out += 1;
            } else {
                let name = free_name(if name.is_empty() { unnamed } else { &name }, players);
                self.add_player(number, &name, root, players)?;
                players.apply(PlayerChange::ChooseFace(face), root);
                restored.players.push(name);
                chosen = chosen.or(Some(players.current));
            }
            players.apply(PlayerChange::Choose(chosen.unwrap_or(before)), root);
        }
        restored.shared_files = self.add_shared(root)?;
        Ok(restored)
    }

    fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let all = self.0.iter().map(|(name, bytes)| (&**name, &**bytes));
        all.filter(|(name, _)| !is_of_this_device(name))
    }

    fn files_of(&self, player: u32) -> impl Iterator<Item = (&str, &[u8])> {
        self.files().filter_map(move |(name, bytes)| {
            let (number, own) = owner(name)?;
            (number == player).then_some((own, bytes))
        })
    }

    /// A player here who has all the same files.
    fn twin_of(&self, player: u32, root: &Store, players: &Players) -> Option<u32> {
        players.all.iter().map(|it| it.number).find(|&number| {
            let own = Players::store_of(number, root);
            (self.files_of(player)).all(|(name, bytes)| {
                own.data_path(name)
                    .is_some_and(|it| holds(root, &it, bytes))
            })
        })
    }

    /// They become the current player. One whose files cannot all be written is not added.
    fn add_player(
        &self,
        player: u32,
        name: &str,
        root: &Store,
        players: &mut Stored<Players>,
    ) -> io::Result<()> {
        let before = players.current;
        players.apply(PlayerChange::Add(name.into()), root);
        let (added, own) = (players.current, players.store(root));
        if added == before {
            return Err(io::Error::other(
                "another copy of the game has filled the list",
            ));
        }
        let path = |name| own.data_path(name).ok_or(io::ErrorKind::NotFound);
        let write = |(name, bytes)| root.storage().write(&path(name)?, bytes, Access::Usual);
        self.files_of(player).try_for_each(write).inspect_err(|_| {
            // The folder is new, so all that is in it came from the backup.
            for path in self.files_of(player).flat_map(|(name, _)| path(name)) {
                root.storage().remove(&path).ok();
            }
            players.apply(PlayerChange::Choose(before), root);
            players.apply(PlayerChange::Remove(added), root);
        })
    }

    fn add_shared(&self, root: &Store) -> io::Result<usize> {
        let mut added = 0;
        let is_shared = |name: &str| !name.to_lowercase().starts_with(super::players::FOLDER);
        for (name, bytes) in self.files().filter(|it| is_shared(it.0)) {
            let kind = match name {
                SETTINGS => FileKind::Settings,
                _ => FileKind::Data,
            };
            let usual = root.folder(kind).ok_or(io::ErrorKind::NotFound)?.join(name);
            let places = std::iter::once(usual.clone());
            let place = (places.chain(store::paths_aside(&usual, "restored")))
                .find(|it| !root.storage().exists(it) || holds(root, it, bytes));
            if let Some(path) = place.filter(|it| !root.storage().exists(it)) {
                root.storage().write(&path, bytes, Access::Usual)?;
                added += 1;
            }
        }
        Ok(added)
    }
}

fn holds(store: &Store, path: &Path, bytes: &[u8]) -> bool {
    let file = store.storage().open(path);
    file.is_ok_and(|it| read_at_most(it, bytes.len()).is_ok_and(|it| it == bytes))
}

/// With a number after it, if it is taken.
fn free_name(name: &str, players: &Players) -> String {
    let stem = String::from_iter(name.chars().take(LONGEST_NAME - 2));
    let numbered = (2..).map(|number| format!("{stem} {number}"));
    let mut names = std::iter::once(name.to_owned()).chain(numbered);
    (names.find(|it| players.named(it).is_empty())).unwrap_or_default()
}
