//! Why a photo gives no position.

use serde::{Deserialize, Serialize};

use super::picture::{MAX_BYTES, MAX_MEGAPIXELS};
use crate::text::{Text, tr};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PhotoError {
    NotAPicture,
    /// HEIC or AVIF, as phones save by default.
    Heic,
    Damaged,
    TooManyPixels,
    TooManyBytes,
    NoTable,
    /// Those that were given are not a table's.
    Corners,
    /// The cause, in the library's words.
    Weights(String),
}

impl PhotoError {
    /// What is wrong, and what to do about it.
    pub(crate) fn in_words(&self, text: &Text) -> String {
        match self {
            Self::NotAPicture => tr!(text, "photo-not-a-picture"),
            Self::Heic => tr!(text, "photo-heic"),
            Self::Damaged => tr!(text, "photo-damaged"),
            Self::TooManyPixels => tr!(text, "photo-too-many-pixels", most = MAX_MEGAPIXELS),
            Self::TooManyBytes => tr!(text, "photo-too-many-bytes", most = MAX_BYTES / 1_000_000),
            Self::NoTable => tr!(text, "photo-no-table"),
            Self::Corners => tr!(text, "photo-bad-corners"),
            Self::Weights(cause) => tr!(text, "photo-bad-weights", cause = cause.as_str()),
        }
    }

    pub(super) fn weights(cause: impl ToString) -> Self {
        Self::Weights(cause.to_string())
    }
}
