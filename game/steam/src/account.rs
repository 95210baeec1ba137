//! The player's account: friends, invitations, presence and achievements.

use std::sync::Arc;

use gloam_play::social::Presence;
use gloam_play::social::steam::{Doing, Friend, FriendId, Invitation, Lobby, LobbyId, Steam};
use rollback::limits::NAME_CHARS;
use rollback::printable;
use rollback::transport::Transport;
use steamworks::{Client, FriendFlags, FriendState, sys};

use crate::desk::SharedDesk;
use crate::lobby::raw;
use crate::messages::Messages;
use crate::steward::Steward;
use crate::transport::SteamTransport;

pub struct Account {
    client: Client,
    app_id: u32,
    desk: SharedDesk,
    steward: Arc<Steward>,
}

impl Account {
    pub fn new(client: Client, app_id: u32) -> Self {
        let desk = SharedDesk::default();
        let steward = Arc::new(Steward::start(client.clone(), desk.clone()));
        Self { client, app_id, desk, steward }
    }

    fn open_lobby(&self) -> Result<LobbyId, String> {
        match self.lobby() {
            Lobby::Open(lobby) => Ok(lobby),
            Lobby::Pending => Err("Steam has not opened the lobby yet".to_owned()),
            Lobby::None => Err("this match has no Steam lobby".to_owned()),
        }
    }

    fn describe(&self, friend: &steamworks::Friend) -> Friend {
        let game = friend.game_played().filter(|game| game.game.app_id().0 == self.app_id);
        let is_here =
            self.desk.lock().room.as_ref().is_some_and(|room| room.members.contains(&friend.id()));
        Friend {
            doing: match friend.state() {
                _ if is_here => Doing::Here,
                FriendState::Offline | FriendState::Invisible => Doing::Offline,
                _ if game.is_some() => Doing::Playing,
                FriendState::Busy | FriendState::Away | FriendState::Snooze => Doing::Away,
                _ => Doing::Online,
            },
            name: printable(&friend.name(), NAME_CHARS),
            id: FriendId(friend.id().raw()),
            lobby: game.and_then(|game| LobbyId::new(game.lobby.raw())),
        }
    }
}

impl Steam for Account {
    fn app_id(&self) -> u32 {
        self.app_id
    }

    fn persona(&self) -> String {
        printable(&self.client.friends().name(), NAME_CHARS)
    }

    fn friends(&self) -> Vec<Friend> {
        let listed = self.client.friends().get_friends(FriendFlags::IMMEDIATE);
        let mut friends: Vec<_> = listed.iter().map(|friend| self.describe(friend)).collect();
        friends.sort_by_cached_key(|friend| (friend.doing, friend.name.to_lowercase(), friend.id));
        friends
    }

    fn transport(&self, lobby: Option<LobbyId>) -> Box<dyn Transport> {
        let ticket = self.desk.lock().open(lobby);
        let (messages, desk) = (Messages::new(&self.client), self.desk.clone());
        Box::new(SteamTransport::new(messages, desk, ticket, self.steward.clone()))
    }

    fn lobby(&self) -> Lobby {
        self.desk.lock().lobby()
    }

    #[expect(unsafe_code, reason = "`steamworks` does not wrap this call")]
    fn invite(&self, friend: FriendId) -> Result<(), String> {
        let lobby = self.open_lobby()?.number();
        // SAFETY: `self.client` keeps the API initialised, and so the interface valid. The other
        // arguments are plain numbers.
        let is_sent = unsafe {
            let matchmaking = sys::SteamAPI_SteamMatchmaking_v009();
            sys::SteamAPI_ISteamMatchmaking_InviteUserToLobby(matchmaking, lobby, friend.0)
        };
        is_sent.then_some(()).ok_or_else(|| "Steam is offline".to_owned())
    }

    fn open_overlay(&self) -> Result<(), String> {
        let lobby = self.open_lobby()?;
        if !self.client.utils().is_overlay_enabled() {
            return Err("Steam's overlay is not available; pick a friend from the list".to_owned());
        }
        self.client.friends().activate_invite_dialog(raw(lobby));
        Ok(())
    }

    fn take_invitation(&self, is_busy: bool) -> Option<Invitation> {
        let accepted = self.desk.lock().accepted.take_if(|it| !is_busy || it.is_vetted());
        accepted.map(|accepted| accepted.outcome(is_busy))
    }

    fn show(&self, presence: &Presence) {
        let friends = self.client.friends();
        friends.set_rich_presence("status", Some(&presence.doing));
        // The application's one localisation token shows the status as it is.
        friends.set_rich_presence("steam_display", Some("#Status"));
    }

    fn has_unlocked(&self, achievement: &str) -> bool {
        self.client.user_stats().achievement(achievement).get() == Ok(true)
    }

    fn unlock(&self, achievement: &str) {
        let stats = self.client.user_stats();
        // What fails here is offered again at the next start.
        _ = stats.achievement(achievement).set().and_then(|()| stats.store_stats());
    }
}
