//! A match between two machines, neither of which trusts the other.
//!
//! A [`Session`] is the protocol as a value: it takes messages and gives messages. The `link` carries
//! them, and finds the other side again when it is lost. A [`Meeting`] joins the two, and saves the
//! session before anything is sent, which is why a killed game can go on.

mod bytes;
mod code;
mod ending;
mod link;
mod meeting;
mod message;
mod moves;
mod network;
mod offer;
mod save;
mod session;
#[cfg(test)]
pub mod tests;

pub use code::{Code, CodeError};
pub use ending::{Breach, Ending, Versions};
pub use meeting::{Meeting, News, Status};
pub use message::{Aim, LONGEST_CHAT};
pub use moves::{Hand, Move};
pub use network::{Network, Relay};
pub use offer::{Offer, SHOT_CLOCKS};
pub use session::Session;

use crate::rules::Player;

pub const HOST: Player = 0;
pub const GUEST: Player = 1;
