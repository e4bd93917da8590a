//! A stored value as text, with its version.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::files::text::toml_fault;

/// Decides a document's folder, syntax and size limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// TOML in the configuration folder, for people to edit. Letter case means nothing in it.
    Settings,
    /// JSON in the data folder.
    Data,
}

impl Kind {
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
    /// The file's name, with its extension.
    const FILE: &'static str;
    const KIND: Kind;
    /// Raise it with any change that earlier releases could not read.
    const VERSION: u64;

    /// Names the first value that parses but cannot be used.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }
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
    let mut fields: Map<String, Value> = match D::KIND {
        Kind::Settings => toml::from_str(&text.to_ascii_lowercase())
            .map_err(|error| damaged(toml_fault(text, &error)))?,
        Kind::Data => serde_json::from_str(text).map_err(damaged)?,
    };
    match fields.remove("version").as_ref().and_then(Value::as_u64) {
        None | Some(0) => return Err(damaged("`version` must be a whole number from 1")),
        Some(version) if version > D::VERSION => return Err(Rejection::Newer(version)),
        Some(_) => {}
    }
    let document: D = serde_path_to_error::deserialize(Value::Object(fields)).map_err(damaged)?;
    document.check().map_err(damaged)?;
    Ok(document)
}

/// Refuses a value that would not read back, since writing it would cost the last good file.
pub(super) fn encode<D: Document>(document: &D) -> Result<String, String> {
    #[derive(Serialize)]
    struct Versioned<'a, D> {
        version: u64,
        #[serde(flatten)]
        document: &'a D,
    }

    let version = D::VERSION;
    let versioned = Versioned { version, document };
    let text = match D::KIND {
        Kind::Settings => toml::to_string(&versioned).map_err(|error| error.to_string())?,
        Kind::Data => serde_json::to_string(&versioned).map_err(|error| error.to_string())? + "\n",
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
