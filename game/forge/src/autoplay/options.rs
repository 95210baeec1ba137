//! What `gloam-forge autoplay` is asked to play.

use std::num::NonZero;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use gloam_sim::{ClassKind, Content, LAST_FLOOR, Layout, MatchOptions, SEATS, Setup, TierKind};

use crate::Source;

/// At a few seconds each, this many take most of a day.
const MOST_SEEDS: u64 = 10_000;

#[derive(clap::Args)]
pub struct Options {
    /// Decides every dungeon
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Plays a run for each of these seeds, B excluded
    #[arg(long, value_name = "A..B", value_parser = seeds, conflicts_with = "seed")]
    seeds: Option<RangeInclusive<u64>>,
    /// Each bot's class, in order [default: one of each]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    class: Vec<String>,
    /// Bots in the party [default: one for each --class, or 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=SEATS as i64))]
    players: Option<u8>,
    /// How hard the run is, from 1
    #[arg(long, value_name = "N", default_value_t = 1)]
    tier: u16,
    /// The floor to start on. The town is 0
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(0..=i64::from(LAST_FLOOR)))]
    floor: u16,
    /// How every floor is laid out [default: chosen for each by the seed]
    #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(Layout::ALL.map(Layout::id)).try_map(|id| Layout::from_id(&id).ok_or("unknown")))]
    layout: Option<Layout>,
    /// Plays the floors of this dungeon sheet, and generated ones below them
    #[arg(long, value_name = "SHEET")]
    dungeon: Option<PathBuf>,
    /// Heroes lose no health
    #[arg(long)]
    god: bool,
    /// A run is lost at this many wipes
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u32).range(1..=1_000))]
    pub wipes: u32,
    /// Stops each run at this frame, if it has not ended
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub frames: Option<u32>,
    /// How many frames late the bots' inputs arrive, as they would online
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(0..=12))]
    pub input_delay: u8,
    /// Runs played at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<u8>>,
    /// Adds a table of how long each floor took, and what hurt the party there
    #[arg(long)]
    pub by_floor: bool,
    /// Prints each change of a bot's intent, on stderr
    #[arg(long, conflicts_with = "seeds")]
    pub trace: bool,
    /// Prints the report as one JSON object
    #[arg(long)]
    pub json: bool,
}

impl Options {
    /// The match, but for its seed, and the party's classes.
    pub fn plan(&self, source: &Source) -> Result<(Setup, Vec<ClassKind>)> {
        let content = source.content()?;
        let (classes, tiers) = (self.classes(&content)?, content.tiers.len());
        ensure!((1..=tiers).contains(&usize::from(self.tier)), "--tier must be from 1 to {tiers}");
        let text = self.dungeon.as_deref().map(|path| gloam_content::sheet::load(path, &content));
        let options = MatchOptions {
            first_floor: self.floor,
            tier: TierKind(self.tier - 1),
            layout: self.layout,
            sheet: text.transpose()?,
            god: self.god,
            ..MatchOptions::default()
        };
        let sheet =
            options.sheet.as_deref().map(|text| gloam_content::sheet::parse(text, &content));
        Ok((Setup { sheet: sheet.transpose()?, content, options }, classes))
    }

    pub fn seeds(&self) -> RangeInclusive<u64> {
        self.seeds.clone().unwrap_or(self.seed..=self.seed)
    }

    pub fn jobs(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        self.jobs.map_or_else(cores, |jobs| jobs.get().into())
    }

    fn classes(&self, content: &Content) -> Result<Vec<ClassKind>> {
        let known: Vec<_> = content.classes.iter().map(|class| class.id.as_str()).collect();
        let named: Vec<_> = self.class.iter().map(|name| name.trim()).collect();
        let players = self.players.map_or(named.len().clamp(1, SEATS), usize::from);
        ensure!(
            named.len() <= players,
            "--class names {} classes for {players} players",
            named.len()
        );
        let names = if named.is_empty() { &known } else { &named };
        let find = |name: &&str| {
            let unknown =
                || format!("unknown class {name:?}; the classes are {}", known.join(", "));
            content.find_class(name).with_context(unknown)
        };
        names.iter().cycle().take(players).map(find).collect()
    }
}

fn seeds(text: &str) -> Result<RangeInclusive<u64>, String> {
    let ends: Option<(u64, u64)> =
        text.split_once("..").and_then(|(a, b)| Some((a.parse().ok()?, b.parse().ok()?)));
    match ends {
        Some((first, end)) if first < end && end - first <= MOST_SEEDS => Ok(first..=end - 1),
        _ => Err(format!("write A..B with A below B, as in 0..20, for at most {MOST_SEEDS} seeds")),
    }
}
