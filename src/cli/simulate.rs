//! `runout simulate`: shots in, results out.

use super::batch::{Deliver, Threads, progress_bar};
use super::shot_input::{self, Job, Jobs};
use super::{fail, ignore_broken_pipe, unwritable};
use crate::files::shot::{Detail, ShotText, answer};
use crate::physics::Simulator;
use crate::text::{Language, Text};
use crate::training::caption::captioned;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Input for one job: a millisecond or so of work, which dwarfs the cost of handing it over.
const JOB_BYTES: usize = 1 << 16;

/// A job hands on its results once they are this long, however many shots it has left.
const PART_BYTES: usize = 1 << 22;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// One shot, or many, one a line or in an array; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    threads: Threads,
    /// Leave the events out of each result
    #[arg(long)]
    summary: bool,
    /// Add the balls' states at this interval
    #[arg(long, value_name = "SECONDS", value_parser = interval, allow_negative_numbers = true)]
    sample: Option<f64>,
    /// Draw the first shot's table, balls and paths in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

fn interval(text: &str) -> Result<f64, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .filter(|it: &f64| it.is_finite() && *it > 0.0);
    seconds.ok_or("expected a number of seconds above zero")
}

#[derive(Default)]
struct Results {
    last: usize,
    input_bytes: usize,
    output: Vec<u8>,
    refusals: Vec<String>,
}

pub(super) fn run(arguments: &Arguments) -> ExitCode {
    let mut status = ExitCode::SUCCESS;
    match ignore_broken_pipe(simulate(arguments, &mut status)) {
        Ok(()) => status,
        Err(error) => fail(error),
    }
}

/// Sets `status` to failure if a shot is refused.
fn simulate(arguments: &Arguments, status: &mut ExitCode) -> io::Result<()> {
    let unreadable = |error| shot_input::unreadable(&arguments.file, error);
    let (input, length) = shot_input::open(&arguments.file)?;
    let detail = Detail {
        events: !arguments.summary,
        sample: arguments.sample,
    };
    // A sampled result is a thousand times its shot's size, so those go one at a time.
    let job_bytes = detail.sample.map_or(JOB_BYTES, |_| 1);
    let progress = progress_bar(length);
    let shares_screen = io::stdout().is_terminal();
    arguments.threads.run_in_parts(
        Jobs::new(input, job_bytes, length.is_none()),
        |job, deliver| {
            let drawn = job.map_err(unreadable).and_then(|job| {
                if let Some(path) = arguments.svg.as_ref().filter(|_| job.first == 1) {
                    write_diagram(&job.texts[0], path, &arguments.file)?;
                }
                Ok(job)
            });
            match drawn {
                Ok(job) => play(&job, detail, &mut |done| deliver(Ok(done))),
                Err(error) => deliver(Err(error)),
            }
        },
        |done| {
            let done = done?;
            let write = || io::stdout().write_all(&done.output);
            if shares_screen {
                progress.suspend(write)
            } else {
                write()
            }?;
            for refusal in &done.refusals {
                *status = progress.suspend(|| fail(refusal));
            }
            progress.inc(done.input_bytes as u64);
            progress.set_message(format!("{} shots", done.last));
            Ok(())
        },
    )
}

/// A shot that is refused has no picture; its result says why.
fn write_diagram(text: &ShotText, path: &Path, input: &Path) -> io::Result<()> {
    if (path.canonicalize().ok()).is_some_and(|path| Some(path) == input.canonicalize().ok()) {
        return Err(unwritable(path, "it is the input"));
    }
    let english = Text::with_terms(Language::English, String::new());
    match text.parse().and_then(|shot| captioned(&shot, &english)) {
        Ok(svg) => std::fs::write(path, svg).map_err(|error| unwritable(path, error)),
        Err(_) => Ok(()),
    }
}

fn play(job: &Job, detail: Detail, deliver: Deliver<Results>) -> io::Result<()> {
    let mut done = Results::default();
    let mut simulator = Simulator::default();
    for (number, text) in (job.first..).zip(&job.texts) {
        let answered = text
            .parse()
            .and_then(|shot| answer(&shot, detail, &mut simulator, &mut done.output));
        if let Err(error) = answered {
            let refusal = format!("shot {number} (line {}): {error}", text.line);
            done.output
                .extend(format!("{}\n", serde_json::json!({ "error": refusal })).bytes());
            done.refusals.push(refusal);
        }
        done.last = number;
        done.input_bytes += text.bytes.len();
        if done.output.len() >= PART_BYTES {
            deliver(std::mem::take(&mut done))?;
            done.last = number;
        }
    }
    deliver(done)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_are_handed_on_before_they_pile_up() {
        let endless = r#"{"table": {"length": 0.1, "width": 0.1}, "equipment": "ideal", "until": 10, "balls": [{"id": "a", "position": [0, 0], "velocity": [20, 3]}]}"#;
        let input = format!("{endless}\n").repeat(20);
        let mut jobs = Jobs::new(input.as_bytes(), JOB_BYTES, false);
        let detail = Detail {
            events: true,
            sample: None,
        };
        let mut lengths = Vec::new();
        let mut note = |done: Results| {
            lengths.push(done.output.len());
            Ok(())
        };
        play(&jobs.next().unwrap().unwrap(), detail, &mut note).unwrap();
        let total: usize = lengths.iter().sum();
        assert!(total > 3 * PART_BYTES, "{total}");
        assert!(
            lengths
                .iter()
                .all(|&length| length < PART_BYTES + total / 20)
        );
    }
}
