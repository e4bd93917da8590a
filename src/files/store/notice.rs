//! What the player is told about their files, as data for the game to put into words.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FileNotice {
    pub(crate) file: PathBuf,
    pub(crate) problem: FileProblem,
}

/// `kept_as` is where the untouched file now lies: in its old place if it could not be moved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FileProblem {
    #[error("it is damaged ({cause}), and is kept as {}", kept_as.display())]
    Damaged { cause: String, kept_as: PathBuf },
    #[error("it has the newer version {version}, and is kept as {}", kept_as.display())]
    Newer { version: u64, kept_as: PathBuf },
    #[error("the disk is full")]
    DiskFull,
    #[error("it is read-only")]
    ReadOnly,
    /// Another copy of the game will not let go of the folder.
    #[error("another program holds its folder")]
    Busy,
    /// The system names no home folder, so nothing is kept.
    #[error("there is no home folder")]
    NoHome,
    /// A browser's, which is a share of the disk.
    #[cfg(target_arch = "wasm32")]
    #[error("the browser has no room")]
    BrowserFull,
    #[cfg(target_arch = "wasm32")]
    #[error("the browser keeps nothing")]
    BrowserRefuses,
    /// Any other failure to read or write.
    #[error("{cause}")]
    Failed { cause: String },
}

impl From<io::Error> for FileProblem {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                Self::DiskFull
            }
            ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied => Self::ReadOnly,
            ErrorKind::WouldBlock => Self::Busy,
            _ => Self::failed(error),
        }
    }
}

impl FileProblem {
    pub(super) fn failed(cause: impl ToString) -> Self {
        let cause = cause.to_string();
        Self::Failed { cause }
    }
}
