//! The practice table: set up any position of any game, see all of a shot, play it, and take it back.

mod arrangement;
mod coach;
mod edit;
mod exchange;
mod files_page;
mod free_space;
mod game_bar;
mod game_change;
mod margin;
mod marks;
mod panel;
mod paths;
#[cfg(feature = "photo")]
mod photo;
mod play_on;
mod pointer;
mod save;
mod stroke_fields;
mod tables;
#[cfg(test)]
mod tests;
mod toolbar;
mod tray;
mod tray_balls;
mod undo;
mod words;

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::files::shot::ShotBall;
use crate::game::coaching::ShotMissed;
use crate::game::controls::{Control, Cue, ExactStroke, Prompt, StrokeMade};
use crate::game::mode::{Mode, NewGame};
use crate::game::mode_scope::ModeScope;
use crate::game::modes::OpenOnPractice;
use crate::game::platform::Saved;
use crate::game::step::Step;
use crate::game::table::{Playback, SetUp, ShotAbandoned, ShotFinished, Strike};
use crate::game::ui::{Device, Draw, Notice, Notices, Text, tr};
use crate::game::view::{HideAimingAids, predict};
use crate::rules::{Call, Stage};
use crate::text_key::key;
use arrangement::{Arrangement, Ruled};
use coach::CoachPage;
use game_change::GameChange;
use save::{PracticeOptions, PracticeSave};
use undo::UndoStack;

/// After this many seconds, the next change to the stroke is a new step of undo.
const ADJUSTING_PAUSE: f32 = 1.5;

/// It outlasts the mode: another mode may send a shot here, and undo still takes that back.
#[derive(Resource)]
struct Practice {
    history: UndoStack<UndoStep>,
    /// The layout from before the drag that is under way.
    before_drag: Option<Arrangement>,
    /// While this runs, changes to the stroke join the latest step.
    adjusting: Option<Timer>,
    /// The layout has changed since the balls were set out.
    needs_setting_out: bool,
    /// What the stroke will do; or what the last one did, until the stroke is changed.
    tracks: Option<Arc<ShotFinished>>,
    /// What the shot was last opened or saved as.
    name: Option<String>,
    /// The mode that sent a shot here, and that Esc goes back to.
    came_from: Option<Mode>,
    /// A safety or a push-out, if the next shot is said to be one.
    no_pot: Option<Call>,
}

/// One step of undo.
#[derive(Clone)]
struct UndoStep {
    layout: Arrangement,
    /// Where Reset goes: the layout as it was set up, if shots have been played from it since.
    home: Option<Arrangement>,
    /// The shot that led here.
    played: Option<Arc<ShotFinished>>,
    /// What the rules made of it.
    ruled: Option<Ruled>,
}

impl UndoStep {
    /// A pick is part of the play, so Reset still goes back before it.
    fn after(&self, change: GameChange, layout: Arrangement) -> Self {
        let home = match change {
            GameChange::Pick(_) => self.home.clone().or(Some(self.layout.clone())),
            _ => None,
        };
        Self {
            home,
            ..layout.into()
        }
    }
}

impl From<Arrangement> for UndoStep {
    fn from(layout: Arrangement) -> Self {
        Self {
            layout,
            home: None,
            played: None,
            ruled: None,
        }
    }
}

impl Practice {
    fn layout(&self) -> &Arrangement {
        &self.history.now.layout
    }

    fn step_to(&mut self, step: UndoStep) {
        self.history.push(step);
        (self.before_drag, self.no_pot, self.needs_setting_out) = (None, None, true);
    }

    /// The shot just played, for as long as the stroke stays as it was.
    fn just_played(&self) -> Option<&Arc<ShotFinished>> {
        let played = self.history.now.played.as_ref();
        played.filter(|shot| shot.stroke == self.layout().stroke)
    }
}

impl FromWorld for Practice {
    fn from_world(world: &mut World) -> Self {
        let kept = world.resource::<Saved<PracticeSave>>();
        let step = UndoStep {
            home: kept.home.clone(),
            ..kept.layout.clone().into()
        };
        Self {
            history: UndoStack::new(step),
            before_drag: None,
            adjusting: None,
            name: None,
            came_from: None,
            no_pot: None,
            needs_setting_out: true,
            tracks: None,
        }
    }
}

