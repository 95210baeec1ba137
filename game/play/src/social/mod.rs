//! What the player's friends and accounts hear of the game: Steam, Discord and achievements.

#[cfg(not(target_family = "wasm"))]
mod discord;
mod options;
mod presence;
pub mod steam;

use std::sync::Arc;

pub use options::{SocialArgs, SteamArgs};
pub use presence::Presence;
use steam::{Invitation, Start, Steam};

use crate::achievements::Achievements;
use crate::options::ContentArgs;
use crate::{Plan, PlayError};

/// The window's ties to the outside, which outlast its matches.
pub struct Social {
    /// Steam, if it is running.
    pub steam: Option<Arc<dyn Steam>>,
    /// The player's achievements, with or without Steam.
    pub achievements: Achievements,
    /// What the player should be told at the start, such as that Steam is not running.
    pub remarks: Vec<String>,
    #[cfg(not(target_family = "wasm"))]
    discord: Option<discord::Discord>,
    /// The invitation that the game was launched for.
    launched_for: Option<Invitation>,
    shown: Option<Presence>,
}

impl Social {
    /// Connects to what is there. `start` is `None` in a build without Steam, and `plan` gives the
    /// data folder. Steam changes the environment, so call this before starting any thread.
    pub fn open(args: &SocialArgs, start: Option<Start>, plan: &Plan) -> Result<Self, PlayError> {
        let mut remarks = Vec::new();
        let is_needed = args.steam.is_needed_for(plan);
        let steam = match args.steam.start(start.filter(|_| !args.no_steam)) {
            Ok(steam) => Some(steam),
            Err(cause) if is_needed => return Err(cause),
            Err(cause) => {
                let is_expected = args.no_steam || start.is_none();
                remarks.extend((!is_expected).then(|| format!("Playing without Steam: {cause}.")));
                None
            }
        };
        let launched_for = args.connect_lobby.as_deref().map(|id| match steam {
            Some(_) => id.parse(),
            None => Err("a Steam invitation cannot be followed without Steam".to_owned()),
        });
        let built_in = match plan.content_folder {
            None => plan.content.clone(),
            Some(_) => ContentArgs::default().load()?,
        };
        let achievements =
            Achievements::open(&built_in, plan.data_folder.as_deref(), steam.clone())?;
        Ok(Self {
            steam,
            achievements,
            remarks,
            #[cfg(not(target_family = "wasm"))]
            discord: args.discord_app_id()?.map(discord::Discord::start),
            launched_for,
            shown: None,
        })
    }

    /// Has a match open or enter its Steam lobby, go by the player's persona and earn achievements.
    pub fn equip(&self, plan: Plan) -> Plan {
        Plan { steam: self.steam.clone(), achievements: Some(self.achievements.clone()), ..plan }
    }

    /// The invitation that the player has accepted last, once, whether it launched the game or not.
    pub fn take_invitation(&mut self, is_busy: bool) -> Option<Invitation> {
        let launched_for = self.launched_for.take();
        self.steam.as_ref().and_then(|steam| steam.take_invitation(is_busy)).or(launched_for)
    }

    /// Tells Steam and Discord what the player is doing, if that has changed.
    pub fn show(&mut self, presence: Presence) {
        if self.shown.as_ref() != Some(&presence) {
            self.steam.iter().for_each(|steam| steam.show(&presence));
            #[cfg(not(target_family = "wasm"))]
            self.discord.iter().for_each(|discord| discord.show(presence.clone()));
            self.shown = Some(presence);
        }
    }
}
