//! Puzzles: rated ones, the daily one, and the player's own mistakes.

mod link;
mod panel;
#[cfg(test)]
mod tests;
mod turn;

use bevy::prelude::*;
use bevy_egui::{EguiClipboard, EguiPrimaryContextPass, egui};

use crate::calendar::Day;
use crate::files::shot::ShotStroke;
use crate::game::controls::{Cue, Shortcuts};
use crate::game::mode::{Mode, NewGame};
use crate::game::mode_scope::ModeScope;
use crate::game::modes::{Entrance, GameBegun, ToRealTable};
use crate::game::platform::Saved;
use crate::game::shot_cycle::{self, CycleStep, ShotCycle, ShotPhase};
use crate::game::step::Step;
use crate::game::ui::{Draw, Notice, Text, tr};
use crate::rules::{Playfield, Situation};
use crate::training::puzzle::{self, Failure, Puzzle, PuzzleFilter, PuzzleRecord, PuzzleSet};
use crate::training::real_table::Exercise;

#[derive(Resource)]
struct Puzzles {
    set: PuzzleSet,
    /// Of the rated puzzles that are wanted.
    filter: PuzzleFilter,
    /// When it was set, so that midnight does not change the daily puzzle in hand.
    day: Day,
    puzzle: Puzzle,
    field: Playfield,
    /// Before the next shot of this try, and the strokes that led there.
    standing: Situation,
    strokes: Vec<ShotStroke>,
    /// Of the shot that is being played, until its balls stop.
    unseen: Option<(ShotStroke, Outcome)>,
    /// Of the latest try.
    verdict: Option<Result<(), Failure>>,
    /// Once the solution has been seen, solving it counts for nothing.
    is_revealed: bool,
    is_showing: bool,
    /// How the cue starts, after a try that failed or the solution.
    opening: Option<Opening>,
}

#[derive(Clone, Copy, PartialEq)]
enum Opening {
    /// Of the last try's first shot, to be corrected.
    Aim(f64),
    Solution,
}

/// What a shot leaves: the next position, or none if the puzzle is solved.
type Outcome = Result<Option<Box<Situation>>, Failure>;

#[derive(Message, Clone, Copy, PartialEq)]
enum PuzzleRequest {
    Next,
    Filter(PuzzleFilter),
    Again,
    ShowMe,
    Share,
    ToRealTable,
}

impl Puzzles {
    /// The rated puzzles follow when a set has no more.
    fn new(
        mut set: PuzzleSet,
        filter: PuzzleFilter,
        record: &PuzzleRecord,
        other_than: Option<u32>,
    ) -> Self {
        let day = Day::today();
        let own = match set {
            PuzzleSet::Rated => None,
            PuzzleSet::Daily => Some(puzzle::daily(day)).filter(|_| other_than.is_none()),
            PuzzleSet::Mistakes => record.next_mistake(day, other_than),
        };
        if own.is_none() {
            set = PuzzleSet::Rated;
        }
        let (left, strokes) = record.open_run(set, day).unzip();
        let puzzle = (left.or(own))
            .unwrap_or_else(|| record.next(filter, other_than))
            .clone();
        let mut puzzles = Self {
            set,
            filter,
            day,
            field: puzzle.field(),
            standing: puzzle.start,
            puzzle,
            strokes: Vec::new(),
            unseen: None,
            verdict: None,
            is_revealed: false,
            is_showing: false,
            opening: None,
        };
        for &stroke in strokes.unwrap_or_default() {
            // Under other physics, a try may no longer get this far.
            let Ok(Some(next)) = puzzles.outcome(stroke) else {
                puzzles.start_again();
                break;
            };
            puzzles.standing = *next;
            puzzles.strokes.push(stroke);
        }
        puzzles
    }

    fn outcome(&self, stroke: ShotStroke) -> Outcome {
        let shots = self.strokes.len();
        let next = (self.puzzle).after(&self.field, &self.standing, shots, stroke.into())?;
        Ok(next.map(Box::new))
    }

    fn start_again(&mut self) {
        (self.standing, self.strokes) = (self.puzzle.start, Vec::new());
        (self.unseen, self.is_showing, self.opening) = (None, false, None);
        self.verdict.take_if(|verdict| verdict.is_ok());
    }

    fn is_solved(&self) -> bool {
        self.verdict == Some(Ok(()))
    }

    /// The daily puzzle keeps its secret until it is solved.
    fn may_show(&self, record: &PuzzleRecord) -> bool {
        self.set != PuzzleSet::Daily || record.daily_tries(self.day).is_some()
    }

    fn save_try(&self, solved: bool, record: &mut Saved<PuzzleRecord>) {
        let (set, puzzle, day) = (self.set, self.puzzle.clone(), self.day);
        if !self.is_revealed {
            record.update(move |record| record.note_try(set, &puzzle, solved, day));
        }
    }
}

