//! The page of ways to get better.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::Home;
use super::tile::{Icon, Tile, grid};
use crate::calendar::Day;
use crate::game::mode::Mode;
use crate::game::modes::{Entrance, ShowPhoto, ToRealTable};
use crate::game::table::Face;
use crate::game::ui::tr;
use crate::matches::rating::{FIRST_DRILL, Weakness};
use crate::text_key::{described, key};
use crate::training::puzzle::PuzzleSet;

enum Choice {
    Mode(Mode),
    Lessons,
    Puzzles(PuzzleSet),
    Drill(&'static str),
    RealTable(ToRealTable),
    Photo,
}

pub(super) fn page(ui: &mut Ui, home: &Home, commands: &mut Commands) {
    let (text, record, today) = (&*home.text, &home.puzzles, Day::today());
    let tile = |title, sign, note| Tile::of(text, title, Icon::Sign(sign)).with_note(note);
    let (daily_note, due) = (home.daily_puzzle_note(), record.due(today).count());
    let (solved, level) = (record.solved_count(), record.level.0);
    let solved = tr!(text, "home-puzzles-solved", count = solved, level = level);
    let puzzles = home
        .tile(Mode::Puzzles, Face::Number(4))
        .with_note(Some(solved));
    let weakest = home.standing().statistics.weakest();
    let weakness = tr!(
        text,
        weakest.map_or(key!("home-weakest-unknown"), super::progress::name_of)
    );
    let due = Some(tr!(text, "home-mistakes-due", count = due));
    let mode = |mode, face| (home.tile(mode, face), Choice::Mode(mode));
    let daily = tile(described!("home-daily-puzzle"), "★", daily_note);
    let mistakes = tile(described!("home-mistakes"), "!", due);
    let real = home
        .settings
        .real_player
        .map(|it| tr!(text, "real-tile-rating", rating = it.0.0));
    let tiles = vec![
        (tile(described!("home-lessons"), "1", None), Choice::Lessons),
        (daily, Choice::Puzzles(PuzzleSet::Daily)),
        mode(Mode::Drills, Face::Number(3)),
        (puzzles, Choice::Puzzles(PuzzleSet::Rated)),
        (
            tile(described!("home-weakest"), "↑", Some(weakness)),
            Choice::Drill(weakest.map_or(FIRST_DRILL, Weakness::drill)),
        ),
        (mistakes, Choice::Puzzles(PuzzleSet::Mistakes)),
        (
            tile(described!("real-table"), "✓", real),
            Choice::RealTable(ToRealTable::Drills),
        ),
        (
            tile(described!("real-week"), "7", None),
            Choice::RealTable(ToRealTable::Week),
        ),
        // Both lead to the practice table, which the first page has too.
        match cfg!(feature = "photo") {
            true => (tile(described!("home-photo"), "○", None), Choice::Photo),
            false => mode(Mode::Practice, Face::Cue),
        },
        mode(Mode::Lab, Face::Disc([86, 196, 214])),
    ];
    match grid(ui, 2, tiles) {
        Some(Choice::Mode(mode)) => home.go_or_return(mode, commands),
        Some(Choice::Lessons) => Entrance::Lessons.go(Mode::Drills, commands),
        Some(Choice::Puzzles(set)) => Entrance::Puzzles(set).go(Mode::Puzzles, commands),
        Some(Choice::Drill(id)) => Entrance::Drill(id).go(Mode::Drills, commands),
        Some(Choice::RealTable(page)) => _ = commands.write_message(page),
        Some(Choice::Photo) => _ = commands.write_message(ShowPhoto),
        None => {}
    }
}
