//! What the game keeps between runs, and how none of it gets lost.
//!
//! A [`Store`] knows the folders and collects [`FileNotice`]s. Each file in it is a [`Stored`]
//! [`Document`]. No call fails: a fault becomes a notice, and play goes on from memory.

mod archive;
mod backlog;
mod disk;
mod document;
mod inspect;
mod notice;
mod salvage;
mod storage;
mod stored;
#[cfg(test)]
pub(crate) mod tests;

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use directories::ProjectDirs;

use super::text::decode_text;
pub(crate) use archive::Archive;
use backlog::Backlog;
pub(super) use document::encode;
pub(crate) use document::{Document, FileKind, Migration, only_gained_fields};
pub(super) use inspect::{decode_bytes, paths_aside};
pub(crate) use notice::{FileNotice, FileProblem};
pub(crate) use salvage::Salvage;
pub(crate) use storage::{Access, Storage};
pub(crate) use stored::Stored;

/// The game's folders. Clones share their notices and unsaved files; the default keeps nothing on disk.
#[derive(Clone)]
pub(crate) struct Store {
    storage: Arc<dyn Storage>,
    settings: Option<PathBuf>,
    data: Option<PathBuf>,
    notices: Arc<Mutex<Vec<FileNotice>>>,
    backlog: Arc<Mutex<Backlog>>,
}

impl Default for Store {
    fn default() -> Self {
        Self {
            storage: Arc::new(disk::Disk),
            settings: None,
            data: None,
            notices: Arc::default(),
            backlog: Arc::default(),
        }
    }
}

impl Store {
    /// Keeps everything in `folder`, or else in the platform's usual places.
    pub(crate) fn open(folder: Option<&Path>) -> Self {
        let usual = ProjectDirs::from("", "", "Runout");
        let choose = |usual: Option<&Path>| folder.or(usual).map(Path::to_owned);
        let store = Self {
            settings: choose(usual.as_ref().map(ProjectDirs::config_dir)),
            data: choose(usual.as_ref().map(ProjectDirs::data_dir)),
            ..Self::default()
        };
        if store.data.is_none() {
            store.report(Path::new(""), FileProblem::NoHome);
        }
        store
    }

    /// Keeps everything in `folder` of another storage than the disk.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub(crate) fn on(storage: impl Storage + 'static, folder: &Path) -> Self {
        Self {
            storage: Arc::new(storage),
            settings: Some(folder.into()),
            data: Some(folder.into()),
            ..Self::default()
        }
    }

    /// The same store, with its data in a folder inside the usual one.
    pub(crate) fn within(&self, folder: &str) -> Self {
        Self {
            data: self.data_path(folder),
            ..self.clone()
        }
    }

    /// Where files of this kind are kept. The folder need not exist yet.
    pub(crate) fn folder(&self, kind: FileKind) -> Option<&Path> {
        match kind {
            FileKind::Settings => self.settings.as_deref(),
            FileKind::Data => self.data.as_deref(),
        }
    }

    /// Of a file or folder in the data folder.
    pub(crate) fn data_path(&self, name: &str) -> Option<PathBuf> {
        self.data.as_ref().map(|data| data.join(name))
    }

    /// For files that are not documents, such as shots and diagrams.
    pub(crate) fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    pub(crate) fn read_text(&self, path: &Path, max_bytes: usize) -> io::Result<String> {
        decode_text(self.storage.open(path)?, max_bytes)
    }

    /// Those with one of the extensions in a folder of the data folder, last written first.
    pub(crate) fn files_in(&self, folder: &str, extensions: &[&str]) -> Vec<PathBuf> {
        let mut files = (self.data_path(folder)).map_or(Vec::new(), |it| self.storage.list(&it));
        files.retain(|(path, _)| {
            let own = path.extension().unwrap_or_default();
            extensions.iter().any(|it| own.eq_ignore_ascii_case(it))
        });
        files.sort_by_cached_key(|(path, modified)| (Reverse(*modified), path.clone()));
        files.into_iter().map(|(path, _)| path).collect()
    }

    /// Reads a document, or starts from its default if there is no usable file.
    pub(crate) fn load<D: Document>(&self) -> Stored<D> {
        self.load_from(D::FILE)
    }

    /// For a kind of document that has several files.
    pub(crate) fn load_from<D: Document>(&self, name: &str) -> Stored<D> {
        Stored::load(self, name)
    }

    /// What the player has not been told yet.
    pub(crate) fn take_notices(&self) -> Vec<FileNotice> {
        let mut notices = std::mem::take(&mut *self.notices());
        notices.extend(self.storage.take_late_faults());
        notices
    }

    fn report(&self, file: &Path, problem: FileProblem) {
        let file = file.to_owned();
        self.notices().push(FileNotice { file, problem });
    }

    fn retry_if_waiting(&self, path: &Path) {
        let mut backlog = self.backlog();
        if backlog.holds(path) {
            backlog.retry(self);
        }
    }

    /// It is held throughout a save, so that saves on different threads keep their order.
    fn backlog(&self) -> MutexGuard<'_, Backlog> {
        self.backlog.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn notices(&self) -> MutexGuard<'_, Vec<FileNotice>> {
        self.notices.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
