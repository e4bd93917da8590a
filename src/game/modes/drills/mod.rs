//! Drills: rounds of ten tries, a level harder after each success and easier after each miss.
//! Lessons: each level is shown, and then tried until it is made.

mod chooser;
mod diagram;
mod panel;
mod progress;
mod round;
mod show_me;
mod summary;
mod table;
mod target;
#[cfg(test)]
mod tests;
mod thumbnail;
mod turn;
mod words;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use crate::game::controls::Shortcuts;
use crate::game::mode::{Mode, NewGame};
use crate::game::mode_scope::ModeScope;
use crate::game::modes::{Entrance, GameBegun, NextLesson};
use crate::game::platform::{PerPlayer, Saved, Seeds};
use crate::game::shot_cycle::{self, CycleStep, ShotCycle};
use crate::game::step::Step;
use crate::game::table::Face;
use crate::game::ui::{Draw, Notice, Overlay, Screen, Text, widgets};
use crate::physics::Ball;
use crate::training::drill::library;
use crate::training::drill::{Drill, DrillLevel, Miss};
use chooser::Chooser;
use round::{DrillHistory, FinishedRound, OpenRounds, Round};
use show_me::ShowMe;
use table::{DrillSources, DrillTable};

#[derive(Resource)]
struct Drills {
    id: String,
    drill: Drill,
    /// As far as the player has seen it.
    round: Round,
    /// The one on the table, from 0, and how it stands before this shot.
    level: usize,
    standing: DrillLevel,
    /// The round and the verdict as the rolling shot leaves them. That round is already saved.
    unseen: Option<(Round, Option<Result<(), Miss>>)>,
    show_me: Option<ShowMe>,
    /// How the player's latest try ended.
    verdict: Option<Result<(), Miss>>,
    /// The level that a lesson last showed unasked.
    demonstrated: Option<usize>,
}

#[derive(Message)]
enum DrillRequest {
    Start(String, Box<Drill>),
    NextLesson,
    /// Stops a demonstration, if there is one.
    ShowMe,
}

impl Drills {
    fn start(id: String, drill: Drill, unfinished: &OpenRounds, seed: u64) -> Self {
        let resumed = unfinished
            .rounds
            .get(&id)
            .filter(|round| !round.is_over(&drill));
        Self {
            round: resumed.cloned().unwrap_or_else(|| Round::new(seed)),
            id,
            level: drill.start,
            standing: drill.levels[drill.start].clone(),
            drill,
            unseen: None,
            show_me: None,
            verdict: None,
            demonstrated: None,
        }
    }

    fn score(&self) -> u32 {
        self.round.score(&self.drill)
    }

    /// Its last result has been shown too.
    fn is_round_over(&self, cycle: &ShotCycle) -> bool {
        self.round.is_over(&self.drill) && !cycle.is_under_way()
    }

    fn save(&self, round: &Round, unfinished: &mut Saved<OpenRounds>) {
        unfinished.update(OpenRounds::noting(&self.id, &self.drill, round));
    }

    /// The finished rounds, but for one whose last shot is still rolling.
    fn seen<'a>(&self, history: &'a DrillHistory) -> &'a [FinishedRound] {
        let is_unseen = (self.unseen.as_ref()).is_some_and(|it| it.0.is_over(&self.drill));
        let rounds = history.of(&self.id);
        &rounds[..rounds.len().saturating_sub(is_unseen.into())]
    }
}

pub fn plugin(app: &mut App) {
    let requests = (
        read_keys,
        handle_requests,
        show_me::start_or_stop,
        show_me::collect_solution,
    );
    let systems = (
        (turn::save_help, turn::judge).chain().in_set(Step::Judge),
        shot_cycle::verdicts_from(turn::verdict),
        requests.chain().in_set(CycleStep::Requests),
        shot_cycle::positions_from(turn::next_position),
        panel::prompt.after(CycleStep::SetOut).in_set(Step::Turn),
    );
    let drawing = (
        (panel::score, panel::draw).in_set(Draw::Panels),
        (diagram::draw, target::draw).chain().in_set(Draw::Table),
        (summary::draw, chooser::read_drills, chooser::draw)
            .chain()
            .in_set(Draw::Overlay)
            // A game that opens on a real table's page would have the list of drills over it.
            .run_if(not(resource_equals(Overlay::RealTable))),
    );
    app.save_per_player::<OpenRounds>()
        .save_per_player::<DrillHistory>()
        .init_resource::<Saved<DrillTable>>()
        .init_in_modes::<Chooser>([Mode::Drills])
        .remove_with_mode::<Drills>()
        .add_message::<DrillRequest>()
        .add_systems(Update, name_next_lesson.in_set(Step::View))
        .add_systems(OnEnter(Mode::Drills), enter)
        .add_systems(Update, systems.run_if(in_state(Mode::Drills)))
        .add_systems(
            EguiPrimaryContextPass,
            drawing.run_if(in_state(Mode::Drills)),
        );
}

