//! `gloam-forge autoplay`: bots play whole runs with no window, as fast as they can.

mod logbook;
mod options;
mod playthrough;
mod report;

use std::process::ExitCode;
use std::sync::Mutex;

use anyhow::Result;
use gloam_sim::{ClassKind, Setup};
use indicatif::{ProgressBar, ProgressFinish};
pub use options::Options;
use playthrough::Playthrough;

use crate::{BAD_INPUT, CHECK_FAILED, Source};

pub fn run(source: &Source, options: &Options) -> Result<ExitCode> {
    let (setup, classes) = match options.plan(source) {
        Ok(plan) => plan,
        Err(cause) => {
            eprintln!("error: {cause}");
            if options.json {
                print_refusal(&cause.to_string());
            }
            return Ok(ExitCode::from(BAD_INPUT));
        }
    };
    let runs = play_all(&setup, &classes, options);
    let failures: Vec<_> = runs.iter().filter_map(|run| run.failure.as_deref()).collect();
    failures.iter().for_each(|failure| eprintln!("failed: {failure}"));
    if options.json {
        println!("{}", report::json(&runs, failures.first().copied()));
    } else {
        print!("{}", report::text(&runs, options.by_floor));
    }
    Ok(if failures.is_empty() { ExitCode::SUCCESS } else { ExitCode::from(CHECK_FAILED) })
}

/// The JSON report of a command that played nothing, because it was refused.
pub fn print_refusal(cause: &str) {
    println!("{}", report::json(&[], Some(cause)));
}

/// Plays every seed, on as many threads as were asked for, and gives the runs in order.
fn play_all(setup: &Setup, classes: &[ClassKind], options: &Options) -> Vec<Playthrough> {
    let count = options.seeds().count();
    let bar = ProgressBar::new(count as u64).with_finish(ProgressFinish::AndClear);
    let (seeds, runs) = (Mutex::new(options.seeds()), Mutex::new(Vec::new()));
    let next_seed = || seeds.lock().expect("no run panicked").next();
    std::thread::scope(|scope| {
        for _ in 0..options.jobs().min(count) {
            scope.spawn(|| {
                while let Some(seed) = next_seed() {
                    let mut setup = setup.clone();
                    setup.options.seed = seed;
                    let run = Playthrough::play(setup, classes, options);
                    runs.lock().expect("no run panicked").push(run);
                    bar.inc(1);
                }
            });
        }
    });
    let mut runs = runs.into_inner().expect("no run panicked");
    runs.sort_by_key(|run| run.seed);
    runs
}
