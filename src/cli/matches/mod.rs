//! `runout match`: computer players, without a window.

mod estimates;
mod log;
#[cfg(feature = "online")]
mod online;
mod summary;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use super::batch::{Threads, progress_bar};
use super::{fail, ignore_broken_pipe};
use crate::matches::{Action, Entry, Match, PlayedShot, Seat, Terms};
use crate::opponent::Level;
use crate::physics::{ClothGrade, TableName};
use crate::rules::{Game, Player, Playfield, Situation, TargetScore};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use log::Log;
use summary::Summary;

const MAX_RACKS: i64 = 1_000_000;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(long, default_value = "8ball", ignore_case = true, value_parser = games())]
    game: Game,
    /// A variation of the game's rules, such as call-only-eight; may be given several times
    #[arg(long = "option", value_name = "NAME", value_delimiter = ',')]
    options: Vec<String>,
    /// The score that straight and 3cushion are played to [default: 125 and 40]
    #[arg(long, value_name = "POINTS", value_parser = clap::value_parser!(u16).range(1..=i64::from(TargetScore::HIGHEST)))]
    to: Option<u16>,
    /// Lag for the first break; in snooker, draw lots
    #[arg(long)]
    lag: bool,
    /// Two of beginner, amateur, strong, pro and ratings such as 550 or 550-banks; without a lag, the first breaks first. Online, only this side's [default: pro,pro]
    #[arg(long, value_name = "LEVEL,LEVEL", value_parser = levels)]
    players: Option<Levels>,
    /// How many racks, frames or games to play, with alternate breaks
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=MAX_RACKS))]
    racks: u32,
    /// The same seed gives the same match on any machine
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The table to play on [default: the game's own, or 9ft]
    #[arg(long, ignore_case = true, value_parser = super::table_names())]
    table: Option<TableName>,
    /// The cloth of a pool table [default: the table's own]
    #[arg(long, ignore_case = true, value_parser = cloths())]
    cloth: Option<ClothGrade>,
    /// Write one line of JSON for each shot
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
    #[cfg(feature = "online")]
    #[command(flatten)]
    online: online::Arguments,
}

#[derive(Clone)]
struct Levels(Vec<Level>);

fn games() -> impl TypedValueParser<Value = Game> {
    let ids = Game::all().map(|game| (*game).about().id);
    PossibleValuesParser::new(ids).try_map(|id| id.parse::<Game>())
}

fn levels(text: &str) -> Result<Levels, String> {
    text.split(',')
        .map(str::parse)
        .collect::<Result<_, _>>()
        .map(Levels)
}

fn cloths() -> impl TypedValueParser<Value = ClothGrade> {
    PossibleValuesParser::new(ClothGrade::ALL.map(ClothGrade::name))
        .try_map(|name| ClothGrade::from_name(&name).ok_or("no such cloth"))
}

pub(super) fn run(arguments: &Arguments) -> ExitCode {
    let pool = arguments.threads.pool();
    let played = pool.and_then(|pool| pool.install(|| play_match(arguments)));
    ignore_broken_pipe(played).map_or_else(fail, |()| ExitCode::SUCCESS)
}

impl Arguments {
    /// Any other number is a fault in the arguments, and ends the program as those do.
    fn levels<const COUNT: usize>(&self, expected: &str) -> [Level; COUNT] {
        let given = self
            .players
            .clone()
            .map_or(Ok([Level::Pro; COUNT]), |given| given.0.try_into());
        given.unwrap_or_else(|_| {
            let message = format!("--players: expected {expected}\n");
            clap::Error::raw(ErrorKind::ValueValidation, message).exit()
        })
    }

    fn terms(&self, seats: [Seat; 2]) -> Result<Terms, String> {
        let game = (self.options.iter()).try_fold(self.game, |game, id| game.with_named(id))?;
        let game = self.to.map_or(Ok(game), |to| game.with_target(to))?;
        let table = (self.table).unwrap_or(game.about().format.standard_table());
        if !game.suits(&table.spec()) {
            let suited = TableName::ALL
                .into_iter()
                .filter(|it| game.suits(&it.spec()));
            let names = Vec::from_iter(suited.map(TableName::name)).join(", ");
            let (id, table) = (game.about().id, table.name());
            return Err(format!(
                "{id} is not played on --table {table}: it takes {names}"
            ));
        }
        if self.cloth.is_some() && table.cloth().is_none() {
            return Err(format!(
                "--cloth: a {} table has only its own",
                table.name()
            ));
        }
        let spec = self
            .cloth
            .map_or(table.spec(), |it| table.spec().with_cloth(it));
        Ok(Terms {
            game,
            table: Playfield::of(spec).into(),
            seats,
            // Nobody gets there before that many racks have been played.
            race: self.racks,
            lag: self.lag,
            ..Terms::usual(game)
        })
    }
}

fn play_match(arguments: &Arguments) -> io::Result<()> {
    #[cfg(feature = "online")]
    if arguments.online.is_asked_for() {
        return online::play(arguments);
    }
    let levels =
        arguments.levels("two of beginner, amateur, strong, pro and ratings, as in `pro,550`");
    let terms = arguments
        .terms(levels.map(Seat::Computer))
        .map_err(io::Error::other)?;
    let mut log = (arguments.log.as_deref().map(Log::create)).transpose()?;
    let mut current = Match::new(terms, arguments.seed);
    let mut summary = Summary::new(levels, current.situation());
    let progress = progress_bar(Some(arguments.racks.into()));
    let started = Instant::now();
    for rack in 1..=arguments.racks {
        progress.set_message(format!("{} to {}", current.won()[0], current.won()[1]));
        if rack > 1 {
            current
                .apply(0, Action::NextRack)
                .map_err(io::Error::other)?;
        }
        let (entries, winner) = play_rack(&mut current)?;
        let shots = entries
            .iter()
            .filter_map(|(before, entry)| PlayedShot::of(before, entry));
        let shots = Vec::from_iter(shots);
        if let Some(log) = &mut log {
            log.write(rack, current.field(), &shots, Some(winner))?;
        }
        summary.add(current.field(), &shots, winner);
        progress.inc(1);
    }
    drop(progress);
    io::stdout().write_all(summary.table(started.elapsed()).as_bytes())
}

/// Every entry with the position before it, of which a match keeps only the latest; and the winner.
fn play_rack(current: &mut Match) -> io::Result<(Vec<(Situation, Entry)>, Player)> {
    let mut entries = Vec::new();
    while let Some((player, action)) = current.computers_action() {
        let before = *current.situation();
        current.apply(player, action).map_err(io::Error::other)?;
        entries.extend((current.entries().last()).map(|entry| (before, entry.clone())));
    }
    let winner = current.situation().winner();
    let winner = winner.ok_or_else(|| io::Error::other("the rack has no way forward"))?;
    Ok((entries, winner))
}
