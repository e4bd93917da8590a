//! Storage in memory, which a test can fill up or break.

use std::any::Any;
use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::SystemTime;

use crate::files::store::{Access, Storage, Store};

#[derive(Clone, Default)]
pub(crate) struct Memory(Arc<Mutex<Contents>>);

#[derive(Default)]
pub(crate) struct Contents {
    pub files: BTreeMap<PathBuf, Vec<u8>>,
    /// As on a disk, a file takes its room before the one that it replaces gives any back.
    capacity: Option<usize>,
    /// Nothing can be written here, or in this folder.
    pub broken: Option<&'static str>,
    /// Every file that has been read or written.
    pub touched: Vec<PathBuf>,
}

impl Memory {
    /// As a newly started copy of the game has it.
    pub(crate) fn store(&self) -> Store {
        Store::on(self.clone(), "".as_ref())
    }

    pub(crate) fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    pub(crate) fn put(&self, path: &str, text: &str) {
        self.contents().files.insert(path.into(), text.into());
    }

    /// None for any amount.
    pub(crate) fn leave_free(&self, bytes: Option<usize>) {
        let mut contents = self.contents();
        contents.capacity = bytes.map(|free| contents.used() + free);
    }
}

impl Contents {
    fn used(&self) -> usize {
        self.files.values().map(Vec::len).sum()
    }
}

impl Storage for Memory {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        let mut contents = self.contents();
        contents.touched.push(path.into());
        let bytes = contents.files.get(path).ok_or(ErrorKind::NotFound)?;
        Ok(Box::new(Cursor::new(bytes.clone())))
    }

    fn write(&self, path: &Path, bytes: &[u8], _: Access) -> io::Result<()> {
        let mut contents = self.contents();
        contents.touched.push(path.into());
        if contents.broken.is_some_and(|it| path.starts_with(it)) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        if contents
            .capacity
            .is_some_and(|it| contents.used() + bytes.len() > it)
        {
            return Err(ErrorKind::StorageFull.into());
        }
        contents.files.insert(path.into(), bytes.into());
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let files = &mut self.contents().files;
        let bytes = files.remove(from).ok_or(ErrorKind::NotFound)?;
        files.insert(to.into(), bytes);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.contents().files.remove(path);
        Ok(())
    }

    fn restrict(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn exists(&self, path: &Path) -> bool {
        self.contents().files.keys().any(|it| it.starts_with(path))
    }

    fn list(&self, folder: &Path) -> Vec<(PathBuf, Option<SystemTime>)> {
        let child = |path: &PathBuf| {
            Some((
                folder.join(path.strip_prefix(folder).ok()?.iter().next()?),
                None,
            ))
        };
        let mut children = Vec::from_iter(self.contents().files.keys().filter_map(child));
        children.dedup();
        children
    }

    fn lock(&self, _: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}
