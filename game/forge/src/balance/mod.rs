//! `gloam-forge balance`: a lab for each mode, which measures the content with the rules themselves
//! and holds the results to target bands.

mod arena;
mod chart;
mod descent;
mod odds;
mod page;
mod siege;

use std::fs;
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use gloam_options::{one_of, require_mode};
use gloam_sim::{ClassKind, Mode, Rng};
use serde_json::Value;

use crate::files::{failed_to, write};
use crate::{CHECK_FAILED, Source, batch, print_failures};

/// How late the bots' inputs arrive: about what a good connection adds.
const DELAY_FRAMES: usize = 2;

#[derive(clap::Args)]
pub struct Options {
    /// The game to measure [default: the one that the other options are for, or descent]
    #[arg(long, value_parser = one_of(Mode::ALL, Mode::id))]
    mode: Option<Mode>,
    /// The folder for the CSV files and index.html
    #[arg(long, value_name = "PATH", default_value = "balance")]
    out: PathBuf,
    /// Plays each of these seeds, B excluded [default: 0..2, 0..100 in Siege, 0..90 in Arena]
    #[arg(long, value_name = "A..B", value_parser = batch::seeds)]
    seeds: Option<RangeInclusive<u64>>,
    /// Plays only this seed
    #[arg(long, value_name = "N", conflicts_with = "seeds")]
    seed: Option<u64>,
    /// Descent's tiers to measure, from 1 [default: all]
    #[arg(long, value_name = "N,M", value_delimiter = ',')]
    tier: Vec<u16>,
    /// The classes to measure, or Siege's party [default: all, or a party drawn for each seed]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    class: Vec<String>,
    /// Runs measured at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<u8>>,
    #[command(flatten)]
    siege: siege::SiegeOptions,
}

/// What a lab has to show.
struct Findings {
    summary: String,
    /// What is printed in place of the summary, if it was asked for.
    json: Option<Value>,
    page: String,
    /// The name and the text of each other file.
    files: Vec<(&'static str, String)>,
    /// The figures that are out of band.
    misses: Vec<String>,
}

pub fn run(source: &Source, options: &Options) -> Result<ExitCode> {
    let content = source.content()?;
    let Findings { summary, json, page, files, misses } = match options.mode()? {
        Mode::Siege => siege::measure(content, options)?,
        Mode::Arena => arena::measure(content, options)?,
        Mode::Descent => descent::measure(content, options)?,
    };
    for (name, text) in files.into_iter().chain([("index.html", page)]) {
        write(&options.out.join(name), text)?;
    }
    match json {
        Some(report) => println!("{report}"),
        None => {
            println!("{summary}\nThe report is {}.", options.out.join("index.html").display());
        }
    }
    print_failures(&misses);
    Ok(if misses.is_empty() { ExitCode::SUCCESS } else { ExitCode::from(CHECK_FAILED) })
}

impl Options {
    fn seeds(&self, usual: RangeInclusive<u64>) -> RangeInclusive<u64> {
        self.seed.map(|seed| seed..=seed).or(self.seeds.clone()).unwrap_or(usual)
    }

    fn mode(&self) -> Result<Mode> {
        let for_siege = self.siege.first_given();
        let mode = self.mode.unwrap_or(for_siege.map_or(Mode::Descent, |_| Mode::Siege));
        for_siege.map_or(Ok(()), |option| require_mode(option, Mode::Siege, mode))?;
        self.tier.first().map_or(Ok(()), |_| require_mode("--tier", Mode::Descent, mode))?;
        Ok(mode)
    }

    /// A lab calls it before it measures anything, so that a bad path is found at once.
    fn make_folder(&self) -> Result<()> {
        fs::create_dir_all(&self.out).map_err(failed_to("make", &self.out))
    }
}

/// What an option lists, in order and once each, or the usual ones if it lists nothing.
fn chosen<Kind: Ord + Clone>(listed: &[Kind], usual: impl IntoIterator<Item = Kind>) -> Vec<Kind> {
    once_each(if listed.is_empty() { usual.into_iter().collect() } else { listed.to_vec() })
}

fn once_each<Kind: Ord>(mut kinds: Vec<Kind>) -> Vec<Kind> {
    kinds.sort();
    kinds.dedup();
    kinds
}

/// A class for each of `players`, at random. None comes twice until all have come.
fn drawn(classes: &[ClassKind], players: usize, mut rng: Rng) -> Vec<ClassKind> {
    let mut shuffled = classes.to_vec();
    shuffled.sort_by_cached_key(|_| rng.bits());
    shuffled.into_iter().cycle().take(players).collect()
}
