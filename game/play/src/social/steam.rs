//! Steam, as the game sees it. `gloam-steam` implements this, and only it links Valve's library.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::Arc;

use rollback::transport::Transport;

use super::Presence;

/// Valve's test application, which every account owns. Steam cannot launch Gloam under it.
pub const TEST_APP_ID: u32 = 480;
/// What Steam puts before a lobby's id on the command line, and in an invitation.
pub const CONNECT_LOBBY: &str = "+connect_lobby";

/// Connects to the Steam client as an application, or says why it cannot.
pub type Start = fn(app_id: u32) -> Result<Arc<dyn Steam>, String>;

/// A running Steam client, with someone logged in. No method waits for the network.
pub trait Steam: Send + Sync {
    /// The application that Steam takes the game for.
    fn app_id(&self) -> u32;

    /// The player's name, safe to show.
    fn persona(&self) -> String;

    /// The player's friends, those most likely to come first.
    fn friends(&self) -> Vec<Friend>;

    /// Enters a lobby, or with `None` opens a friends-only one, and leaves any other. The transport
    /// reaches that lobby's members, and dropping it leaves the lobby.
    fn transport(&self, lobby: Option<LobbyId>) -> Box<dyn Transport>;

    /// How the lobby of the latest transport stands.
    fn lobby(&self) -> Lobby;

    /// Invites a friend to the lobby, or says why it cannot.
    fn invite(&self, friend: FriendId) -> Result<(), String>;

    /// Opens the overlay's own list of friends to invite, or says why it cannot.
    fn open_overlay(&self) -> Result<(), String>;

    /// The invitation that the player has accepted last, once. One to this very lobby is ignored.
    /// If following it would cost the player a match, it comes only once Steam has been asked
    /// whether its lobby is still there.
    fn take_invitation(&self, is_busy: bool) -> Option<Invitation>;

    /// Tells friends what the player is doing.
    fn show(&self, presence: &Presence);

    /// Whether the player's account has an achievement.
    fn has_unlocked(&self, achievement: &str) -> bool;

    /// Gives it an achievement. One that the application does not define is ignored.
    fn unlock(&self, achievement: &str);
}

/// Where an accepted invitation leads, or why it leads nowhere.
pub type Invitation = Result<LobbyId, String>;

/// This machine's place in a Steam lobby.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Lobby {
    /// It wants none.
    #[default]
    None,
    /// It is waiting for Steam's answer, or will ask again shortly.
    Pending,
    /// It is a member, and friends can be invited.
    Open(LobbyId),
}

/// A Steam lobby. It is written `steam:NUMBER`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LobbyId(u64);

/// A Steam account.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FriendId(pub u64);

/// Someone on the player's friends list.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Friend {
    /// What they are doing.
    pub doing: Doing,
    /// Their name, safe to show.
    pub name: String,
    /// Their account.
    pub id: FriendId,
    /// The lobby that they are in, if they are playing this game.
    pub lobby: Option<LobbyId>,
}

/// What a friend is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doing {
    /// They are running this game.
    Playing,
    /// They are at their computer.
    Online,
    /// They are away or busy.
    Away,
    /// They are offline.
    Offline,
    /// They are in this lobby already.
    Here,
}

impl LobbyId {
    /// What an address starts with if it names a lobby.
    pub const SCHEME: &str = "steam:";

    /// A lobby from its number, if that is a lobby's. Accounts and servers have numbers too.
    pub fn new(number: u64) -> Option<Self> {
        const CHAT_ROOM: u64 = 8;
        (number >> 52 & 0xf == CHAT_ROOM).then_some(Self(number))
    }

    /// Its number.
    pub fn number(self) -> u64 {
        self.0
    }
}

impl FromStr for LobbyId {
    type Err = String;

    /// Reads the number, bare or after `steam:` or `+connect_lobby`.
    fn from_str(text: &str) -> Result<Self, String> {
        let number = text.trim().trim_start_matches(Self::SCHEME).trim_start_matches(CONNECT_LOBBY);
        number.trim().parse().ok().and_then(Self::new).ok_or_else(|| {
            format!("`{}` is not the id of a Steam lobby", rollback::printable(number.trim(), 40))
        })
    }
}

impl Display for LobbyId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", Self::SCHEME, self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lobby_is_read_in_each_form_that_steam_gives_it_and_nothing_else_is() {
        let lobby = LobbyId(109_775_241_000_000_001);
        for text in ["109775241000000001", "+connect_lobby 109775241000000001", &lobby.to_string()]
        {
            assert_eq!(text.parse(), Ok(lobby));
        }
        let account = "76561197960265729";
        for text in ["", "0", "-1", "banana", account, "1097752410000000010000"] {
            assert_eq!(
                text.parse::<LobbyId>(),
                Err(format!("`{text}` is not the id of a Steam lobby"))
            );
        }
    }
}