pub fn plugin(app: &mut App) {
    let here = || in_state(Mode::Practice);
    let start_afresh = edit::start_afresh.run_if(on_message::<NewGame>);
    let turn = (
        (follow_stroke, finish_shot, start_afresh, edit::apply)
            .chain()
            .run_if(here()),
        receive,
        (
            coach::follow_game.run_if(resource_exists::<CoachPage>),
            set_out,
            show_tracks,
            margin::estimate,
            prompt,
            save::keep,
        )
            .chain()
            .run_if(here()),
    );
    let coach_page = || resource_exists::<CoachPage>;
    let intercept = (
        (coach::point, coach::think).run_if(coach_page()),
        pointer::drag_or_aim,
        toolbar::read_keys,
        coach::handle_requests,
    )
        .chain();
    let panels = (
        toolbar::draw,
        panel::draw.run_if(not(coach_page())),
        coach::draw_page.run_if(coach_page()),
        game_bar::draw,
    )
        .chain();
    let marks = (
        marks::draw.run_if(not(coach_page())),
        coach::draw_marks.run_if(coach_page()),
    );
    let drawing = (panels.in_set(Draw::Panels), marks.in_set(Draw::Table));
    app.init_resource::<Saved<PracticeSave>>();
    let options = app.world().resource::<Saved<PracticeSave>>().options;
    app.insert_resource(options)
        .init_resource::<Practice>()
        .init_in_modes::<margin::Margin>([Mode::Practice])
        .init_in_modes::<ExactStroke>([Mode::Practice])
        .remove_with_mode::<CoachPage>()
        .remove_with_mode::<HideAimingAids>()
        .add_message::<edit::Edit>()
        .add_message::<coach::CoachRequest>()
        .add_plugins((
            exchange::plugin,
            files_page::plugin,
            #[cfg(feature = "photo")]
            photo::plugin,
            play_on::plugin,
            tables::plugin,
        ))
        .add_systems(OnExit(Mode::Practice), leave)
        .add_systems(Update, intercept.in_set(Step::Intercept).run_if(here()))
        .add_systems(Update, strike.in_set(Step::Judge).run_if(here()))
        .add_systems(Update, turn.chain().in_set(Step::Turn))
        .add_systems(EguiPrimaryContextPass, drawing.run_if(here()));
}

fn leave(mut practice: ResMut<Practice>) {
    (practice.came_from, practice.before_drag) = (None, None);
    practice.needs_setting_out = true;
}

/// The shot is judged when it is over, since it may be taken back before that.
fn strike(
    mut strokes: MessageReader<StrokeMade>,
    mut strikes: MessageWriter<Strike>,
    mut practice: ResMut<Practice>,
    mut notices: Notices,
) {
    for &StrokeMade(stroke) in strokes.read() {
        if practice.layout().waits_for_pick() {
            notices.post(key!("board-pick-first"));
            practice.needs_setting_out = true;
        } else {
            strikes.write(Strike(stroke));
        }
    }
}

/// A run of changes to the stroke is one step of undo.
fn follow_stroke(
    cue: Res<Cue>,
    control: Res<Control>,
    time: Res<Time<Real>>,
    mut practice: ResMut<Practice>,
) {
    let adjusting = &mut practice.bypass_change_detection().adjusting;
    adjusting.take_if(|timer| timer.tick(time.delta()).is_finished());
    if *control != Control::Aim
        || practice.needs_setting_out
        || practice.layout().stroke == cue.stroke
    {
        return;
    }
    if practice.adjusting.is_none() {
        let same = practice.history.now.clone();
        practice.history.push(same);
    }
    practice.history.now.layout.stroke = cue.stroke;
    practice.adjusting = Some(Timer::from_seconds(ADJUSTING_PAUSE, TimerMode::Once));
}

