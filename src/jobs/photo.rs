//! Reading a photo.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{Job, sent_table};
use crate::photo::{Corners, Network, PhotoError, Picture, Pixels, Reading};
use crate::rules::Playfield;

/// In pixels: every graphics adapter takes a texture of this side.
const PREVIEW_SIDE: u32 = 2048;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum PhotoSource {
    File(#[serde(with = "crate::attachment")] Vec<u8>),
    Clipboard(Pixels),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct PhotoJob {
    pub source: PhotoSource,
    #[serde(with = "sent_table")]
    pub field: Playfield,
    /// None to look for the table.
    pub corners: Option<Corners>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ReadPhoto {
    /// Of the whole upright picture, in pixels.
    pub size: DVec2,
    pub preview: Pixels,
    /// None if no table was found.
    pub reading: Option<Reading>,
}

impl Job for PhotoJob {
    type Output = Result<ReadPhoto, PhotoError>;

    fn run(self) -> Self::Output {
        let picture = match self.source {
            PhotoSource::File(bytes) => Picture::decode(&bytes)?,
            PhotoSource::Clipboard(pixels) => Picture::from_pixels(pixels)?,
        };
        let network = Network::built_in()?;
        let reading = match self.corners {
            Some(corners) => Reading::within(&network, &picture, &self.field, corners),
            None => Reading::of(&network, &picture, &self.field),
        };
        Ok(ReadPhoto {
            size: picture.size(),
            preview: picture.preview(PREVIEW_SIDE),
            reading: match reading {
                Err(PhotoError::NoTable) => None,
                other => Some(other?),
            },
        })
    }
}
