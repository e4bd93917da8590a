//! Running a stream of jobs on all cores, in order and in bounded memory.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::io;
use std::num::NonZero;
use std::sync::mpsc::sync_channel;

/// Jobs that may wait or run at once for each thread: enough to ride out an uneven one.
const JOBS_PER_THREAD: usize = 4;

#[derive(clap::Args, Clone, Copy)]
pub(super) struct Threads {
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl Threads {
    fn count(self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        self.threads.map_or_else(cores, usize::from)
    }

    pub(super) fn pool(self) -> io::Result<rayon::ThreadPool> {
        let builder = rayon::ThreadPoolBuilder::new().num_threads(self.count());
        builder.build().map_err(io::Error::other)
    }

    /// Gives each job's result to `finish` in the jobs' order, and stops at its first error.
    pub(super) fn run_in_order<Job: Send, Done: Send>(
        self,
        mut jobs: impl Iterator<Item = Job> + Send,
        work: impl Fn(Job) -> Done + Sync,
        mut finish: impl FnMut(Done) -> io::Result<()> + Send,
    ) -> io::Result<()> {
        let threads = self.count();
        if threads == 1 {
            return jobs.try_for_each(|job| finish(work(job)));
        }
        let pool = self.pool()?;
        let (queue, in_order) =
            sync_channel::<std::sync::mpsc::Receiver<Done>>(threads * JOBS_PER_THREAD);
        let work = &work;
        std::thread::scope(|threads| {
            let finisher = threads.spawn(move || {
                let mut results = in_order.into_iter();
                results.try_for_each(|result| finish(result.recv().map_err(io::Error::other)?))
            });
            pool.in_place_scope_fifo(move |workers| {
                for job in jobs {
                    let (deliver, result) = sync_channel(1);
                    if queue.send(result).is_err() {
                        break;
                    }
                    // Nobody takes delivery once `finish` has failed.
                    workers.spawn_fifo(move |_| drop(deliver.send(work(job))));
                }
            });
            finisher
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }
}

/// Drawn only where standard error is a terminal. The message goes beside it.
pub(super) fn progress_bar(total: Option<u64>) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => (
            ProgressBar::new(total),
            "{wide_bar} {percent:>3}%  {msg}, {eta} left",
        ),
        None => (ProgressBar::no_length(), "{spinner} {msg}, {elapsed}"),
    };
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}
