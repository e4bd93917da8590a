use super::*;
use crate::files::store::tests::Scratch;
use crate::game::platform::{Language, Launch};
use crate::game::testing::{HANDHELD_SIZES, TestGame};
use crate::game::ui::Screen;
use crate::rules::Game;
use crate::rules::tests::stroke;
use crate::training::puzzle::Theme;

fn open(game: &mut TestGame, set: PuzzleSet) {
    game.set_frame_rate(5.0);
    game.insert_resource(Entrance::Puzzles(set));
    game.enter(Mode::Puzzles);
}

fn await_turn(game: &mut TestGame) {
    game.run_until(|game| matches!(game.shot_phase(), ShotPhase::Aiming | ShotPhase::Waiting));
    game.frames(3);
}

fn solve(game: &mut TestGame) {
    for stroke in game.get::<Puzzles>().puzzle.solution.clone() {
        game.play(stroke.into());
        await_turn(game);
    }
    assert!(game.shows("Solved!"));
}

fn fail(game: &mut TestGame) {
    game.play(stroke(0.0, 0.01));
    await_turn(game);
    assert!(game.shows("A foul"));
}

fn record(game: &TestGame) -> &PuzzleRecord {
    game.get::<Saved<PuzzleRecord>>()
}

#[test]
fn a_solved_puzzle_raises_the_level_and_enter_goes_on() {
    let mut game = TestGame::new(Mode::Classic);
    open(&mut game, PuzzleSet::Rated);
    let (first, level) = (game.get::<Puzzles>().puzzle.id(), record(&game).level);
    solve(&mut game);
    assert!(record(&game).level > level);
    game.tap(KeyCode::Enter);
    assert_ne!(game.get::<Puzzles>().puzzle.id(), first);
}

#[test]
fn show_me_plays_the_solution_after_which_solving_counts_for_nothing() {
    let mut game = TestGame::new(Mode::Classic);
    open(&mut game, PuzzleSet::Rated);
    let (start, puzzle) = (game.balls(), game.get::<Puzzles>().puzzle.clone());
    game.tap(KeyCode::KeyM);
    for stroke in puzzle.solution {
        assert_eq!(game.finish_shot().stroke, stroke.into());
    }
    await_turn(&mut game);
    assert_eq!(game.balls(), start);
    solve(&mut game);
    assert_eq!(record(&game).solved_count(), 0);
}

#[test]
fn the_daily_puzzle_counts_tries_across_a_restart_and_gives_a_line() {
    let scratch = Scratch::new();
    let launch = || {
        let mut game = TestGame::launch(Launch::default(), scratch.store());
        open(&mut game, PuzzleSet::Daily);
        game
    };
    let mut game = launch();
    let day = game.get::<Puzzles>().day;
    assert!(!game.shows("Show me"));
    fail(&mut game);
    drop(game);
    let mut game = launch();
    // Midnight may have passed.
    game.get_mut::<Puzzles>().day = day;
    solve(&mut game);
    assert!(
        game.shows(&format!("Runout daily puzzle {day}")) && game.shows("in 2 tries · streak 1")
    );
}

#[test]
fn a_mistake_is_set_when_it_is_due_and_put_off_once_tried() {
    let mut game = TestGame::new(Mode::Classic);
    let mut saved = game.get_mut::<Saved<PuzzleRecord>>();
    saved.update(|it| it.add_mistakes(&puzzle::SHIPPED[..1], Day(0)));
    open(&mut game, PuzzleSet::Mistakes);
    assert!(game.shows("FROM YOUR"));
    fail(&mut game);
    assert_eq!(record(&game).due(game.get::<Puzzles>().day).count(), 0);
    game.tap(KeyCode::KeyN);
    assert_eq!(game.get::<Puzzles>().set, PuzzleSet::Rated);
}

#[test]
fn n_gives_a_new_puzzle_each_time_also_after_another_mode() {
    let (mut game, mut seen) = (TestGame::new(Mode::Classic), Vec::new());
    for _ in 0..2 {
        open(&mut game, PuzzleSet::Rated);
        for _ in 0..4 {
            let id = game.get::<Puzzles>().puzzle.id();
            assert!(!seen.contains(&id));
            seen.push(id);
            game.tap(KeyCode::KeyN);
        }
        game.enter(Mode::Classic);
    }
}

