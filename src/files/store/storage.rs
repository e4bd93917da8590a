//! The few things that the store asks of the place where files are kept.

use std::any::Any;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::FileNotice;

/// Who may read a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    Usual,
    OwnerOnly,
}

pub(crate) trait Storage: Send + Sync {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;

    /// All or nothing, even if the game is killed. Folders are made as needed.
    fn write(&self, path: &Path, bytes: &[u8], access: Access) -> io::Result<()>;

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Gives a file that is already there [`Access::OwnerOnly`].
    fn restrict(&self, path: &Path) -> io::Result<()>;

    fn exists(&self, path: &Path) -> bool;

    /// What is directly in a folder, if that exists, and when each was last written.
    fn list(&self, folder: &Path) -> Vec<(PathBuf, Option<SystemTime>)>;

    /// The sole right among copies of the game to change a file, until it is dropped.
    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>>;

    /// Those that came to light after a write had returned. Such a storage tries again by itself,
    /// and keeps no write without all that came before it.
    fn take_late_faults(&self) -> Vec<FileNotice> {
        Vec::new()
    }
}
