//! A backup as bytes: the line `runout backup 1`, and then one zlib stream, which has a checksum.
//! That holds a line of JSON with each file's path and length, followed by the files in that order.

use std::io::Read;

use miniz_oxide::deflate::{CompressionLevel, compress_to_vec_zlib};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{Backup, BackupError, MAX_BYTES, MOST_FOLDERS_DEEP, read_at_most};

const HEADING: &str = "runout backup ";
const VERSION: u64 = 1;
const MOST_FILES: usize = 50_000;
/// In bytes, as most file systems have it.
const LONGEST_NAME: usize = 255;

impl Backup {
    pub(crate) fn to_bytes(&self) -> Result<Vec<u8>, BackupError> {
        let index = Vec::from_iter(self.0.iter().map(|(name, bytes)| (name, bytes.len())));
        let mut body = format!("{}\n", serde_json::json!(index)).into_bytes();
        self.0.values().for_each(|bytes| body.extend(bytes));
        if body.len() > MAX_BYTES || index.len() > MOST_FILES {
            return Err(BackupError::TooLarge);
        }
        let packed = compress_to_vec_zlib(&body, CompressionLevel::BestSpeed as u8);
        Ok([format!("{HEADING}{VERSION}\n").as_bytes(), &packed].concat())
    }

    /// Checks all of it, so that nothing is restored from a file that is to be refused.
    pub(crate) fn read(input: impl Read) -> Result<Self, BackupError> {
        let bytes = read_at_most(input, MAX_BYTES)?;
        let rest = bytes.strip_prefix(HEADING.as_bytes());
        let (version, packed) = first_line(rest.ok_or(BackupError::NotABackup)?)?;
        match serde_json::from_slice(version) {
            Ok(VERSION) => {}
            Ok(version) if version > VERSION => return Err(BackupError::Newer),
            _ => return Err(BackupError::Damaged),
        }
        let body = decompress_to_vec_zlib_with_limit(packed, MAX_BYTES);
        let body = body.map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => BackupError::TooLarge,
            _ => BackupError::Damaged,
        })?;
        let (index, mut rest) = first_line(&body)?;
        let index: Vec<(String, usize)> =
            serde_json::from_slice(index).or(Err(BackupError::Damaged))?;
        if index.len() > MOST_FILES {
            return Err(BackupError::TooLarge);
        }
        let mut backup = Self::default();
        for (name, length) in index {
            if !stays_inside(&name) {
                return Err(BackupError::ForbiddenPath(name.chars().take(80).collect()));
            }
            let bytes = rest.split_off(..length).ok_or(BackupError::Damaged)?;
            backup.0.insert(name, bytes.into());
        }
        rest.is_empty()
            .then_some(backup)
            .ok_or(BackupError::Damaged)
    }
}

fn first_line(bytes: &[u8]) -> Result<(&[u8], &[u8]), BackupError> {
    let end = bytes.iter().position(|&it| it == b'\n');
    let end = end.ok_or(BackupError::Damaged)?;
    Ok((&bytes[..end], &bytes[end + 1..]))
}

/// Windows takes the first two for parts of a path.
fn is_forbidden(letter: char) -> bool {
    matches!(letter, '\\' | ':') || letter.is_ascii_control()
}

/// On every system, whichever this one is. A first player's files are two folders deeper than they lay.
fn stays_inside(path: &str) -> bool {
    let is_a_name = |part: &str| {
        (1..=LONGEST_NAME).contains(&part.len())
            && !part.starts_with('.')
            && !part.contains(is_forbidden)
    };
    path.split('/').all(is_a_name) && path.matches('/').count() <= MOST_FOLDERS_DEEP + 2
}

/// A file's name, with what may not be in a backup escaped as it is in the names of shots.
pub(super) fn portable(name: &str) -> String {
    let escape = |letter| match is_forbidden(letter) {
        true => format!("%{:02X}", u32::from(letter)),
        false => letter.to_string(),
    };
    name.chars().map(escape).collect()
}
