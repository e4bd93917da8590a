//! File dialogs in the shape of rfd's. A chosen file gets a path that the store's storage can
//! read, and one that is written to a path from `save_file` is downloaded.

use std::path::{Path, PathBuf};

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::storage::bytes_of;
use crate::files::text::file_name;

#[wasm_bindgen(raw_module = "./dialogs.js")]
extern "C" {
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file(extensions: Vec<String>, by_camera: bool) -> Promise;
    #[wasm_bindgen(js_name = isHandheld)]
    fn is_handheld() -> bool;
}

/// A dialog that takes a photo, on a device that can.
pub fn camera() -> Option<FileDialog> {
    is_handheld().then(|| FileDialog {
        by_camera: true,
        ..FileDialog::new()
    })
}

#[derive(Default)]
pub struct FileDialog {
    extensions: Vec<String>,
    name: String,
    by_camera: bool,
}

pub struct ChosenFile(PathBuf);

impl FileDialog {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add_filter(mut self, _name: impl Into<String>, extensions: &[impl ToString]) -> Self {
        (self.extensions).extend(extensions.iter().map(ToString::to_string));
        self
    }

    pub fn set_file_name(self, name: impl Into<String>) -> Self {
        let name = name.into();
        Self { name, ..self }
    }

    pub async fn pick_file(self) -> Option<ChosenFile> {
        let path = JsFuture::from(pick_file(self.extensions, self.by_camera))
            .await
            .ok()?;
        Some(ChosenFile(path.as_string()?.into()))
    }

    pub async fn save_file(self) -> Option<ChosenFile> {
        Some(ChosenFile(self.name.into()))
    }
}

impl ChosenFile {
    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn file_name(&self) -> String {
        file_name(&self.0)
    }

    pub async fn read(&self) -> Vec<u8> {
        bytes_of(&self.0).unwrap_or_default()
    }
}

impl From<ChosenFile> for PathBuf {
    fn from(file: ChosenFile) -> Self {
        file.0
    }
}
