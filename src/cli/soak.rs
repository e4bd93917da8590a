//! `runout soak`: a great many awkward shots, each audited.

use super::batch::{Threads, progress_bar};
use super::{fail, ignore_broken_pipe};
use crate::soak::{Digest, batches, play};
use std::io::{self, Write};
use std::process::ExitCode;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// How many shots to play
    #[arg(long, default_value_t = 1_000_000, value_name = "N")]
    shots: u64,
    /// Which series of shots
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
}

pub(super) fn run(arguments: &Arguments) -> ExitCode {
    let Arguments {
        shots,
        seed,
        threads,
    } = *arguments;
    let progress = progress_bar(Some(shots));
    let (mut digest, mut failed) = (Digest::EMPTY, 0);
    let soaked = threads.run_in_order(
        batches(shots),
        |numbers| play(seed, numbers),
        |done| {
            digest.add(done.digest.0);
            failed += done.failures.len();
            for (fault, shot) in done.failures {
                progress.suspend(|| {
                    fail(fault);
                    writeln!(io::stdout(), "{shot}")
                })?;
            }
            progress.inc(done.shots);
            progress.set_message(format!("{failed} failed"));
            Ok(())
        },
    );
    drop(progress);
    let hash = digest.0;
    let summary = || {
        writeln!(
            io::stdout(),
            "{shots} shots, {failed} failed, hash {hash:016x}"
        )
    };
    match ignore_broken_pipe(soaked.and_then(|()| summary())) {
        Ok(()) if failed == 0 => ExitCode::SUCCESS,
        Ok(()) => ExitCode::FAILURE,
        Err(error) => fail(error),
    }
}
