//! What `gloam-forge autoplay` is asked to play.

use std::num::NonZero;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use gloam_sim::{ClassKind, Content, LAST_FLOOR, Layout, MatchOptions, SEATS, Setup};

use crate::{Source, batch};

#[derive(clap::Args)]
pub struct Options {
    /// Decides every dungeon
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Plays a run for each of these seeds, B excluded
    #[arg(long, value_name = "A..B", value_parser = batch::seeds, conflicts_with = "seed")]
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
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=1_000))]
    pub wipes: u32,
    /// Stops each run at this frame, if it has not ended
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub frames: Option<u32>,
    /// How many frames late the bots' inputs arrive, as they would online
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(0..=12))]
    pub input_delay: u8,
    /// Runs played at once [default: one for each core]
    #[arg(long, value_name = "N")]
    pub jobs: Option<NonZero<u8>>,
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
        let (classes, tier) = (self.party(&content)?, batch::tier(&content, self.tier)?);
        let text = self.dungeon.as_deref().map(|path| gloam_content::sheet::load(path, &content));
        let options = MatchOptions {
            first_floor: self.floor,
            tier,
            layout: self.layout,
            sheet: text.transpose()?,
            god: self.god,
            ..MatchOptions::default()
        };
        let sheet =
            options.sheet.as_deref().map(|text| gloam_content::sheet::parse(text, &content));
        Ok((Setup { sheet: sheet.transpose()?, content, options }, classes))
    }

    pub fn seeds(&self) -> Vec<u64> {
        self.seeds.clone().unwrap_or(self.seed..=self.seed).collect()
    }

    fn party(&self, content: &Content) -> Result<Vec<ClassKind>> {
        let named = self.class.len();
        let players = self.players.map_or(named.clamp(1, SEATS), usize::from);
        let classes = batch::classes(content, &self.class)?;
        ensure!(named <= players, "--class names {named} classes for {players} players");
        Ok(classes.into_iter().cycle().take(players).collect())
    }
}
