//! The margin for error: the stroke played many times as a person would, on another thread.

use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::layout::Layout;
use super::room::centre;
use super::{Options, Practice};
use crate::game::prelude::*;
use crate::game::tracks;
use crate::opponent::Level;
use crate::physics::{EventKind, Motion, Phase, PocketId, Setup, Simulator};

pub(super) const TRIALS: usize = 400;
/// Always the same errors, so that the figure moves only when the stroke does.
const SEED: u64 = 0;
/// A finished task does not wake the window, so it is looked for this often, in seconds.
const POLL: f32 = 0.03;

#[derive(Resource, Default)]
pub(super) struct Margin {
    /// For the latest stroke that has been worked out.
    pub(super) estimate: Option<Estimate>,
    asked: Option<(Layout, Level)>,
    task: Option<Task<Option<Estimate>>>,
}

impl Margin {
    pub(super) fn is_working(&self) -> bool {
        self.task.is_some()
    }
}

#[derive(Debug)]
pub(super) struct Estimate {
    /// The first ball that the faultless stroke pots. With none, any pot counts.
    pub(super) pot: Option<(Face, PocketId)>,
    /// Of that pot without a scratch.
    pub(super) chance: f64,
    pub(super) scratch: f64,
    /// Where the cue ball stopped, and whether that trial made the pot.
    pub(super) stops: Vec<(DVec2, bool)>,
}

impl Estimate {
    pub(super) fn of(layout: &Layout, skill: Level) -> Option<Self> {
        let Venue { table, equipment } = layout.venue();
        let meant = tracks::predict(layout.venue(), layout.balls(), layout.stroke)?;
        let pot = meant.outcome.events.iter().find_map(|event| {
            match (event.kind, event.after.first()?.0) {
                (EventKind::Pocket(pocket), ball) if ball != meant.cue => Some((ball, pocket)),
                _ => None,
            }
        });
        let makes_pot = |(ball, end): (usize, &Motion)| match end.phase {
            Phase::Pocketed(pocket) => pot.is_none_or(|pot| pot == (ball, pocket)),
            _ => false,
        };

        let (setup, mut simulator) = (
            Setup::new(table, equipment, &meant.start),
            Simulator::default(),
        );
        let (error, radius) = (skill.skill().error, meant.start[meant.cue].radius);
        let trial = |stroke| {
            let ending =
                tracks::run_within_limits(&mut simulator, setup.struck(meant.cue, stroke))?;
            let ends = simulator.motions();
            let cue_ball = Some(ends[meant.cue]).filter(|end| end.phase.is_on_table())?;
            let made = ends.iter().enumerate().any(makes_pot);
            Some((centre(&cue_ball.at(ending.duration)), made))
        };
        let strokes = error.spread(&layout.stroke, radius, TRIALS, SEED);
        let stops: Vec<_> = strokes.into_iter().filter_map(trial).collect();
        let share = |count: usize| count as f64 / TRIALS as f64;
        Some(Self {
            pot: pot.map(|(ball, pocket)| (meant.faces[ball], pocket)),
            chance: share(stops.iter().filter(|(_, made)| *made).count()),
            scratch: share(TRIALS - stops.len()),
            stops,
        })
    }
}

/// Keeps one task going at a time, always for the latest stroke.
pub(super) fn estimate(
    (practice, options): (Res<Practice>, Res<Options>),
    mut margin: ResMut<Margin>,
    mut wake: ResMut<Wake>,
) {
    if !options.margin || practice.just_played().is_some() {
        *margin = Margin::default();
        return;
    }
    if let Some(estimate) = margin.task.as_mut().and_then(check_ready) {
        (margin.estimate, margin.task) = (estimate, None);
    }
    let (layout, skill) = (practice.layout(), options.skill);
    let answered = (margin.asked.as_ref()).is_some_and(|it| (&it.0, it.1) == (layout, skill));
    if !answered && !margin.is_working() {
        let layout = layout.clone();
        margin.asked = Some((layout.clone(), skill));
        let work = async move { Estimate::of(&layout, skill) };
        margin.task = Some(AsyncComputeTaskPool::get().spawn(work));
    }
    if margin.is_working() {
        wake.after(POLL);
    }
}
