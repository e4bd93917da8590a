//! What the command line asked for.

use std::net::IpAddr;
use std::path::PathBuf;

use bevy::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::game::mode::Mode;
use crate::game::platform::Language;

#[derive(Resource, Clone, Debug, Default)]
pub struct Launch {
    pub mode: Option<Mode>,
    /// Starts a new game from this seed instead of resuming the saved one.
    pub seed: Option<u64>,
    pub language: Option<Language>,
    pub data_dir: Option<PathBuf>,
    pub file: Option<PathBuf>,
    /// The one address of this machine that online play may use.
    pub bind: Option<IpAddr>,
}

/// Seeds for racks and the like. After `--seed`, the first is that number.
#[derive(Resource)]
pub struct Seeds {
    next: u64,
    asked_for: bool,
}

impl FromWorld for Seeds {
    fn from_world(world: &mut World) -> Self {
        let seed = world.resource::<Launch>().seed;
        Self {
            next: seed.unwrap_or_else(rand::random),
            asked_for: seed.is_some(),
        }
    }
}

impl Seeds {
    pub fn next(&mut self) -> u64 {
        self.asked_for = false;
        let following = Xoshiro256PlusPlus::seed_from_u64(self.next).random();
        std::mem::replace(&mut self.next, following)
    }

    /// A saved game may be taken up, unless `--seed` has asked for a new one.
    pub fn allow_resuming(&self) -> bool {
        !self.asked_for
    }
}
