//! Storage in a browser. `web/files.js` holds every file in memory and writes it behind to IndexedDB.

use std::any::Any;
use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use wasm_bindgen::prelude::*;

use crate::files::store::{Access, FileNotice, FileProblem, Storage, Store};
use crate::files::text::file_name;

const DATA_FOLDER: &str = "saves";
/// Nobody can look into a browser's folders, so what is made for other programs is downloaded.
const EXPORTS: [&str; 3] = ["pdf", "png", "svg"];

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    fn read(path: &str) -> Option<Vec<u8>>;
    fn write(path: &str, bytes: &[u8]);
    fn remove(path: &str) -> bool;
    fn exists(path: &str) -> bool;
    /// JSON: each path, and the milliseconds since 1970 at which it was written.
    fn list(folder: &str) -> String;
    #[wasm_bindgen(js_name = takeFault)]
    fn take_fault() -> Option<String>;
}

#[wasm_bindgen(raw_module = "./dialogs.js")]
extern "C" {
    fn download(name: &str, bytes: &[u8]);
}

struct BrowserStorage;

pub(crate) fn store() -> Store {
    Store::on(BrowserStorage, DATA_FOLDER.as_ref())
}

pub(super) fn bytes_of(path: &Path) -> io::Result<Vec<u8>> {
    read(&path.to_string_lossy()).ok_or(ErrorKind::NotFound.into())
}

impl Storage for BrowserStorage {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(bytes_of(path)?)))
    }

    fn write(&self, path: &Path, bytes: &[u8], _: Access) -> io::Result<()> {
        let extension = path.extension().unwrap_or_default();
        match path.starts_with(DATA_FOLDER) && !EXPORTS.iter().any(|it| extension == *it) {
            true => write(&path.to_string_lossy(), bytes),
            false => download(&file_name(path), bytes),
        }
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        write(&to.to_string_lossy(), &bytes_of(from)?);
        self.remove(from)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        (remove(&path.to_string_lossy()).then_some(())).ok_or(ErrorKind::NotFound.into())
    }

    fn restrict(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn exists(&self, path: &Path) -> bool {
        exists(&path.to_string_lossy())
    }

    fn list(&self, folder: &Path) -> Vec<(PathBuf, Option<SystemTime>)> {
        let entries: BTreeMap<PathBuf, u64> =
            serde_json::from_str(&list(&folder.to_string_lossy())).unwrap_or_default();
        let time = |milliseconds| SystemTime::UNIX_EPOCH + Duration::from_millis(milliseconds);
        Vec::from_iter(entries.into_iter().map(|(path, at)| (path, Some(time(at)))))
    }

    /// Only one tab has the files at a time.
    fn lock(&self, _: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn take_late_faults(&self) -> Vec<FileNotice> {
        let notice = |fault: String| FileNotice {
            file: DATA_FOLDER.into(),
            problem: match fault.as_str() {
                "QuotaExceededError" => FileProblem::BrowserFull,
                _ => FileProblem::BrowserRefuses,
            },
        };
        Vec::from_iter(take_fault().map(notice))
    }
}
