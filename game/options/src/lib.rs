//! The options that choose a match. The game, the harness and the designer tools all read them, and
//! the tools link no network.

mod rows;

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use gloam_sim::{Content, LAST_FLOOR, Layout, MatchOptions, Mode};
pub use rows::*;

/// Why an option was refused.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct OptionError(pub String);

/// What the host chooses.
#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Match")]
pub struct MatchArgs {
    /// The game to play
    #[arg(long, value_parser = PossibleValuesParser::new(["descent"]).map(|_| Mode::Descent))]
    pub mode: Option<Mode>,
    /// Decides every dungeon [default: random in gloam, 0 elsewhere]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The floor to start on; 0 is the town [default: 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(..=i64::from(LAST_FLOOR)))]
    pub floor: Option<u16>,
    /// The difficulty, from 1 [default: 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    pub tier: Option<u16>,
    /// How every floor is laid out [default: chosen for each by the seed]
    #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(Layout::ALL.map(Layout::id)).try_map(|id| Layout::from_id(&id).ok_or("unknown")))]
    pub layout: Option<Layout>,
    /// Plays the floors of this dungeon sheet, and generated ones below them
    #[arg(long, value_name = "SHEET")]
    pub dungeon: Option<PathBuf>,
    /// Heroes lose no health
    #[arg(long)]
    pub god: bool,
}

impl MatchArgs {
    /// The choices, with `seed` if none was given. A sheet is read, and checked against `content`.
    pub fn options(&self, seed: u64, content: &Content) -> Result<MatchOptions, OptionError> {
        let usual = MatchOptions::default();
        let sheet = self.dungeon.as_deref().map(|path| gloam_content::sheet::load(path, content));
        Ok(MatchOptions {
            tier: tier(content, self.tier.unwrap_or(1))?,
            mode: self.mode.unwrap_or(usual.mode),
            seed: self.seed.unwrap_or(seed),
            first_floor: self.floor.unwrap_or(usual.first_floor),
            layout: self.layout,
            sheet: sheet.transpose().map_err(|cause| OptionError(cause.to_string()))?,
            god: self.god,
            ..usual
        })
    }
}