pub fn plugin(app: &mut App) {
    let systems = (
        turn::judge.in_set(Step::Judge),
        shot_cycle::verdicts_from(turn::verdict),
        (read_keys, handle_requests)
            .chain()
            .in_set(CycleStep::Requests),
        shot_cycle::positions_from(turn::next_position),
        panel::prompt.after(CycleStep::SetOut).in_set(Step::Turn),
    );
    let drawing = (
        panel::draw.in_set(Draw::Panels),
        panel::ring_balls_on.in_set(Draw::Table),
    );
    app.add_message::<PuzzleRequest>()
        .add_plugins(link::plugin)
        .remove_with_mode::<Puzzles>()
        .add_systems(OnEnter(Mode::Puzzles), enter)
        .add_systems(Update, systems.run_if(in_state(Mode::Puzzles)))
        .add_systems(
            EguiPrimaryContextPass,
            drawing.run_if(in_state(Mode::Puzzles)),
        );
}

fn enter(
    mut entrance: ResMut<Entrance>,
    (record, text): (Res<Saved<PuzzleRecord>>, Res<Text>),
    mut commands: Commands,
) {
    let set = match std::mem::take(&mut *entrance) {
        Entrance::Puzzles(set) => set,
        _ => PuzzleSet::Rated,
    };
    let puzzles = Puzzles::new(set, default(), &record, None);
    if puzzles.set != set {
        commands.write_message(Notice(tr!(text, "puzzles-no-mistakes")));
    }
    commands.insert_resource(puzzles);
}

fn read_keys(
    shortcuts: Res<Shortcuts>,
    mut new_games: MessageReader<NewGame>,
    mut requests: MessageWriter<PuzzleRequest>,
) {
    if shortcuts.pressed(egui::Key::M) {
        requests.write(PuzzleRequest::ShowMe);
    }
    if shortcuts.pressed(egui::Key::N) | (new_games.read().count() > 0) {
        requests.write(PuzzleRequest::Next);
    }
}

fn handle_requests(
    mut requests: MessageReader<PuzzleRequest>,
    (mut puzzles, mut record): (ResMut<Puzzles>, ResMut<Saved<PuzzleRecord>>),
    (mut cycle, cue, text): (ResMut<ShotCycle>, Res<Cue>, Res<Text>),
    mut clipboard: Option<ResMut<EguiClipboard>>,
    mut commands: Commands,
) {
    let is_free = cycle.phase() != ShotPhase::Rolling && !cue.is_drawn_back();
    for &request in requests.read().filter(|_| is_free) {
        if request == PuzzleRequest::ShowMe && !puzzles.may_show(&record) {
            continue;
        }
        // To give up in the middle of a run, or to be shown the way, is a try that failed.
        let gives_up = !puzzles.strokes.is_empty() && !puzzles.is_solved();
        let reveals = matches!(request, PuzzleRequest::ShowMe | PuzzleRequest::ToRealTable);
        if reveals || gives_up && request != PuzzleRequest::Share {
            puzzles.save_try(false, &mut record);
        }
        let current = Some(puzzles.puzzle.id());
        match request {
            PuzzleRequest::Next => {
                if let Some(id) = current.filter(|_| puzzles.set != PuzzleSet::Mistakes) {
                    record.update(move |record| record.pass_over(id));
                }
                *puzzles = Puzzles::new(puzzles.set, puzzles.filter, &record, current)
            }
            PuzzleRequest::Filter(filter) => {
                *puzzles = Puzzles::new(PuzzleSet::Rated, filter, &record, None)
            }
            PuzzleRequest::Again => puzzles.start_again(),
            PuzzleRequest::ShowMe => {
                puzzles.start_again();
                (puzzles.is_revealed, puzzles.is_showing, puzzles.verdict) = (true, true, None);
            }
            // That page shows a way to solve it.
            PuzzleRequest::ToRealTable => {
                puzzles.start_again();
                puzzles.is_revealed = true;
                let exercise = Exercise::Puzzle(puzzles.puzzle.clone().into());
                commands.write_message(ToRealTable::Exercise(exercise));
            }
            PuzzleRequest::Share => {
                let line = panel::line_to_share(&text, &puzzles, &record);
                let lines = Vec::from_iter(line.into_iter().chain(link::to(&puzzles)));
                if let Some(clipboard) = &mut clipboard {
                    clipboard.set_text(&lines.join("\n"));
                    commands.write_message(Notice(tr!(text, "puzzles-copied")));
                }
                continue;
            }
        }
        cycle.restart();
        if Some(puzzles.puzzle.id()) != current {
            commands.write_message(GameBegun);
        }
    }
}
