//! `runout match`: two computer players, without a window.

mod log;
mod summary;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use super::batch::{Threads, progress_bar};
use super::fail;
use crate::opponent::{self, Action, Level};
use crate::physics::{Simulator, Stroke, TableSize};
use crate::rules::{Call, Game, Player, Playfield, Race, Record, Situation, Verdict, judge};
use clap::ValueEnum;
use log::Log;
use summary::Summary;

const MAX_RACKS: i64 = 1_000_000;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(long, default_value = "8ball", ignore_case = true)]
    game: Game,
    /// Two of beginner, amateur, strong and pro; the first breaks the first rack
    #[arg(long, value_name = "LEVEL,LEVEL", default_value = "pro,pro", value_parser = levels)]
    players: [Level; 2],
    /// How many racks to play, with alternate breaks
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=MAX_RACKS))]
    racks: u32,
    /// The same seed gives the same match on any machine
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// 7ft, 8ft or 9ft
    #[arg(long, value_name = "SIZE", default_value = "9ft", value_parser = table_size)]
    table: TableSize,
    /// Write one line of JSON for each shot
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
}

fn levels(text: &str) -> Result<[Level; 2], String> {
    let levels = text
        .split(',')
        .map(|name| Level::from_str(name.trim(), true));
    let levels: Result<Vec<Level>, _> = levels.collect();
    (levels.ok().and_then(|levels| levels.try_into().ok()))
        .ok_or("expected two of beginner, amateur, strong and pro, as in `pro,strong`".into())
}

fn table_size(text: &str) -> Result<TableSize, &'static str> {
    match serde_json::from_value(text.into()) {
        Ok(crate::files::shot::TableChoice::Pool(size)) => Ok(size),
        _ => Err("expected 7ft, 8ft or 9ft"),
    }
}

/// One shot of a match.
struct Played {
    /// With the cue ball where it was played from.
    before: Situation,
    intended: Stroke,
    stroke: Stroke,
    call: Call,
    record: Record,
    verdict: Verdict,
}

pub(super) fn run(arguments: &Arguments) -> ExitCode {
    let pool = arguments.threads.pool();
    match pool.and_then(|pool| pool.install(|| play_match(arguments))) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => fail(error),
        _ => ExitCode::SUCCESS,
    }
}

fn play_match(arguments: &Arguments) -> io::Result<()> {
    let field = Playfield::pool(arguments.table);
    let path = arguments.log.as_deref();
    let mut log = (path.map(|path| Log::create(path, arguments.table))).transpose()?;
    let mut race = Race::new(arguments.game, arguments.racks, arguments.seed);
    let mut summary = Summary::new(arguments.players);
    let progress = progress_bar(Some(arguments.racks.into()));
    let started = Instant::now();
    for rack in 1..=arguments.racks {
        progress.set_message(format!("{} to {}", race.won[0], race.won[1]));
        let (shots, winner) = play_rack(&field, race.next_rack(&field), arguments.players)?;
        if let Some(log) = &mut log {
            log.write(rack, &shots)?;
        }
        summary.add(&shots, winner);
        race.won[winner] += 1;
        progress.inc(1);
    }
    drop(progress);
    io::stdout().write_all(summary.table(started.elapsed()).as_bytes())
}

fn play_rack(
    field: &Playfield,
    mut situation: Situation,
    levels: [Level; 2],
) -> io::Result<(Vec<Played>, Player)> {
    let mut simulator = Simulator::default();
    let mut shots = Vec::new();
    loop {
        if let Some(winner) = situation.winner() {
            return Ok((shots, winner));
        }
        if opponent::wants_stalemate(&situation) {
            situation = situation.after_stalemate(field);
        }
        let seed = opponent::turn_seed(&situation, shots.len());
        situation = match opponent::act(field, &situation, levels[situation.player], seed) {
            Action::Pick(pick) => situation.after_pick(field, pick),
            Action::Shoot { plan, played } => {
                let before = situation.placed(field, plan.place);
                let record = Record::play(&mut simulator, field, &before, played)
                    .map_err(io::Error::other)?;
                let verdict = judge(field, &before, plan.call, &record);
                shots.push(Played {
                    before,
                    intended: plan.stroke,
                    stroke: played,
                    call: plan.call,
                    record,
                    verdict,
                });
                verdict.next
            }
        };
    }
}
