//! A puzzle's task, its result and its buttons.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Ui};

use super::{Opening, PuzzleRequest, Puzzles};
use crate::game::coaching::dashed_ring;
use crate::game::controls::{BallsOn, Cue, Prompt};
use crate::game::platform::Saved;
use crate::game::shot_cycle::{ShotCycle, ShotPhase};
use crate::game::table::TableInPlay;
use crate::game::ui::{Device, Screen, Text, theme, tr, widgets};
use crate::rules::Situation;
use crate::text_key::key;
use crate::training::puzzle::{
    self, Failure, Puzzle, PuzzleFilter, PuzzleRecord, PuzzleSet, Theme,
};

pub(super) fn line_to_share(
    text: &Text,
    puzzles: &Puzzles,
    record: &PuzzleRecord,
) -> Option<String> {
    let tries = record
        .daily_tries(puzzles.day)
        .filter(|_| puzzles.set == PuzzleSet::Daily)?;
    let date = puzzles.day.to_string();
    let theme = tr!(text, puzzles.puzzle.theme.title().name);
    Some(tr!(
        text,
        "puzzles-line",
        date = date,
        theme = theme,
        tries = tries,
        days = record.streak(puzzles.day)
    ))
}

pub(super) fn draw(
    (mut screen, text, device): (ResMut<Screen>, Res<Text>, Res<Device>),
    (puzzles, record): (Res<Puzzles>, Res<Saved<PuzzleRecord>>),
    cycle: Res<ShotCycle>,
    mut requests: MessageWriter<PuzzleRequest>,
    mut seen: Local<PuzzleRecord>,
) {
    let is_rolling = cycle.phase() == ShotPhase::Rolling;
    // A try is saved at the strike, but not shown until the balls stop.
    if !is_rolling {
        seen.clone_from(&record);
    }
    let (puzzle, record) = (&puzzles.puzzle, &*seen);
    screen.score_row(|ui| {
        let mut stat = |name, figure: usize| _ = widgets::stat(ui, tr!(text, name), figure);
        stat(key!("puzzles-rating"), puzzle.rating.0.into());
        match puzzles.set {
            PuzzleSet::Rated => {
                stat(key!("puzzles-level"), record.level.0.into());
                stat(key!("puzzles-solved"), record.solved_count());
            }
            PuzzleSet::Daily => stat(key!("puzzles-streak"), record.streak(puzzles.day) as usize),
            PuzzleSet::Mistakes => stat(key!("puzzles-due"), record.due(puzzles.day).count()),
        }
    });
    let may_focus = !screen.is_covered();
    if !puzzles.is_showing {
        screen.open_sheet_for(puzzles.verdict.map(|it| it.is_ok()));
    }
    screen.side_card("puzzle", |ui| {
        let game = tr!(text, puzzle.start.game.about().title.name);
        widgets::heading(
            ui,
            match puzzles.set {
                PuzzleSet::Rated => game,
                PuzzleSet::Daily => format!("{} · {game}", puzzles.day),
                PuzzleSet::Mistakes => tr!(text, "puzzles-from-your-rack", game = game),
            },
        );
        let name = tr!(text, puzzle.theme.title().name);
        ui.label(widgets::strong(name, theme::LARGE));
        ui.label(task(&text, puzzle));
        if let Some((words, ink)) = verdict(&text, &puzzles) {
            widgets::verdict(ui, words, ink);
        }
        ui.add_enabled_ui(!is_rolling, |ui| {
            if may_focus && puzzles.is_solved() {
                widgets::focus_on_appearing(ui, "puzzle solved");
            }
            requests.write_batch(buttons(ui, &text, *device, &puzzles, record));
        });
    });
}

pub(super) fn prompt(
    (screen, text): (Res<Screen>, Res<Text>),
    (puzzles, cycle, cue): (Res<Puzzles>, Res<ShotCycle>, Res<Cue>),
    mut prompt: ResMut<Prompt>,
) {
    prompt.sentence = puzzles.is_showing.then(|| tr!(text, "drills-showing"));
    prompt.lesson = if puzzles.opening == Some(Opening::Solution) && cue.power_set {
        Some(tr!(text, "puzzles-shown"))
    } else if screen.is_sheet_closed() && cycle.phase() != ShotPhase::Rolling {
        Some(verdict(&text, &puzzles).map_or_else(|| task(&text, &puzzles.puzzle), |it| it.0))
    } else {
        None
    };
}

