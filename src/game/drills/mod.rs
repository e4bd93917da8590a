//! Drills: rounds of ten shots, a level harder after each success and easier after each miss.

mod chooser;
mod panel;
mod progress;
mod round;
mod target;
#[cfg(test)]
mod tests;
mod thumbnail;
mod words;

use std::path::PathBuf;

use super::prelude::*;
use crate::files::drill::library::Library;
use crate::files::drill::{Drill, Judge, Level, Miss};
use crate::files::store::Kind;
use chooser::Chooser;
use round::{Finished, Help, History, Round, Unfinished};

/// Seconds for which the cue shows a solution before it strikes, and a result stays on the table.
const ADDRESS_TIME: f32 = 1.8;
const RESULT_TIME: f32 = 1.6;

#[derive(Resource)]
struct Drills {
    id: String,
    drill: Drill,
    round: Round,
    /// The one on the table, from 0.
    level: usize,
    stage: Stage,
    /// How the player's latest shot went.
    verdict: Option<Result<(), Miss>>,
}

/// Times are by the real clock, in seconds.
enum Stage {
    /// The next shot has to be set out.
    Due,
    Aiming,
    /// "Show me" has lined up the level's stroke.
    Addressing {
        until: f32,
    },
    Showing,
    Result {
        shot: Box<ShotFinished>,
        until: f32,
    },
    RoundOver,
}

#[derive(Message)]
enum Request {
    Start(String, Drill),
    ShowMe,
}

impl Drills {
    fn start(id: String, drill: Drill, unfinished: &Unfinished) -> Self {
        Self {
            round: unfinished.rounds.get(&id).cloned().unwrap_or_default(),
            id,
            drill,
            level: 0,
            stage: Stage::Due,
            verdict: None,
        }
    }

    fn level(&self) -> &Level {
        &self.drill.levels[self.level]
    }

    fn score(&self) -> u32 {
        self.round.score(self.drill.levels.len())
    }

    fn can_show(&self, control: Control) -> bool {
        control == Control::Aim && self.level().solution.is_some()
    }
}

pub(super) fn plugin(app: &mut App) {
    let turn = (
        read_keys,
        obey,
        note_help,
        judge,
        move_on,
        set_out,
        panel::prompt,
    )
        .chain();
    let drawing = (
        (panel::score, panel::draw).in_set(Draw::Panels),
        target::draw.in_set(Draw::Table),
        (panel::summary, chooser::draw)
            .chain()
            .in_set(Draw::Overlay),
    );
    app.init_resource::<Saved<Unfinished>>()
        .init_resource::<Saved<History>>()
        .init_resource::<Chooser>()
        .add_message::<Request>()
        .add_systems(OnEnter(Mode::Drills), enter)
        .add_systems(
            Update,
            turn.in_set(Step::Turn).run_if(in_state(Mode::Drills)),
        )
        .add_systems(
            EguiPrimaryContextPass,
            drawing.run_if(in_state(Mode::Drills)),
        );
}

fn balls_of(level: &Level) -> Vec<(Face, Ball)> {
    let face = |&number| match number {
        0 => Face::Cue,
        number => Face::Number(number),
    };
    (level.numbers.iter().map(face))
        .zip(level.balls.clone())
        .collect()
}

/// Where the player's own drill files go.
fn own_folder(saves: &Saves) -> Option<PathBuf> {
    saves.folder(Kind::Data).map(|data| data.join("drills"))
}

/// Takes up the last drill, or else offers the choice.
fn enter(
    (saves, unfinished, text): (Res<Saves>, Res<Saved<Unfinished>>, Res<Text>),
    mut chooser: ResMut<Chooser>,
    mut commands: Commands,
) {
    let library = Library::load(own_folder(&saves).as_deref());
    let last = library.drills.iter().find(|it| it.0 == unfinished.drill);
    // The list of drills names them itself.
    for (path, cause) in library.refused.iter().filter(|_| last.is_some()) {
        commands.write_message(Notice(words::refusal(&text, path, cause)));
    }
    let (id, drill) = last.unwrap_or(&library.drills[0]).clone();
    commands.insert_resource(Drills::start(id, drill, &unfinished));
    chooser.0 = last.is_none().then_some(library);
}

fn read_keys(
    (shortcuts, saves): (Res<Shortcuts>, Res<Saves>),
    mut chooser: ResMut<Chooser>,
    mut requests: MessageWriter<Request>,
) {
    if shortcuts.pressed(KeyCode::KeyM) {
        requests.write(Request::ShowMe);
    }
    if shortcuts.pressed(KeyCode::KeyN) {
        chooser.open(&saves);
    }
}

