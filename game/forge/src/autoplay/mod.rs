//! `gloam-forge autoplay`: bots play whole runs with no window, as fast as they can.

mod logbook;
mod options;
mod playthrough;
mod report;

use std::process::ExitCode;

use anyhow::Result;

pub use options::Options;
use playthrough::Playthrough;

use crate::{BAD_INPUT, CHECK_FAILED, Source, batch};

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
    let runs = batch::each(&options.seeds(), options.jobs, |&seed| {
        let mut setup = setup.clone();
        setup.options.seed = seed;
        Playthrough::play(setup, &classes, options)
    });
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