/// Pots the first ball of a Run in this set, on a day when the daily puzzle is one.
fn begin_run(game: &mut TestGame, set: PuzzleSet) -> Puzzle {
    open(game, set);
    let is_run = |day: &Day| puzzle::daily(*day).solution.len() > 1;
    let day = (0..).map(Day).find(is_run).unwrap();
    let run = puzzle::daily(day).clone();
    let mut puzzles = game.get_mut::<Puzzles>();
    (puzzles.day, puzzles.field, puzzles.puzzle) = (day, run.field(), run.clone());
    puzzles.start_again();
    game.get_mut::<ShotCycle>().restart();
    game.frames(2);
    game.play(run.solution[0].into());
    await_turn(game);
    run
}

#[test]
fn a_run_resumes_after_another_mode_or_a_restart_and_counts_once() {
    let scratch = Scratch::new();
    let mut game = TestGame::launch(default(), scratch.store());
    let run = begin_run(&mut game, PuzzleSet::Rated);
    let (balls, level) = (game.balls(), record(&game).level);
    game.enter(Mode::Classic);
    game.enter(Mode::Puzzles);
    assert_eq!(game.balls(), balls);
    let mut game = TestGame::launch(default(), scratch.store());
    assert_eq!((game.balls(), &game.get::<Puzzles>().puzzle), (balls, &run));
    game.tap(KeyCode::KeyN);
    assert!(record(&game).level < level);
    game.enter(Mode::Puzzles);
    assert!(game.get::<Puzzles>().strokes.is_empty());
}

#[test]
fn asking_to_be_shown_an_unsolved_daily_run_costs_no_try() {
    let mut game = TestGame::new(Mode::Classic);
    let run = begin_run(&mut game, PuzzleSet::Daily);
    (0..3).for_each(|_| game.tap(KeyCode::KeyM));
    for &stroke in &run.solution[1..] {
        game.play(stroke.into());
        await_turn(&mut game);
    }
    assert_eq!(
        record(&game).daily_tries(game.get::<Puzzles>().day),
        Some(1)
    );
}

#[test]
fn puzzles_are_chosen_by_game_and_theme_and_the_next_is_of_the_same_kind() {
    let mut game = TestGame::new(Mode::Classic);
    open(&mut game, PuzzleSet::Rated);
    for (rules, name) in [(Game::USUAL, "8-ball"), (Game::IN_ORDER, "9-ball")] {
        for (theme, title) in [(Theme::Escape, "Escape"), (Theme::Safety, "Safety")] {
            game.click_on(name);
            game.click_on(title);
            for _ in 0..3 {
                let puzzle = &game.get::<Puzzles>().puzzle;
                assert_eq!((puzzle.start.game, puzzle.theme), (rules, theme));
                game.tap(KeyCode::KeyN);
            }
        }
    }
}

#[test]
fn on_a_phone_the_first_failure_opens_the_sheet_and_a_closed_one_hides_no_news() {
    let mut game = TestGame::handheld(Mode::Classic, Language::English, HANDHELD_SIZES[0]);
    open(&mut game, PuzzleSet::Rated);
    for is_first in [true, false] {
        game.get_mut::<Screen>().close_sheet();
        game.frames(3);
        assert!(!game.shows("Show me"));
        assert_eq!(game.shows("Try again"), !is_first);
        fail(&mut game);
        assert_eq!(game.shows("Show me"), is_first);
    }
}

#[test]
fn the_next_try_starts_from_the_failed_aim_or_from_the_solution_that_was_shown() {
    let mut game = TestGame::new(Mode::Classic);
    open(&mut game, PuzzleSet::Rated);
    game.play(stroke(40.0, 0.01));
    await_turn(&mut game);
    assert_eq!(game.get::<Cue>().stroke.aim, 40.0);
    game.tap(KeyCode::KeyM);
    let solution = game.get::<Puzzles>().puzzle.solution.clone();
    for _ in &solution {
        assert!(game.shows("Watch the power"));
        game.finish_shot();
    }
    await_turn(&mut game);
    assert!(game.shows("That was one way"));
    assert_eq!(game.get::<Cue>().stroke, solution[0].into());
    game.tap(KeyCode::KeyN);
    assert!(!game.get::<Cue>().power_set && !game.shows("That was one way"));
}
