//! Everything that is read from or written to a file.

#[cfg(any(feature = "game", test))]
pub(crate) mod store;
