//! Everything that is read from or written to a file.

pub(crate) mod shot;
#[cfg(any(feature = "game", test))]
pub(crate) mod store;
