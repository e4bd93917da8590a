//! Everything that is read from or written to a file.

pub(crate) mod backup;
pub(crate) mod diagram;

#[cfg(feature = "game")]
pub(crate) mod fonts;
pub(crate) mod players;
pub(crate) mod share_code;
pub(crate) mod shot;
pub(crate) mod store;
pub(crate) mod text;
pub(crate) mod whole_number;
