//! `gloam-forge audit`: furnishes floors in every theme, and judges what came out.

mod census;
mod failures;
mod report;

use std::process::ExitCode;

use anyhow::Result;

use self::census::Census;
use crate::{CHECK_FAILED, Source};

const LEAST_FLOORS: u16 = 30;
const MOST_FLOORS: u16 = 10_000;
/// How many failures of one sort are printed.
const FAILURES_SHOWN: usize = 20;

#[derive(clap::Args)]
pub struct Options {
    /// The floors to lay in each theme
    #[arg(long, value_name = "N", default_value_t = 2 * LEAST_FLOORS)]
    #[arg(value_parser = clap::value_parser!(u16).range(i64::from(LEAST_FLOORS)..=MOST_FLOORS.into()))]
    floors: u16,
    /// The first floor's seed. Each floor after it takes the next
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn run(source: &Source, options: &Options) -> Result<ExitCode> {
    let (content, recipes) = (source.content()?, source.recipes()?);
    let census = Census::take(&content, options.seed, options.floors);
    print!("{}", report::tables(&census));
    let sorts = failures::all(&census, &content.furniture, &recipes);
    for failures in &sorts {
        for failure in failures.iter().take(FAILURES_SHOWN) {
            eprintln!("failed: {failure}");
        }
        if failures.len() > FAILURES_SHOWN {
            eprintln!("and {} more like those", failures.len() - FAILURES_SHOWN);
        }
    }
    if sorts.iter().any(|failures| !failures.is_empty()) {
        return Ok(ExitCode::from(CHECK_FAILED));
    }
    println!(
        "\nThe audit passed: {} rooms on {} floors of each theme.",
        census.rooms.len(),
        options.floors
    );
    Ok(ExitCode::SUCCESS)
}
