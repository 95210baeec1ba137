//! What the tools that play many runs share: seeds, checksums and a pool of threads.

use std::num::NonZero;
use std::ops::RangeInclusive;
use std::sync::Mutex;

use gloam_sim::State;
use indicatif::{ProgressBar, ProgressFinish};

/// At a few seconds each, this many take most of a day.
const MOST_SEEDS: u64 = 10_000;

/// Reads `A..B`, with B excluded.
pub fn seeds(text: &str) -> Result<RangeInclusive<u64>, String> {
    let ends: Option<(u64, u64)> =
        text.split_once("..").and_then(|(a, b)| Some((a.parse().ok()?, b.parse().ok()?)));
    match ends {
        Some((first, end)) if first < end && end - first <= MOST_SEEDS => Ok(first..=end - 1),
        _ => Err(format!("write A..B with A below B, as in 0..20, for at most {MOST_SEEDS} seeds")),
    }
}

/// The checksum that a match would give a state.
pub fn checksum(state: &State) -> u64 {
    let mut bytes = Vec::new();
    state.save(&mut bytes);
    twox_hash::XxHash3_64::oneshot(&bytes)
}

/// Does each task, on so many threads or one for each core, and gives the results in order.
pub fn each<Task: Sync, Done: Send>(
    tasks: &[Task],
    jobs: Option<NonZero<u8>>,
    work: impl Fn(&Task) -> Done + Sync,
) -> Vec<Done> {
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let threads = jobs.map_or_else(cores, |jobs| jobs.get().into()).min(tasks.len());
    let bar = ProgressBar::new(tasks.len() as u64).with_finish(ProgressFinish::AndClear);
    let (waiting, done) = (Mutex::new(tasks.iter().enumerate()), Mutex::new(Vec::new()));
    let next = || waiting.lock().expect("no task panicked").next();
    std::thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                while let Some((at, task)) = next() {
                    let result = work(task);
                    done.lock().expect("no task panicked").push((at, result));
                    bar.inc(1);
                }
            });
        }
    });
    let mut done = done.into_inner().expect("no task panicked");
    done.sort_by_key(|&(at, _)| at);
    done.into_iter().map(|(_, result)| result).collect()
}
