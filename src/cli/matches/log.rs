//! The match log: one line of JSON for each shot.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use super::Played;
use crate::files::shot::{self, Shot, ShotBall, ShotStroke, TableChoice};
use crate::physics::TableSize;
use crate::rules::{CUE, Call, Number, Player, Stage};

const VERSION: u64 = 1;

#[derive(Serialize)]
struct Line {
    version: u64,
    rack: u32,
    player: Player,
    r#break: bool,
    intended: ShotStroke,
    shot: Shot,
    call: Option<Called>,
    foul: Option<String>,
    winner: Option<Player>,
}

#[derive(Serialize)]
struct Called {
    ball: String,
    pocket: &'static str,
}

pub(super) struct Log<'a> {
    path: &'a Path,
    file: File,
    table: TableChoice,
}

impl<'a> Log<'a> {
    pub fn create(path: &'a Path, size: TableSize) -> io::Result<Self> {
        Ok(Self {
            path,
            file: File::create(path).map_err(|error| unwritable(path, &error))?,
            table: TableChoice::Pool(size),
        })
    }

    /// Writes a whole rack at once, so that a match that is cut short leaves whole racks.
    pub fn write(&mut self, rack: u32, shots: &[Played]) -> io::Result<()> {
        let mut text = Vec::new();
        for shot in shots {
            serde_json::to_writer(&mut text, &self.line(rack, shot))?;
            text.push(b'\n');
        }
        (self.file.write_all(&text)).map_err(|error| unwritable(self.path, &error))
    }

    fn line(&self, rack: u32, played: &Played) -> Line {
        let balls = (played.before.layout.iter()).map(|(ball, at)| ShotBall::at(id(ball), at));
        Line {
            version: VERSION,
            rack,
            player: played.before.player,
            r#break: played.before.stage == Stage::Break,
            intended: played.intended.into(),
            shot: Shot::new(self.table, balls.collect(), Some(played.stroke)),
            call: match played.call {
                Call::Pot { ball, pocket } => Some(Called {
                    ball: id(ball),
                    pocket: pocket.name(),
                }),
                Call::Safety | Call::PushOut => None,
            },
            foul: played.verdict.foul.map(|foul| foul.to_string()),
            winner: played.verdict.next.winner(),
        }
    }
}

fn id(ball: Number) -> String {
    match ball {
        CUE => shot::CUE.into(),
        number => number.to_string(),
    }
}

fn unwritable(path: &Path, error: &io::Error) -> io::Error {
    io::Error::other(format!("cannot write {}: {error}", path.display()))
}
