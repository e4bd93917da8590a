//! A stored value as text, with its version.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{Access, Salvage};
use crate::files::text::toml_fault;
use crate::files::whole_number::Whole;

/// Decides a document's folder, syntax and size limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    /// TOML in the configuration folder, for people to edit. Letter case means nothing in it.
    Settings,
    /// JSON in the data folder.
    Data,
}

impl FileKind {
    /// Far beyond a lifetime of play, yet read in a moment.
    pub(super) const fn max_bytes(self) -> usize {
        match self {
            Self::Settings => 64 << 10,
            Self::Data => 16 << 20,
        }
    }
}

/// A struct that is kept in a file of its own. The store adds and checks its `version` field.
///
/// Give it `#[serde(default, deny_unknown_fields)]`: older files then open, and a misspelt field
/// is reported rather than dropped.
pub(crate) trait Document:
    Serialize + DeserializeOwned + Default + Clone + Send + Sync + 'static
{
    /// The file's name, with its extension, or the folder's if there are many of this kind.
    const FILE: &'static str;
    const KIND: FileKind = FileKind::Data;
    /// Raise it with any change that earlier releases could not read.
    const VERSION: u64;
    /// One for each earlier version, from 1.
    const MIGRATIONS: &'static [Migration] = &[];
    const SALVAGE: Salvage = Salvage::Nothing;
    const ACCESS: Access = Access::Usual;
    /// For credit: the files or folders that hold the play which earns it. While one of those cannot
    /// be saved, nor is this, or the same play could be resumed and earn it again.
    const SAVED_AFTER: &'static [&'static str] = &[];

    /// Names the first value that parses but cannot be used.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }

    /// Mends what has been salvaged of a damaged file, where a default would do harm.
    fn repair(_fields: &mut Map<String, Value>) {}
}

/// Rewrites a file's fields as the next version has them.
pub(crate) type Migration = fn(&mut Map<String, Value>) -> Result<(), String>;

/// For a version whose new fields all have defaults.
pub(crate) fn only_gained_fields(_: &mut Map<String, Value>) -> Result<(), String> {
    Ok(())
}

/// Why a file's text cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Rejection {
    Damaged(String),
    Newer(u64),
}

fn damaged(cause: impl ToString) -> Rejection {
    Rejection::Damaged(cause.to_string())
}

pub(super) fn decode<D: Document>(text: &str) -> Result<D, Rejection> {
    let (version, fields) = parse::<D>(text)?;
    interpret(version, fields)
}

pub(super) fn parse<D: Document>(text: &str) -> Result<(u64, Map<String, Value>), Rejection> {
    let mut fields: Map<String, Value> = match D::KIND {
        FileKind::Settings => toml::from_str(&text.to_ascii_lowercase())
            .map_err(|error| damaged(toml_fault(text, &error)))?,
        FileKind::Data => serde_json::from_str(text).map_err(damaged)?,
    };
    Ok((take_version::<D>(&mut fields)?, fields))
}

pub(super) fn take_version<D: Document>(fields: &mut Map<String, Value>) -> Result<u64, Rejection> {
    match fields
        .remove("version")
        .and_then(|version| serde_json::from_value(version).ok())
        .map(|Whole::<u64>(version)| version)
    {
        None | Some(0) => Err(damaged("`version` must be a whole number from 1")),
        Some(version) if version > D::VERSION => Err(Rejection::Newer(version)),
        Some(version) => Ok(version),
    }
}

pub(super) fn interpret<D: Document>(
    version: u64,
    mut fields: Map<String, Value>,
) -> Result<D, Rejection> {
    const {
        assert!(
            D::MIGRATIONS.len() as u64 + 1 == D::VERSION,
            "a version has no migration"
        )
    };
    for migrate in &D::MIGRATIONS[version as usize - 1..] {
        migrate(&mut fields).map_err(damaged)?;
    }
    let document: D = serde_path_to_error::deserialize(Value::Object(fields)).map_err(damaged)?;
    document.check().map_err(damaged)?;
    Ok(document)
}

/// Refuses a value that would not read back, since writing it would cost the last good file.
pub(crate) fn encode<D: Document>(document: &D) -> Result<String, String> {
    #[derive(Serialize)]
    struct Versioned<'a, D> {
        version: u64,
        #[serde(flatten)]
        document: &'a D,
    }

    let version = D::VERSION;
    let versioned = Versioned { version, document };
    let text = match D::KIND {
        FileKind::Settings => toml::to_string(&versioned).map_err(|error| error.to_string())?,
        FileKind::Data => {
            serde_json::to_string(&versioned).map_err(|error| error.to_string())? + "\n"
        }
    };
    let limit = D::KIND.max_bytes();
    if text.len() > limit {
        return Err(format!("it would be larger than {limit} bytes"));
    }
    match decode::<D>(&text) {
        Err(Rejection::Damaged(cause)) => Err(cause),
        _ => Ok(text),
    }
}
