//! `runout simulate`: shots in, results out.

use super::batch::{Threads, progress_bar};
use super::fail;
use crate::files::diagram;
use crate::files::shot::{Detail, ShotText, ShotTexts, answer};
use crate::physics::Simulator;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Input for one job: a millisecond or so of work, which dwarfs the cost of handing it over.
const JOB_BYTES: usize = 1 << 16;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// One shot, or many, one a line; `-` is standard input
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

/// Consecutive shots.
struct Job {
    /// The first one's number in the input, from 1.
    first: usize,
    texts: Vec<ShotText>,
}

#[derive(Default)]
struct Done {
    last: usize,
    input_bytes: usize,
    output: Vec<u8>,
    refusals: Vec<String>,
}

pub(super) fn run(arguments: &Arguments) -> ExitCode {
    match simulate(arguments) {
        Ok(status) => status,
        // The reader has seen enough, as with `| head`.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => fail(error),
    }
}

fn simulate(arguments: &Arguments) -> io::Result<ExitCode> {
    let unreadable = |error: io::Error| {
        io::Error::other(format!("cannot read {}: {error}", arguments.file.display()))
    };
    let (input, length): (Box<dyn Read + Send>, _) = if arguments.file.as_os_str() == "-" {
        (Box::new(io::stdin()), None)
    } else {
        let file = File::open(&arguments.file).map_err(unreadable)?;
        let length = file
            .metadata()
            .ok()
            .filter(|it| it.is_file())
            .map(|it| it.len());
        (Box::new(file), length)
    };
    let detail = Detail {
        events: !arguments.summary,
        sample: arguments.sample,
    };
    // A sampled result is a thousand times its shot's size, so those go one at a time.
    let job_bytes = if detail.sample.is_some() {
        1
    } else {
        JOB_BYTES
    };
    let mut texts = ShotTexts::new(input);
    let mut count = 0;
    let jobs = std::iter::from_fn(|| {
        next_job(&mut texts, &mut count, job_bytes)
            .map_err(unreadable)
            .transpose()
    });

    let progress = progress_bar(length);
    let shares_screen = io::stdout().is_terminal();
    let mut status = ExitCode::SUCCESS;
    arguments.threads.run_in_order(
        jobs,
        |job| {
            let job = job?;
            if let Some(path) = arguments.svg.as_ref().filter(|_| job.first == 1) {
                write_diagram(&job.texts[0], path, &arguments.file)?;
            }
            io::Result::Ok(play(&job, detail))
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
                status = progress.suspend(|| fail(refusal));
            }
            progress.inc(done.input_bytes as u64);
            progress.set_message(format!("{} shots", done.last));
            Ok(())
        },
    )?;
    drop(progress);
    Ok(if count == 0 {
        fail("the input has no shots")
    } else {
        status
    })
}

/// Takes what has arrived, so that a program that sends one shot and waits gets its answer.
fn next_job(
    texts: &mut ShotTexts<impl Read>,
    count: &mut usize,
    most_bytes: usize,
) -> io::Result<Option<Job>> {
    let mut job = Job {
        first: *count + 1,
        texts: Vec::new(),
    };
    let mut bytes = 0;
    while let Some(text) = texts.next_text()? {
        bytes += text.bytes.len();
        job.texts.push(text);
        if bytes >= most_bytes || texts.is_drained() {
            break;
        }
    }
    *count += job.texts.len();
    Ok((bytes > 0).then_some(job))
}

/// A shot that is refused has no picture; its result says why.
fn write_diagram(text: &ShotText, path: &Path, input: &Path) -> io::Result<()> {
    let unwritable = |cause| io::Error::other(format!("cannot write {}: {cause}", path.display()));
    if (path.canonicalize().ok()).is_some_and(|path| Some(path) == input.canonicalize().ok()) {
        return Err(unwritable("it is the input".to_owned()));
    }
    match text.parse().and_then(|shot| diagram::draw(&shot)) {
        Ok(svg) => std::fs::write(path, svg).map_err(|error| unwritable(error.to_string())),
        Err(_) => Ok(()),
    }
}

fn play(job: &Job, detail: Detail) -> Done {
    let mut done = Done::default();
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
    }
    done
}
