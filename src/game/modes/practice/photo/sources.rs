//! Where a photo comes from: a file, the system's dialog, the camera, or the clipboard.

use std::io::{self, Read};
use std::path::Path;

use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task};

use super::{PhotoPage, PhotoRequest};
use crate::files::store::Store;
use crate::game::platform::{Wake, camera, clipboard_picture};
use crate::game::ui::{Text, tr};
use crate::jobs::PhotoSource;
use crate::photo::{self, Picture, Pixels};

const EXTENSIONS: [&str; 10] = [
    "jpg", "jpeg", "png", "webp", "heic", "JPG", "JPEG", "PNG", "WEBP", "HEIC",
];
/// Enough bytes to tell any picture by.
const SIGNATURE: u64 = 16;

#[derive(Message, Clone, Copy, PartialEq)]
pub(super) enum PhotoDialog {
    Open,
    Camera,
    Paste,
}

/// None if the file is no picture, whatever its name.
pub(in super::super) fn from_file(store: &Store, path: &Path) -> io::Result<Option<PhotoRequest>> {
    let (mut file, mut start) = (store.storage().open(path)?, Vec::new());
    file.by_ref().take(SIGNATURE).read_to_end(&mut start)?;
    if !Picture::begins_with(&start) {
        return Ok(None);
    }
    let bytes = photo::read_bytes(start.as_slice().chain(file))?;
    Ok(Some(PhotoRequest::Read(PhotoSource::File(bytes))))
}

pub(in super::super) fn from_clipboard() -> Option<PhotoRequest> {
    let (size, rgba) = clipboard_picture()?;
    let rgb = rgba.chunks_exact(4).flat_map(|rgba| &rgba[..3]);
    Some(PhotoRequest::Read(PhotoSource::Clipboard(Pixels {
        size,
        rgb: rgb.copied().collect(),
    })))
}

pub(super) fn ask(
    mut dialogs: MessageReader<PhotoDialog>,
    mut requests: MessageWriter<PhotoRequest>,
    mut page: ResMut<PhotoPage>,
    mut wake: ResMut<Wake>,
    text: Res<Text>,
    mut asking: Local<Option<Task<Option<Vec<u8>>>>>,
) {
    match dialogs.read().last() {
        Some(&source @ (PhotoDialog::Open | PhotoDialog::Camera)) if asking.is_none() => {
            let dialog = (camera().filter(|_| source == PhotoDialog::Camera))
                .unwrap_or_default()
                .add_filter(tr!(text, "photo-files"), &EXTENSIONS);
            let picked = async move { Some(dialog.pick_file().await?.read().await) };
            *asking = Some(IoTaskPool::get().spawn(picked));
        }
        Some(PhotoDialog::Paste) => match from_clipboard() {
            Some(request) => _ = requests.write(request),
            None => page.refusal = Some(tr!(text, "photo-nothing-to-paste")),
        },
        _ => {}
    }
    let picked = wake.collect(&mut asking).flatten();
    requests.write_batch(picked.map(|it| PhotoRequest::Read(PhotoSource::File(it))));
}
