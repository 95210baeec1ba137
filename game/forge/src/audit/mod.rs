//! `gloam-forge audit`: furnishes floors in every theme, and judges what came out.

mod census;
mod failures;
mod report;

use std::process::ExitCode;

use anyhow::Result;

use self::census::Census;
use crate::{CHECK_FAILED, Source, print_failures};

const LEAST_FLOORS: u16 = 30;
const MOST_FLOORS: u16 = 10_000;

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
    sorts.iter().for_each(|failures| print_failures(failures));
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
