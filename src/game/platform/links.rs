//! Codes as links. The code follows the `#`, which a browser sends to no server.

use bevy::prelude::*;

use super::host;
use crate::files::share_code::{self, CodeError};

/// A link that was opened or pasted, or any text that may hold a code.
#[derive(Message)]
pub struct FollowedLink(pub String);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkKind {
    Invitation,
    Puzzle,
    Position,
}

impl LinkKind {
    /// How its code begins.
    pub fn mark(self) -> &'static str {
        match self {
            Self::Invitation => "runoutjoin",
            Self::Puzzle => "runoutpuzzle",
            Self::Position => "runout",
        }
    }

    pub fn of(text: &str) -> Option<Self> {
        let lowered = text.to_ascii_lowercase();
        let mut marked = [Self::Invitation, Self::Puzzle].into_iter();
        let is_position = || !matches!(share_code::decode(text), Err(CodeError::NotACode));
        (marked.find(|it| lowered.contains(it.mark()))).or_else(|| {
            (lowered.contains(Self::Position.mark()) && is_position()).then_some(Self::Position)
        })
    }
}

impl FollowedLink {
    /// Its text, if it is of this kind.
    pub fn to(&self, kind: LinkKind) -> Option<&str> {
        (LinkKind::of(&self.0) == Some(kind)).then_some(&self.0)
    }
}

/// The code alone, if the page's address is not known.
pub fn as_link(code: &str) -> String {
    host::page_address().map_or(code.into(), |page| format!("{page}#{code}"))
}
