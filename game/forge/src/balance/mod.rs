//! `gloam-forge balance`: walks each build down each tier with the rules' own drops, has it fight
//! each floor's monsters in real ticks, and holds the results to target bands.

mod armoury;
mod bands;
mod career;
mod chart;
mod page;
mod ring;
mod survey;
mod tables;

use std::fs;
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use gloam_sim::{ClassKind, Content, TierKind};

use self::armoury::Proof;
use self::career::Reading;
use crate::{CHECK_FAILED, Source, batch};

/// How many misses are printed. The page has them all.
const MISSES_SHOWN: usize = 20;

#[derive(clap::Args)]
pub struct Options {
    /// The folder for floors.csv, weapons.csv and index.html
    #[arg(long, value_name = "PATH", default_value = "balance")]
    out: PathBuf,
    /// Averages a run for each of these seeds, B excluded
    #[arg(long, value_name = "A..B", value_parser = batch::seeds, default_value = "0..2")]
    seeds: RangeInclusive<u64>,
    /// Measures only this seed
    #[arg(long, value_name = "N", conflicts_with = "seeds")]
    seed: Option<u64>,
    /// The tiers to measure, from 1 [default: all]
    #[arg(long, value_name = "N,M", value_delimiter = ',')]
    tier: Vec<u16>,
    /// The classes to measure [default: all]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    class: Vec<String>,
    /// Runs measured at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<u8>>,
}

/// All that was measured.
struct Study {
    content: Content,
    tiers: Vec<TierKind>,
    classes: Vec<ClassKind>,
    seeds: RangeInclusive<u64>,
    /// One for each tier, seed, floor and class.
    readings: Vec<Reading>,
    weapons: Vec<Proof>,
}

pub fn run(source: &Source, options: &Options) -> Result<ExitCode> {
    let content = source.content()?;
    let (tiers, classes) =
        (options.tiers(&content)?, gloam_options::classes(&content, &options.class)?);
    let out = &options.out;
    fs::create_dir_all(out).map_err(|cause| anyhow!("cannot make {}: {cause}", out.display()))?;
    let study = Study::of(content, once_each(tiers), once_each(classes), options);
    let misses = bands::misses(&study);
    for (name, text) in [
        ("floors.csv", tables::floors(&study)),
        ("weapons.csv", tables::weapons(&study)),
        ("index.html", page::page(&study, &misses)),
    ] {
        let path = out.join(name);
        fs::write(&path, text)
            .map_err(|cause| anyhow!("cannot write {}: {cause}", path.display()))?;
    }
    print!("{}", tables::summary(&study));
    println!("\nThe curves are in {}.", out.join("index.html").display());
    misses.iter().take(MISSES_SHOWN).for_each(|miss| eprintln!("failed: {miss}"));
    if misses.len() > MISSES_SHOWN {
        eprintln!("and {} more", misses.len() - MISSES_SHOWN);
    }
    Ok(if misses.is_empty() { ExitCode::SUCCESS } else { ExitCode::from(CHECK_FAILED) })
}

impl Options {
    fn tiers(&self, content: &Content) -> Result<Vec<TierKind>> {
        let all: Vec<_> = (1..=content.tiers.len() as u16).collect();
        let numbers = if self.tier.is_empty() { &all } else { &self.tier };
        numbers.iter().map(|&number| Ok(gloam_options::tier(content, number)?)).collect()
    }
}

impl Study {
    fn of(
        content: Content,
        tiers: Vec<TierKind>,
        classes: Vec<ClassKind>,
        options: &Options,
    ) -> Self {
        let seeds = options.seed.map_or(options.seeds.clone(), |seed| seed..=seed);
        let runs: Vec<_> =
            tiers.iter().flat_map(|&tier| seeds.clone().map(move |seed| (tier, seed))).collect();
        let walk = |&(tier, seed): &_| career::walk(&content, tier, seed, &classes);
        let readings = batch::each(&runs, options.jobs, walk).concat();
        Self { weapons: armoury::prove_all(&content), content, tiers, classes, seeds, readings }
    }

    /// The readings of a tier on some floors, for one class or for all.
    fn select(
        &self,
        tier: TierKind,
        floors: RangeInclusive<u16>,
        class: Option<ClassKind>,
    ) -> Vec<&Reading> {
        let is_wanted = |it: &&Reading| {
            it.tier == tier && floors.contains(&it.floor) && class.is_none_or(|one| it.class == one)
        };
        self.readings.iter().filter(is_wanted).collect()
    }
}

fn once_each<Kind: Ord>(mut kinds: Vec<Kind>) -> Vec<Kind> {
    kinds.sort();
    kinds.dedup();
    kinds
}