fn finish_shot(
    mut finished: MessageReader<ShotFinished>,
    mut abandoned: MessageReader<ShotAbandoned>,
    mut practice: ResMut<Practice>,
    text: Res<Text>,
    mut notices: MessageWriter<Notice>,
    mut misses: MessageWriter<ShotMissed>,
) {
    if abandoned.read().count() > 0 {
        notices.write(Notice(tr!(text, "shot-void")));
        practice.needs_setting_out = true;
    }
    for shot in finished.read() {
        misses.write(ShotMissed(shot.clone(), None));
        practice.history.now.layout.stroke = shot.stroke;
        let UndoStep { layout, home, .. } = practice.history.now.clone();
        let (judged, ruled) = layout.judged(practice.no_pot).unzip();
        let cue_ball = shot.outcome.motion_at(shot.cue, shot.outcome.duration);
        let news = match &ruled {
            Some(ruled) => ruled.verdict.foul.map(|_| words::ruling(&text, ruled)),
            None => (!cue_ball.phase.is_on_table()).then(|| tr!(text, "practice-scratch")),
        };
        notices.write_batch(news.map(Notice));
        let left = judged.or_else(|| layout.after(&shot.outcome).ok());
        practice.step_to(UndoStep {
            layout: left.unwrap_or_else(|| layout.clone()),
            ruled,
            home: home.or(Some(layout)),
            played: Some(Arc::new(shot.clone())),
        });
    }
}

/// Runs in every mode. A shot that cannot be set up changes nothing.
fn receive(
    mut openings: MessageReader<OpenOnPractice>,
    mode: Res<State<Mode>>,
    text: Res<Text>,
    mut practice: ResMut<Practice>,
    mut commands: Commands,
) {
    for OpenOnPractice(shot) in openings.read() {
        match Arrangement::try_from(shot.clone()) {
            Ok(layout) => {
                if let (Err(cause), true) = (shot.position(), *layout.stated() != shot.game) {
                    let cause = words::misfit(&text, &cause);
                    commands.write_message(Notice(tr!(text, "board-state-dropped", cause = cause)));
                }
                practice.step_to(layout.into());
            }
            Err(cause) => {
                let cause = arrangement::in_words(cause, &text);
                commands.write_message(Notice(tr!(text, "practice-refused", cause = cause)));
                continue;
            }
        }
        if shot.balls.iter().any(ShotBall::is_moving) {
            commands.write_message(Notice(tr!(text, "practice-set-at-rest")));
        }
        if *mode.get() != Mode::Practice {
            practice.came_from = Some(*mode.get());
            commands.set_state(Mode::Practice);
        }
    }
}

fn set_out(mut practice: ResMut<Practice>, mut cue: ResMut<Cue>, mut commands: Commands) {
    if !practice.needs_setting_out {
        return;
    }
    (practice.needs_setting_out, practice.adjusting) = (false, None);
    let layout = practice.layout();
    commands.set_table(layout.field().clone());
    commands.set_balls(layout.balls().to_vec());
    commands.insert_resource(Control::Aim);
    cue.set(layout.stroke);
}

fn show_tracks(
    mut practice: ResMut<Practice>,
    options: Res<PracticeOptions>,
    mut commands: Commands,
) {
    if !practice.is_changed() && !options.is_changed() {
        return;
    }
    let layout = practice.layout();
    let predicted = || predict(layout.field(), layout.balls(), layout.stroke);
    practice.tracks = match practice.just_played() {
        None if options.prediction => predicted().map(Arc::new),
        played => played.cloned(),
    };
    match practice.tracks {
        Some(_) => commands.init_resource::<HideAimingAids>(),
        None => commands.remove_resource::<HideAimingAids>(),
    }
}

fn prompt(
    practice: Res<Practice>,
    playback: Res<Playback>,
    text: Res<Text>,
    device: Res<Device>,
    coach_page: Option<Res<CoachPage>>,
    mut prompt: ResMut<Prompt>,
) {
    let is_cut_short = (practice.tracks.as_ref()).is_some_and(|shot| !shot.outcome.at_rest);
    let words = match practice.just_played() {
        _ if coach_page.is_some() => tr!(text, "ask-prompt", device = device.name()),
        _ if let Some(Stage::Choose(choice)) = practice.layout().situation().map(|it| it.stage) => {
            tr!(text, choice.question)
        }
        Some(_) if let Some(ruled) = &practice.history.now.ruled => words::ruling(&text, ruled),
        Some(_) => tr!(text, "practice-prompt-played"),
        None if is_cut_short => tr!(text, "practice-prompt-cut-short"),
        None => tr!(text, "practice-prompt", device = device.name()),
    };
    prompt.way_back = practice.came_from.map(|_| key!("practice-back"));
    prompt.sentence = Some(words).filter(|_| !playback.is_running());
}