fn task(text: &Text, puzzle: &Puzzle) -> String {
    tr!(
        text,
        puzzle.theme.title().about,
        balls = puzzle.solution.len()
    )
}

fn verdict(text: &Text, puzzles: &Puzzles) -> Option<(String, Color32)> {
    let balls = puzzles.puzzle.solution.len() - puzzles.strokes.len();
    Some(match puzzles.verdict {
        Some(Ok(())) => (tr!(text, "puzzles-done"), theme::GOOD),
        _ if !puzzles.strokes.is_empty() => {
            (tr!(text, "puzzles-to-go", balls = balls), theme::ACCENT)
        }
        Some(Err(failure)) => {
            let cause = explain(text, &puzzles.standing, failure);
            (tr!(text, "puzzles-failed", cause = cause), theme::BAD)
        }
        None => return None,
    })
}

fn explain(text: &Text, situation: &Situation, failure: Failure) -> String {
    match failure {
        Failure::Foul(foul) => tr!(text, "puzzles-foul", foul = text.foul(situation, foul)),
        Failure::NoSnooker => tr!(text, "puzzles-no-snooker"),
        Failure::RackLost => tr!(text, "puzzles-rack-lost"),
        Failure::NothingPotted => tr!(text, "puzzles-nothing-potted"),
    }
}

fn buttons(
    ui: &mut Ui,
    text: &Text,
    device: Device,
    puzzles: &Puzzles,
    record: &PuzzleRecord,
) -> Option<PuzzleRequest> {
    let (is_solved, line) = (puzzles.is_solved(), line_to_share(text, puzzles, record));
    if let Some(line) = &line {
        ui.label(widgets::sized(line, theme::SMALL + 1.0).color(theme::ACCENT));
    }
    let offered = [
        (line.is_some(), key!("puzzles-share"), PuzzleRequest::Share),
        (true, key!("puzzles-next"), PuzzleRequest::Next),
        (
            is_solved || !puzzles.strokes.is_empty(),
            key!("puzzles-again"),
            PuzzleRequest::Again,
        ),
        (
            puzzles.may_show(record),
            key!("puzzles-show-me"),
            PuzzleRequest::ShowMe,
        ),
        (
            puzzles.may_show(record),
            key!("real-take"),
            PuzzleRequest::ToRealTable,
        ),
        (
            line.is_none() && puzzles.set != PuzzleSet::Mistakes,
            key!("puzzles-copy-link"),
            PuzzleRequest::Share,
        ),
    ];
    let mut request = None;
    for (_, key, meaning) in offered.into_iter().filter(|it| it.0) {
        let button = widgets::wide_button(ui, tr!(text, key, device = device.name()));
        if button.clicked() {
            button.surrender_focus();
            request = Some(meaning);
        }
    }
    if puzzles.set == PuzzleSet::Rated {
        request = filter(ui, text, puzzles.filter)
            .map(PuzzleRequest::Filter)
            .or(request);
    }
    request
}

/// The new one, if it was changed.
fn filter(ui: &mut Ui, text: &Text, mut wanted: PuzzleFilter) -> Option<PuzzleFilter> {
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.spacing_mut().button_padding.x = 9.0;
    widgets::section(ui, tr!(text, "puzzles-theme"));
    let games = puzzle::games().map(|it| (Some(it), tr!(text, it.about().title.name)));
    let games = [(None, tr!(text, "puzzles-any-game"))]
        .into_iter()
        .chain(games);
    let themes = Theme::ALL.map(|it| (Some(it), tr!(text, it.title().name)));
    let themes = [(None, tr!(text, "puzzles-any"))].into_iter().chain(themes);
    let is_changed = widgets::choice(ui, &mut wanted.game, games)
        | widgets::choice(ui, &mut wanted.theme, themes);
    is_changed.then_some(wanted)
}

pub(super) fn ring_balls_on(
    screen: Res<Screen>,
    (field, balls_on, cycle): (Res<TableInPlay>, Res<BallsOn>, Res<ShotCycle>),
) {
    let is_addressed = matches!(cycle.phase(), ShotPhase::Aiming | ShotPhase::Demonstrating);
    for &place in balls_on.0.iter().filter(|_| is_addressed) {
        let radius = screen.length(field.radius()) + 5.0;
        dashed_ring(
            &screen.painter(),
            screen.point(place),
            radius,
            theme::ACCENT,
        );
    }
}
