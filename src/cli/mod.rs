//! The command line.

mod batch;
mod coach;
#[cfg(all(windows, feature = "game"))]
mod console;
mod drills;
mod learn;
mod matches;
#[cfg(feature = "photo")]
mod photo;
mod placement;
#[cfg(feature = "game")]
mod play;
mod puzzles;
mod shot_input;
mod simulate;
mod soak;

use crate::physics::TableName;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

#[derive(Parser)]
#[command(version, about, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[cfg(feature = "game")]
    #[command(flatten)]
    play: play::Arguments,
}

#[derive(Subcommand)]
enum Command {
    /// Play shots from JSON without a window, and print one result a line
    Simulate(simulate::Arguments),
    /// Print the coach's advice on positions from JSON, without a window
    Coach(coach::Arguments),
    /// Read a position from a photo of a table, and print it as JSON
    #[cfg(feature = "photo")]
    Photo(photo::Arguments),
    /// Check the engine on many awkward shots, and print any that fail
    Soak(soak::Arguments),
    /// Play computer players against each other without a window, here or over a network
    Match(matches::Arguments),
    /// Check drill files, and print how often a professional would make each level
    Drills(drills::Arguments),
    /// Train the computer's value of a position by self-play, and write the model
    Learn(learn::Learn),
    /// Play racks to see how well that value wins, runs out and foretells
    Assess(learn::Assess),
    /// Play computers of every strength against each other, to fit the rating scale and try it
    Ladder(learn::Ladder),
    /// Fit the model of a person to counts of people's play, and write its constants
    Calibrate(learn::Calibrate),
    /// Compare rated computers with people, on figures that were fitted and on others
    Validate(learn::Run),
    /// Play out the coach's first choice and the likeliest pot, where they differ
    Playout(coach::trial::Playout),
    /// Print random hints and reviews from self-play as JSON, for a reader to judge
    Sample(coach::trial::Sample),
    /// Have simulated players take the placement test, and print how well it knows them
    Placement(placement::Arguments),
    /// Make puzzles from self-play, and write them
    Puzzles(puzzles::Arguments),
}

/// Runs the `runout` program on the process's arguments.
pub fn run() -> ExitCode {
    #[cfg(all(windows, feature = "game"))]
    console::attach_to_parent();
    // On its first start, macOS may pass an application the serial number of its process.
    let is_serial_number = |word: &OsString| word.as_encoded_bytes().starts_with(b"-psn_");
    let mut words = Vec::from_iter(std::env::args_os());
    if words.get(1).is_some_and(is_serial_number) {
        words.remove(1);
    }
    let arguments = Arguments::parse_from(words);
    match arguments.command {
        Some(Command::Simulate(arguments)) => simulate::run(&arguments),
        Some(Command::Coach(arguments)) => coach::run(&arguments),
        #[cfg(feature = "photo")]
        Some(Command::Photo(arguments)) => photo::run(&arguments),
        Some(Command::Soak(arguments)) => soak::run(&arguments),
        Some(Command::Drills(arguments)) => drills::run(&arguments),
        Some(Command::Learn(arguments)) => learn::learn(&arguments),
        Some(Command::Assess(arguments)) => learn::assess(&arguments),
        Some(Command::Ladder(arguments)) => learn::ladder(&arguments),
        Some(Command::Calibrate(arguments)) => learn::calibrate(&arguments),
        Some(Command::Validate(arguments)) => learn::validate(&arguments),
        Some(Command::Playout(arguments)) => coach::trial::playout(&arguments),
        Some(Command::Sample(arguments)) => coach::trial::sample(&arguments),
        Some(Command::Placement(arguments)) => placement::run(&arguments),
        Some(Command::Puzzles(arguments)) => puzzles::run(&arguments),
        Some(Command::Match(arguments)) => matches::run(&arguments),
        #[cfg(feature = "game")]
        None => play::run(arguments.play),
        #[cfg(not(feature = "game"))]
        None => fail("this build has no game; see `runout --help` for what it can do"),
    }
}

fn table_names() -> impl TypedValueParser<Value = TableName> {
    PossibleValuesParser::new(TableName::ALL.map(TableName::name))
        .try_map(|name| TableName::from_name(&name).ok_or("no such table"))
}

fn unwritable(path: &Path, cause: impl std::fmt::Display) -> io::Error {
    io::Error::other(format!("cannot write {}: {cause}", path.display()))
}

/// A reader that has seen enough and closed the pipe, as `| head` does, is no error.
fn ignore_broken_pipe(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

/// Says what went wrong on standard error.
fn fail(message: impl std::fmt::Display) -> ExitCode {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "runout: {message}");
    ExitCode::FAILURE
}