fn obey(
    (mut requests, mut new_games): (MessageReader<Request>, MessageReader<NewGame>),
    (mut drills, mut unfinished): (ResMut<Drills>, ResMut<Saved<Unfinished>>),
    (mut cue, mut control): (ResMut<Cue>, ResMut<Control>),
    time: Res<Time<Real>>,
) {
    if new_games.read().count() > 0 {
        (drills.round, drills.verdict, drills.stage) = (default(), None, Stage::Due);
        unfinished.update(Unfinished::noting(&drills.id, None));
    }
    for request in requests.read() {
        match (request, drills.level().solution) {
            (Request::Start(id, drill), _) => {
                *drills = Drills::start(id.clone(), drill.clone(), &unfinished);
                unfinished.update(Unfinished::noting(id, Some(&drills.round)));
            }
            (Request::ShowMe, Some(stroke)) if drills.can_show(*control) => {
                let until = time.elapsed_secs() + ADDRESS_TIME;
                (drills.stage, drills.verdict) = (Stage::Addressing { until }, None);
                cue.set(stroke);
                *control = Control::Watch;
            }
            (Request::ShowMe, _) => {}
        }
    }
}

/// From its first stroke, a round counts as played with the most help that it has had.
fn note_help(settings: Res<Settings>, control: Res<Control>, mut drills: ResMut<Drills>) {
    if *control == Control::Aim {
        let (now, round) = (Help::of(&settings), &mut drills.round);
        round.help = match round.made.is_empty() {
            true => now,
            false => round.help.most(now),
        };
    }
}

fn judge(
    mut finished: MessageReader<ShotFinished>,
    (mut drills, time, text): (ResMut<Drills>, Res<Time<Real>>, Res<Text>),
    (mut unfinished, mut history): (ResMut<Saved<Unfinished>>, ResMut<Saved<History>>),
    mut banners: MessageWriter<Banner>,
) {
    for shot in finished.read() {
        let until = time.elapsed_secs() + RESULT_TIME;
        let result = Stage::Result {
            shot: Box::new(shot.clone()),
            until,
        };
        if !matches!(std::mem::replace(&mut drills.stage, result), Stage::Aiming) {
            continue;
        }
        let mut judge = Judge::new(drills.level(), &drills.drill.table);
        (shot.outcome.events.iter()).for_each(|event| judge.observe(event));
        let verdict = judge.verdict();
        if verdict.is_ok() {
            banners.write(Banner(tr!(
                text,
                "drills-points",
                points = drills.level + 1
            )));
        }
        drills.verdict = Some(verdict);
        drills.round.made.push(verdict.is_ok());
        if drills.round.is_over() {
            let (id, finished) = (
                drills.id.clone(),
                Finished::now(drills.score(), drills.round.help),
            );
            history.update(move |history| history.add(&id, finished));
        }
        unfinished.update(Unfinished::noting(&drills.id, Some(&drills.round)));
    }
}

fn move_on(
    mut drills: ResMut<Drills>,
    (time, mut wake): (Res<Time<Real>>, ResMut<Wake>),
    mut strikes: MessageWriter<Strike>,
) {
    let now = time.elapsed_secs();
    match drills.stage {
        Stage::Addressing { until } | Stage::Result { until, .. } if now < until => {
            wake.after(until - now);
        }
        Stage::Addressing { .. } => {
            strikes.write_batch(drills.level().solution.map(Strike));
            drills.stage = Stage::Showing;
            wake.now();
        }
        Stage::Result { .. } if drills.round.is_over() => {
            drills.stage = Stage::RoundOver;
            wake.now();
        }
        Stage::Result { .. } => drills.stage = Stage::Due,
        _ => {}
    }
}

fn set_out(mut drills: ResMut<Drills>, mut cue: ResMut<Cue>, mut commands: Commands) {
    if !matches!(drills.stage, Stage::Due) {
        return;
    }
    drills.level = drills.round.next_level(drills.drill.levels.len());
    drills.stage = Stage::Aiming;
    commands.set_table(drills.drill.table.clone().into_owned(), Equipment::POOL);
    commands.set_balls(balls_of(drills.level()));
    commands.insert_resource(Control::Aim);
    // The cue starts along the table, so that "Show me" does not leave it aimed.
    *cue = Cue::default();
}
