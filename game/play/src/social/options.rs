//! The options for Steam and Discord, and the files beside a packaged game that stand in for them.

use std::env;
use std::num::NonZero;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use clap::Args;

use super::steam::{Start, Steam, TEST_APP_ID};
use crate::files::read_text;
use crate::{Destination, Part, Plan, PlayError};

/// More than any id takes, in any encoding and with blank lines around it.
const ID_FILE_BYTES: u64 = 1_024;

/// Whether and how Steam is used.
#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Steam", about = None, long_about = None)]
pub struct SteamArgs {
    /// Needs Steam to be running. A host then opens a friends-only lobby beside its room
    #[arg(long, global = true)]
    pub steam: bool,
    /// Steam's id for the game [default: the one that Steam launched, or steam_appid.txt beside the program, or 480]
    #[arg(long, global = true, value_name = "N")]
    pub steam_app_id: Option<NonZero<u32>>,
}

/// What the window takes besides.
#[derive(Args, Clone, Debug, Default)]
#[command(about = None, long_about = None)]
pub struct SocialArgs {
    /// The options that `netcheck` has too.
    #[command(flatten)]
    pub steam: SteamArgs,
    /// Leaves Steam alone even if it is running
    #[arg(long, global = true, conflicts_with = "steam")]
    pub no_steam: bool,
    /// Shows what you are playing on Discord [default: discord_appid.txt beside the program, or off]
    #[arg(long, global = true, value_name = "N")]
    pub discord_app_id: Option<NonZero<u64>>,
    /// What Steam passes as `+connect_lobby`. It is checked later, so that the window can say why not
    #[arg(long, hide = true, num_args = 0..=1, default_missing_value = "", allow_negative_numbers = true)]
    pub connect_lobby: Option<String>,
}

impl SteamArgs {
    /// Whether these options or a plan cannot do without Steam.
    pub fn is_needed_for(&self, plan: &Plan) -> bool {
        self.steam || matches!(plan.part, Part::Join(Destination { lobby: Some(_), .. }))
    }

    /// Connects to Steam. `start` is `None` in a build without it.
    pub fn start(&self, start: Option<Start>) -> Result<Arc<dyn Steam>, PlayError> {
        let unsupported = "Steam is turned off, or this build lacks the `steam` feature";
        start.ok_or_else(|| PlayError(unsupported.to_owned()))?(self.app_id()?).map_err(PlayError)
    }

    fn app_id(&self) -> Result<u32, PlayError> {
        let launched_as = || env::var("SteamAppId").ok()?.parse().ok();
        let id = match self.steam_app_id.or_else(launched_as) {
            None => id_beside_program("steam_appid.txt")?,
            given => given,
        };
        Ok(id.map_or(TEST_APP_ID, NonZero::get))
    }
}

#[cfg(not(target_family = "wasm"))]
impl SocialArgs {
    pub(super) fn discord_app_id(&self) -> Result<Option<u64>, PlayError> {
        let id = match self.discord_app_id {
            None => id_beside_program("discord_appid.txt")?,
            given => given,
        };
        Ok(id.map(NonZero::get))
    }
}

fn id_beside_program<Id: FromStr>(name: &str) -> Result<Option<Id>, PlayError> {
    env::current_exe().map_or(Ok(None), |program| id_in(&program.with_file_name(name)))
}

fn id_in<Id: FromStr>(path: &Path) -> Result<Option<Id>, PlayError> {
    let text = read_text(path, ID_FILE_BYTES)
        .map_err(|cause| PlayError(format!("cannot read {}: {cause}", path.display())))?;
    text.map(|text| text.trim().parse()).transpose().map_err(|_| {
        PlayError(format!("{} must hold an application's id and nothing else", path.display()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_file_reads_the_same_from_any_editor_and_a_wrong_one_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("steam_appid.txt");
        let read = |bytes: &[u8]| {
            std::fs::write(&path, bytes).unwrap();
            id_in::<NonZero<u32>>(&path).map(|id| id.map(NonZero::get))
        };
        assert_eq!(id_in::<u32>(&path).unwrap(), None);
        for bytes in
            [&b"480"[..], b"\xef\xbb\xbf480\r\n\r\n", b"\xff\xfe4\x008\x000\x00\r\x00\n\x00"]
        {
            assert_eq!(read(bytes).unwrap(), Some(480));
        }
        for bytes in [&b""[..], b"0", b"Spacewar"] {
            assert!(read(bytes).unwrap_err().0.contains("steam_appid.txt must hold"));
        }
    }
}
