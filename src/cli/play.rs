//! `runout` with no command: the game.

use std::net::IpAddr;
use std::path::PathBuf;
use std::process::ExitCode;

use crate::game::{self, Language, Launch, Mode};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A shot file to open on the practice table
    file: Option<PathBuf>,
    /// What to play [default: what was played last]
    #[arg(long, ignore_case = true)]
    mode: Option<Mode>,
    /// Start a new game with the rack that this number gives, instead of resuming
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The language on screen [default: the setting, or else the system's]
    #[arg(long, ignore_case = true)]
    lang: Option<Language>,
    /// Keep settings, records and saved games here instead of in the usual folders
    #[arg(long, value_name = "FOLDER")]
    data_dir: Option<PathBuf>,
    /// Use only this address of the machine for online play
    #[arg(long, value_name = "IP", hide = cfg!(not(feature = "online")))]
    bind: Option<IpAddr>,
}

pub(super) fn run(arguments: Arguments) -> ExitCode {
    let for_file = arguments.file.as_ref().map(|_| Mode::Practice);
    if for_file.is_some() && arguments.mode.is_some_and(|mode| mode != Mode::Practice) {
        return super::fail("a shot file opens on the practice table; leave out --mode");
    }
    game::run(Launch {
        mode: arguments.mode.or(for_file),
        seed: arguments.seed,
        language: arguments.lang,
        data_dir: arguments.data_dir,
        file: arguments.file,
        bind: arguments.bind,
    })
}
