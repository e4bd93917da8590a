//! What the practice table keeps between runs.

use serde::{Deserialize, Serialize};

use super::Practice;
use super::layout::Layout;
use crate::files::store::{Document, Kind};
use crate::game::prelude::*;
use crate::opponent::Level;

/// Aiming changes the stroke in every frame, so it is saved once it has been still this long.
const SETTLING_SECONDS: f32 = 0.4;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Kept {
    pub(super) layout: Layout,
    pub(super) home: Option<Layout>,
    pub(super) options: Options,
}

impl Document for Kept {
    const FILE: &'static str = "practice.json";
    const KIND: Kind = Kind::Data;
    const VERSION: u64 = 1;
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Options {
    /// A dragged ball snaps against a ball or a cushion.
    pub(super) freeze: bool,
    pub(super) prediction: bool,
    pub(super) margin: bool,
    /// Whose errors the margin is worked out with.
    pub(super) skill: Level,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            freeze: true,
            prediction: true,
            margin: false,
            skill: Level::Strong,
        }
    }
}

pub(super) fn keep(
    (practice, options): (Res<Practice>, Res<Options>),
    mut saved: ResMut<Saved<Kept>>,
    (time, mut wake): (Res<Time<Real>>, ResMut<Wake>),
    mut due: Local<Option<f32>>,
) {
    let (now, moment) = (time.elapsed_secs(), &practice.history.now);
    if practice.is_changed() || options.is_changed() {
        let at_once = moment.layout.balls() != saved.layout.balls();
        *due = Some(now + if at_once { 0.0 } else { SETTLING_SECONDS });
    }
    match *due {
        Some(due) if due > now => wake.after(due - now),
        Some(_) if practice.before_drag.is_none() => {
            *due = None;
            let kept = Kept {
                layout: moment.layout.clone(),
                home: moment.home.clone(),
                options: *options,
            };
            if kept != ***saved {
                saved.replace(kept);
            }
        }
        _ => {}
    }
}
