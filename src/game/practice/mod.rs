//! The practice table: set up any shot, see all of it, play it, and take it back.

mod browser;
mod edit;
mod exchange;
mod hand;
mod history;
mod layout;
mod margin;
mod marks;
mod panel;
mod paths;
mod room;
mod save;
#[cfg(test)]
mod tests;
mod toolbar;
mod tray;

use std::sync::Arc;

use super::cue::Unguided;
use super::prelude::*;
use super::tracks;
use crate::files::shot::Shot;
use history::History;
use layout::Layout;
use save::{Kept, Options};

/// After this many seconds, the next change to the stroke is a new step of undo.
const ADJUSTING_PAUSE: f32 = 1.5;

/// Goes to the practice table, with this shot set up on it.
#[derive(Message)]
pub(super) struct OpenOnPractice(Shot);

impl OpenOnPractice {
    pub(super) fn position(table: &Table, balls: &[(Face, Ball)], stroke: Stroke) -> Self {
        Self(layout::shot_of(table, balls, stroke))
    }
}

#[derive(Resource)]
struct Practice {
    history: History<Moment>,
    /// The layout from before the drag that is under way.
    before_drag: Option<Layout>,
    /// Until when changes to the stroke join the latest step, by the real clock.
    adjusting_until: Option<f32>,
    /// The layout has changed since the balls were set out.
    stale: bool,
    /// What the stroke will do; or what the last one did, until the stroke is changed.
    tracks: Option<Arc<ShotFinished>>,
}

/// One step of undo.
#[derive(Clone)]
struct Moment {
    layout: Layout,
    /// Where Reset goes: the layout as it was set up, if shots have been played from it since.
    home: Option<Layout>,
    /// The shot that led here.
    played: Option<Arc<ShotFinished>>,
}

impl From<Layout> for Moment {
    fn from(layout: Layout) -> Self {
        let (home, played) = (None, None);
        Self {
            layout,
            home,
            played,
        }
    }
}

impl Practice {
    fn layout(&self) -> &Layout {
        &self.history.now.layout
    }

    fn step_to(&mut self, moment: Moment) {
        self.history.push(moment);
        (self.before_drag, self.stale) = (None, true);
    }

    /// The shot just played, for as long as the stroke stays as it was.
    fn just_played(&self) -> Option<&Arc<ShotFinished>> {
        let played = self.history.now.played.as_ref();
        played.filter(|shot| shot.stroke == self.layout().stroke)
    }
}