/// Runs in every mode.
fn name_next_lesson(
    history: Res<Saved<DrillHistory>>,
    text: Res<Text>,
    mut next: ResMut<NextLesson>,
) {
    if history.is_changed() || text.is_changed() {
        let id = library::lessons().find(|id| !history.has_any(id));
        next.0 = id.map(|id| (id, words::name_of_shipped(&text, id)));
    }
}

fn face_of(level: &DrillLevel, number: u8) -> Face {
    let face = Face::from(level.kind.paint(number));
    if number == 0 { face.struck() } else { face }
}

fn balls_of(level: &DrillLevel) -> Vec<(Face, Ball)> {
    (level.numbers.iter().map(|&it| face_of(level, it)))
        .zip(level.balls.clone())
        .collect()
}

/// Takes up the last drill, or else offers the choice.
fn enter(
    (sources, unfinished): (DrillSources, Res<Saved<OpenRounds>>),
    (mut chooser, mut seeds): (ResMut<Chooser>, ResMut<Seeds>),
    (screen, text): (Res<Screen>, Res<Text>),
    mut entrance: ResMut<Entrance>,
    mut commands: Commands,
) {
    let library = sources.library();
    let wanted = match std::mem::take(&mut *entrance) {
        Entrance::Drill(id) => Some(id),
        Entrance::Lessons => {
            widgets::open_second_tab(screen.ctx(), chooser::TABS);
            None
        }
        _ => Some(&*unfinished.drill),
    };
    // On another table, a drill's id has that table's after it.
    let is_wanted =
        |id: &str| wanted.is_some_and(|it| id == it || id.split('/').next() == Some(it));
    let last = library.drills.iter().find(|it| is_wanted(&it.0));
    // The list of drills names them itself.
    for (path, cause) in library.refused.iter().filter(|_| last.is_some()) {
        commands.write_message(Notice(words::refusal(&text, path, cause)));
    }
    let (id, drill) = last.unwrap_or(&library.drills[0]).clone();
    commands.insert_resource(Drills::start(id, drill, &unfinished, seeds.next()));
    if last.is_none() {
        *chooser = Chooser::Open(library);
    }
}

fn read_keys(
    shortcuts: Res<Shortcuts>,
    mut chooser: ResMut<Chooser>,
    mut requests: MessageWriter<DrillRequest>,
) {
    if shortcuts.pressed(egui::Key::M) {
        requests.write(DrillRequest::ShowMe);
    }
    if shortcuts.pressed(egui::Key::N) {
        *chooser = Chooser::Opening;
    }
}

fn handle_requests(
    (mut requests, mut new_games): (MessageReader<DrillRequest>, MessageReader<NewGame>),
    (mut drills, mut cycle): (ResMut<Drills>, ResMut<ShotCycle>),
    (sources, mut unfinished): (DrillSources, ResMut<Saved<OpenRounds>>),
    (mut chooser, mut seeds): (ResMut<Chooser>, ResMut<Seeds>),
    mut begun: MessageWriter<GameBegun>,
) {
    let mut started = None;
    if new_games.read().count() > 0 {
        begun.write(GameBegun);
        let (id, drill) = (drills.id.clone(), drills.drill.clone());
        started = Some(Drills::start(id, drill, &default(), seeds.next()));
    }
    for request in requests.read() {
        let chosen = match request {
            DrillRequest::Start(id, drill) => Some((id.clone(), Drill::clone(drill))),
            DrillRequest::NextLesson => {
                let all = sources.library().drills.into_iter();
                let mut later = all.skip_while(|it| it.0 != drills.id).skip(1);
                later.find(|it| it.1.lesson.is_some())
            }
            DrillRequest::ShowMe => continue,
        };
        match chosen {
            Some((id, drill)) => {
                started = Some(Drills::start(id, drill, &unfinished, seeds.next()))
            }
            None => *chooser = Chooser::Opening,
        }
    }
    if let Some(started) = started {
        started.save(&started.round, &mut unfinished);
        *drills = started;
        cycle.restart();
    }
}
