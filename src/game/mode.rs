//! Which game is on the table.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::prelude::*;
use crate::files::store::{Document, Kind};

#[derive(
    States,
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    clap::ValueEnum,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mode {
    #[default]
    Classic,
    ClassicMatch,
    #[value(name = "8ball")]
    EightBall,
    #[value(name = "9ball")]
    NineBall,
    Practice,
    Drills,
    Lab,
}

impl Mode {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        <Self as clap::ValueEnum>::value_variants().iter().copied()
    }

    /// The translation key of its name. With `-about` after it, of its description.
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Classic => "mode-classic",
            Self::ClassicMatch => "mode-classic-match",
            Self::EightBall => "mode-eight-ball",
            Self::NineBall => "mode-nine-ball",
            Self::Practice => "mode-practice",
            Self::Drills => "mode-drills",
            Self::Lab => "mode-lab",
        }
    }
}

/// The player asks the current mode to start afresh.
#[derive(Message)]
pub(super) struct NewGame;

/// Seeds for racks and the like. After `--seed`, the first is that number.
#[derive(Resource)]
pub(super) struct Seeds {
    next: u64,
    asked_for: bool,
}

impl Seeds {
    pub(super) fn next(&mut self) -> u64 {
        self.asked_for = false;
        let following = Xoshiro256PlusPlus::seed_from_u64(self.next).random();
        std::mem::replace(&mut self.next, following)
    }

    /// A saved game may be taken up, unless `--seed` has asked for a new one.
    pub(super) fn allow_resuming(&self) -> bool {
        !self.asked_for
    }
}

/// The mode that the game opens in when none is asked for.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct LastMode {
    pub(super) mode: Mode,
}

impl Document for LastMode {
    const FILE: &'static str = "last-mode.json";
    const KIND: Kind = Kind::Data;
    const VERSION: u64 = 1;
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Saved<LastMode>>();
    let launch = app.world().resource::<Launch>();
    let seeds = Seeds {
        next: launch.seed.unwrap_or_else(rand::random),
        asked_for: launch.seed.is_some(),
    };
    let last = app.world().resource::<Saved<LastMode>>().mode;
    // A seed alone names a Classic rack.
    let mode = (launch.mode.or(launch.seed.map(|_| Mode::Classic))).unwrap_or(last);
    app.insert_state(mode)
        .insert_resource(seeds)
        .add_message::<NewGame>()
        .add_systems(Update, remember.run_if(state_changed::<Mode>));
    for mode in Mode::all() {
        app.add_systems(OnExit(mode), clear_table);
    }
}

/// The lab is not remembered, so that the game always opens on a table.
fn remember(mode: Res<State<Mode>>, mut last: ResMut<Saved<LastMode>>) {
    let mode = *mode.get();
    if mode != Mode::Lab && mode != last.mode {
        last.replace(LastMode { mode });
    }
}

/// Leaves nothing of one mode for the next.
fn clear_table(mut commands: Commands) {
    commands.set_balls(Vec::new());
    commands.insert_resource(Control::Off);
    commands.insert_resource(Cue::default());
    commands.insert_resource(Prompt::default());
    commands.insert_resource(Playback::default());
}
