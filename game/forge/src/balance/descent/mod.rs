//! Descent's lab: walks each build down each tier with the rules' own drops, has it fight each
//! floor's monsters in real ticks, and holds the results to target bands.

mod armoury;
mod bands;
mod career;
mod page;
mod ring;
mod survey;
mod tables;

use std::ops::RangeInclusive;

use anyhow::Result;
use gloam_sim::{ClassKind, Content, TierKind};

use self::armoury::Proof;
use self::career::Reading;
use super::{Findings, Options, chosen, once_each};
use crate::batch;

const USUAL_SEEDS: RangeInclusive<u64> = 0..=1;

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

pub fn measure(content: Content, options: &Options) -> Result<Findings> {
    let numbers = chosen(&options.tier, 1..=content.tiers.len() as u16).into_iter();
    let tiers = numbers.map(|it| gloam_options::tier(&content, it)).collect::<Result<_, _>>()?;
    let classes = once_each(gloam_options::classes(&content, &options.class)?);
    options.make_folder()?;
    let study = Study::of(content, tiers, classes, options);
    let misses = bands::misses(&study);
    let files =
        vec![("floors.csv", tables::floors(&study)), ("weapons.csv", tables::weapons(&study))];
    Ok(Findings {
        summary: tables::summary(&study),
        page: page::page(&study, &misses),
        files,
        misses,
        json: None,
    })
}

impl Study {
    fn of(
        content: Content,
        tiers: Vec<TierKind>,
        classes: Vec<ClassKind>,
        options: &Options,
    ) -> Self {
        let seeds = options.seeds(USUAL_SEEDS);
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
