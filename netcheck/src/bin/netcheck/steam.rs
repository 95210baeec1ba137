//! What `host` and `join` do on Steam.

use std::sync::Arc;

use clap::Args;
use gloam_play::social::SteamArgs;
use gloam_play::social::steam::{FriendId, Lobby, LobbyId, Start, Steam};
use gloam_play::{Plan, PlayError};
use netcheck::wire::ADDRESS_LINE;

#[cfg(feature = "steam")]
const START: Option<Start> = Some(gloam_steam::start);
#[cfg(not(feature = "steam"))]
const START: Option<Start> = None;

#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct SteamOptions {
    #[command(flatten)]
    steam: SteamArgs,
    /// Invites the Steam friend of this name, once the lobby is open. It repeats
    #[arg(long, value_name = "NAME")]
    invite: Vec<String>,
}

/// Gives out the lobby's address, and sends the invitations.
pub struct Herald {
    pub steam: Arc<dyn Steam>,
    uninvited: Vec<FriendId>,
    announced: Option<LobbyId>,
}

impl SteamOptions {
    /// Connects to Steam, if these options or the plan ask for it.
    pub fn start(&self, plan: &Plan) -> Result<Option<Herald>, PlayError> {
        if !self.steam.is_needed_for(plan) && self.invite.is_empty() {
            return Ok(None);
        }
        let steam = self.steam.start(START)?;
        let friends = steam.friends();
        let find =
            |name: &String| match &friends.iter().filter(|it| it.name == *name).collect::<Vec<_>>()
                [..]
            {
                [friend] => Ok(friend.id),
                found => Err(PlayError(format!("{} Steam friends are called {name}", found.len()))),
            };
        let uninvited = self.invite.iter().map(find).collect::<Result<_, _>>()?;
        Ok(Some(Herald { steam, uninvited, announced: None }))
    }
}

impl Herald {
    /// The lines to print, when there is a new lobby.
    pub fn news(&mut self) -> Vec<String> {
        let Lobby::Open(lobby) = self.steam.lobby() else { return Vec::new() };
        let is_new = self.announced.replace(lobby) != Some(lobby);
        let address = is_new.then(|| format!("{ADDRESS_LINE}{lobby}"));
        let failures = self.uninvited.drain(..).filter_map(|it| self.steam.invite(it).err());
        address.into_iter().chain(failures.map(|it| format!("cannot invite: {it}"))).collect()
    }
}