impl FromWorld for Practice {
    fn from_world(world: &mut World) -> Self {
        let kept = world.resource::<Saved<Kept>>();
        let moment = Moment {
            home: kept.home.clone(),
            ..kept.layout.clone().into()
        };
        Self {
            history: History::new(moment),
            before_drag: None,
            adjusting_until: None,
            stale: true,
            tracks: None,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let here = || in_state(Mode::Practice);
    let turn = (
        (follow_stroke, finish_shot, edit::apply)
            .chain()
            .run_if(here()),
        receive,
        (set_out, predict, margin::estimate, prompt, save::keep)
            .chain()
            .run_if(here()),
    );
    let intercept = (hand::work, toolbar::read_keys).chain();
    let panels = (toolbar::draw, panel::draw).chain();
    let drawing = (panels.in_set(Draw::Panels), marks::draw.in_set(Draw::Table));
    app.init_resource::<Saved<Kept>>();
    let options = app.world().resource::<Saved<Kept>>().options;
    app.insert_resource(options)
        .init_resource::<Practice>()
        .init_resource::<margin::Margin>()
        .add_message::<OpenOnPractice>()
        .add_message::<edit::Edit>()
        .add_plugins((exchange::plugin, browser::plugin))
        .add_systems(OnEnter(Mode::Practice), enter)
        .add_systems(OnExit(Mode::Practice), leave)
        .add_systems(Update, intercept.in_set(Step::Intercept).run_if(here()))
        .add_systems(Update, turn.chain().in_set(Step::Turn))
        .add_systems(EguiPrimaryContextPass, drawing.run_if(here()));
}

fn enter(mut practice: ResMut<Practice>) {
    practice.stale = true;
}

fn leave(mut commands: Commands) {
    commands.remove_resource::<Unguided>();
}

/// A run of changes to the stroke is one step of undo.
fn follow_stroke(
    (cue, control, time): (Res<Cue>, Res<Control>, Res<Time<Real>>),
    mut practice: ResMut<Practice>,
) {
    if *control != Control::Aim || practice.stale || practice.layout().stroke == cue.stroke {
        return;
    }
    let now = time.elapsed_secs();
    if practice.adjusting_until.is_none_or(|until| until < now) {
        let same = practice.history.now.clone();
        practice.history.push(same);
    }
    practice.history.now.layout.stroke = cue.stroke;
    practice.adjusting_until = Some(now + ADJUSTING_PAUSE);
}

fn finish_shot(
    mut finished: MessageReader<ShotFinished>,
    mut practice: ResMut<Practice>,
    (text, mut notices): (Res<Text>, MessageWriter<Notice>),
) {
    for shot in finished.read() {
        practice.history.now.layout.stroke = shot.stroke;
        let Moment { layout, home, .. } = practice.history.now.clone();
        let cue_ball = shot.outcome.motion_at(shot.cue, shot.outcome.duration);
        if !cue_ball.phase.is_on_table() {
            notices.write(Notice(tr!(text, "practice-scratch")));
        }
        practice.step_to(Moment {
            layout: (layout.after(&shot.outcome)).unwrap_or_else(|_| layout.clone()),
            home: home.or(Some(layout)),
            played: Some(Arc::new(shot.clone())),
        });
    }
}

/// Runs in every mode. A shot that cannot be set up changes nothing.
fn receive(
    mut openings: MessageReader<OpenOnPractice>,
    (mode, text): (Res<State<Mode>>, Res<Text>),
    mut practice: ResMut<Practice>,
    mut commands: Commands,
) {
    for OpenOnPractice(shot) in openings.read() {
        match Layout::try_from(shot.clone()) {
            Ok(layout) => practice.step_to(layout.into()),
            Err(cause) => {
                let words = tr!(
                    text,
                    "practice-refused",
                    cause = layout::in_words(cause, &text)
                );
                commands.write_message(Notice(words));
                continue;
            }
        }
        if shot.balls.iter().any(layout::is_moving) {
            commands.write_message(Notice(tr!(text, "practice-set-at-rest")));
        }
        if *mode.get() != Mode::Practice {
            commands.set_state(Mode::Practice);
        }
    }
}

fn set_out(mut practice: ResMut<Practice>, mut cue: ResMut<Cue>, mut commands: Commands) {
    if !practice.stale {
        return;
    }
    (practice.stale, practice.adjusting_until) = (false, None);
    let layout = practice.layout();
    let Venue { table, equipment } = layout.venue().clone();
    commands.set_table(table, equipment);
    commands.set_balls(layout.balls().to_vec());
    commands.insert_resource(Control::Aim);
    cue.set(layout.stroke);
}

fn predict(mut practice: ResMut<Practice>, options: Res<Options>, mut commands: Commands) {
    if !practice.is_changed() && !options.is_changed() {
        return;
    }
    let layout = practice.layout();
    let predicted = || tracks::predict(layout.venue(), layout.balls(), layout.stroke);
    practice.tracks = match practice.just_played() {
        None if options.prediction => predicted().map(Arc::new),
        played => played.cloned(),
    };
    match practice.tracks {
        Some(_) => commands.init_resource::<Unguided>(),
        None => commands.remove_resource::<Unguided>(),
    }
}

fn prompt(
    (practice, playback): (Res<Practice>, Res<Playback>),
    (text, device): (Res<Text>, Res<Device>),
    mut prompt: ResMut<Prompt>,
) {
    let words = match practice.just_played() {
        Some(_) => tr!(text, "practice-prompt-played"),
        None => tr!(text, "practice-prompt", device = device.name()),
    };
    prompt.0 = Some(words).filter(|_| !playback.is_running());
}
