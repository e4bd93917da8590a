//! Small pieces of interface that every screen shares.

mod balls;
mod buttons;
mod focus;
mod labels;
mod layout;
mod typing;

pub use balls::*;
pub use buttons::*;
pub use focus::*;
pub use labels::*;
pub use layout::*;
pub use typing::*;
