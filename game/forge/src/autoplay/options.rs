//! What `gloam-forge autoplay` is asked to play.

use std::num::NonZero;
use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use clap::value_parser;
use gloam_options::MatchArgs;
use gloam_sim::{ClassKind, SEATS, Setup};

use crate::{Source, batch};

#[derive(clap::Args)]
pub struct Options {
    /// Plays a run for each of these seeds, B excluded
    #[arg(long, value_name = "A..B", value_parser = batch::seeds, conflicts_with = "seed")]
    seeds: Option<RangeInclusive<u64>>,
    /// Each bot's class, in order [default: one of each]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    class: Vec<String>,
    /// Bots in the party [default: one for each --class, or 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=SEATS as i64))]
    players: Option<u8>,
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
    #[command(flatten)]
    game: MatchArgs,
}

impl Options {
    /// The match, but for its seed, and the party's classes.
    pub fn plan(&self, source: &Source) -> Result<(Setup, Vec<ClassKind>)> {
        let content = source.content()?;
        let players = self.players.map_or(self.class.len().clamp(1, SEATS), usize::from);
        let classes = gloam_options::party(&content, &self.class, players, 0)?;
        let options = self.game.options(0, &content)?;
        ensure!(
            options.horde == 0 || self.frames.is_some(),
            "--horde never ends, so it needs --frames"
        );
        let sheet =
            options.sheet.as_deref().map(|text| gloam_content::sheet::parse(text, &content));
        Ok((Setup { sheet: sheet.transpose()?, content, options }, classes))
    }

    pub fn seeds(&self) -> Vec<u64> {
        let seed = self.game.seed.unwrap_or(0);
        self.seeds.clone().unwrap_or(seed..=seed).collect()
    }
}
