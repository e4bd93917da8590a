//! What lies at a document's path, and keeping aside what cannot be used.

use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::document::{Rejection, decode, encode};
use super::salvage::salvage;
use super::{Access, Document, FileProblem, Storage, Store};
use crate::files::text::{decode_text, file_name};

/// One byte more than a document may have, so that a larger file is noticed.
pub(super) fn read_bytes<D: Document>(
    store: &Store,
    path: &Path,
) -> Result<Option<Vec<u8>>, FileProblem> {
    let (limit, mut bytes) = (D::KIND.max_bytes() as u64 + 1, Vec::new());
    match (store.storage.open(path)).and_then(|file| file.take(limit).read_to_end(&mut bytes)) {
        Ok(_) => Ok(Some(bytes)),
        // A link to a drive that is not mounted exists, and is no first run.
        Err(error) if error.kind() == ErrorKind::NotFound && !store.storage.exists(path) => {
            Ok(None)
        }
        Err(error) => Err(FileProblem::failed(error)),
    }
}

pub(super) struct Unusable<D> {
    rejection: Rejection,
    pub sound_parts: Option<D>,
}

pub(super) fn inspect<D: Document>(bytes: &[u8]) -> Result<D, Unusable<D>> {
    let unusable = |rejection, text: &str| Unusable {
        rejection,
        sound_parts: salvage(text),
    };
    match decode_text(bytes, D::KIND.max_bytes()) {
        Ok(text) => decode(&text).map_err(|rejection| unusable(rejection, &text)),
        Err(error) => {
            let rejection = Rejection::Damaged(error.to_string());
            Err(unusable(rejection, &String::from_utf8_lossy(bytes)))
        }
    }
}

/// None unless it is sound.
pub(crate) fn decode_bytes<D: Document>(bytes: &[u8]) -> Option<D> {
    inspect(bytes).ok()
}

impl<D: Document> Unusable<D> {
    pub(super) fn problem(&self, kept_as: &Path) -> FileProblem {
        let kept_as = kept_as.to_owned();
        match self.rejection.clone() {
            Rejection::Damaged(cause) => FileProblem::Damaged { cause, kept_as },
            Rejection::Newer(version) => FileProblem::Newer { version, kept_as },
        }
    }

    /// Leaves the sound parts in the file's place. It needs the lock, and changes nothing if it fails.
    pub(super) fn keep_aside(self, store: &Store, path: &Path) -> io::Result<Option<D>> {
        let reason = match self.rejection {
            Rejection::Damaged(_) => "damaged",
            Rejection::Newer(_) => "newer",
        };
        let (storage, aside) = (store.storage(), path_aside(store.storage(), path, reason));
        match self.sound_parts.as_ref().and_then(|it| encode(it).ok()) {
            None => storage.rename(path, &aside)?,
            // Copied, so that there is no moment with nothing to resume.
            Some(text) => {
                let mut bytes = Vec::new();
                storage.open(path)?.read_to_end(&mut bytes)?;
                storage.write(&aside, &bytes, D::ACCESS)?;
                (storage.write(path, text.as_bytes(), D::ACCESS))
                    .inspect_err(|_| _ = storage.remove(&aside))?;
            }
        }
        restrict_with_copies::<D>(storage, path);
        store.report(path, self.problem(&aside));
        Ok(self.sound_parts)
    }
}

/// For `name.ext`, each `name.reason-N.ext`.
pub(crate) fn paths_aside(path: &Path, reason: &str) -> impl Iterator<Item = PathBuf> {
    let extension = path.extension().unwrap_or_default().display();
    (1_u64..).map(move |n| path.with_extension(format!("{reason}-{n}.{extension}")))
}

/// The first that is free.
pub(super) fn path_aside(storage: &dyn Storage, path: &Path, reason: &str) -> PathBuf {
    let mut names = paths_aside(path, reason);
    names.find(|it| !storage.exists(it)).unwrap_or_default()
}

/// For a private document: an earlier release, or a copy of the folder, may have left it open to all.
pub(super) fn restrict_with_copies<D: Document>(storage: &dyn Storage, path: &Path) {
    let (Access::OwnerOnly, Some(folder), Some(stem)) =
        (D::ACCESS, path.parent(), path.file_stem())
    else {
        return;
    };
    let start = format!("{}.", stem.display());
    for (other, _) in storage.list(folder) {
        if file_name(&other)
            .trim_start_matches('.')
            .starts_with(&start)
        {
            // Some disks have no permissions to set.
            storage.restrict(&other).ok();
        }
    }
}
