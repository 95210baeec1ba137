//! Accounts, what they are doing, and the things that a person does in Steam's own windows.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use bincode::serialize as reply;

use crate::lobbies::Lobby;
use crate::sessions::Sessions;
use crate::wire::{Id, Persona, Post, Request};

const FIRST_ACCOUNT: Id = 0x0110_0001_0000_0001;
/// Nothing that Steam posts comes within the call that caused it.
const POSTING: Duration = Duration::from_millis(40);
const PRESENCE_KEYS: usize = 30;
const PRESENCE_KEY_BYTES: usize = 64;
const PRESENCE_VALUE_BYTES: usize = 256;

/// All of Steam.
#[derive(Default)]
pub struct World {
    /// Every account.
    pub accounts: BTreeMap<Id, Account>,
    /// Every lobby.
    pub lobbies: BTreeMap<Id, Lobby>,
    /// The achievements that the application defines.
    pub achievements: BTreeSet<String>,
    /// Whether the overlay fails to appear, as it does in a game that Steam did not launch.
    pub has_no_overlay: bool,
    /// Whether every lobby's member list reads as empty.
    pub hides_members: bool,
    /// Whether requests for lobbies go unanswered.
    pub is_unresponsive: bool,
    /// How many lobbies have been made.
    pub lobbies_made: u64,
    /// How many sessions have been closed or refused.
    pub sessions_refused: u64,
    pub(crate) sessions: Sessions,
    launches: u64,
}

/// One person's account.
#[derive(Default)]
pub struct Account {
    /// Its persona name.
    pub name: String,
    /// Whether it is logged out.
    pub is_offline: bool,
    /// Its friends.
    pub friends: BTreeSet<Id>,
    /// Its rich presence.
    pub presence: BTreeMap<String, String>,
    /// Every invitation that it has been sent: by whom, and to which lobby.
    pub invitations: Vec<(Id, Id)>,
    /// The lobbies for which its overlay has shown the invite dialog.
    pub invite_dialogs: Vec<Id>,
    /// Each lobby that it has asked to join, as often as it has.
    pub joins_asked: Vec<Id>,
    /// The achievements that are stored on it.
    pub achievements: BTreeSet<String>,
    unstored: BTreeSet<String>,
    game: Option<Game>,
}

/// A running program.
struct Game {
    launch: u64,
    app_id: u32,
    posts: Vec<(Instant, Post)>,
}

impl World {
    /// Makes an account.
    pub fn sign_up(&mut self, name: &str) -> Id {
        let id = FIRST_ACCOUNT + self.accounts.len() as Id;
        self.accounts.insert(id, Account { name: name.to_owned(), ..Account::default() });
        id
    }

    /// An account, which must exist.
    pub fn account(&mut self, user: Id) -> &mut Account {
        self.accounts.get_mut(&user).expect("the account exists")
    }

    /// Makes two accounts friends.
    pub fn befriend(&mut self, one: Id, other: Id) {
        self.account(one).friends.insert(other);
        self.account(other).friends.insert(one);
    }

    /// Whether an account is running a program.
    pub fn is_playing(&self, user: Id) -> bool {
        self.accounts.get(&user).is_some_and(|account| account.game.is_some())
    }

    /// Clicks the latest invitation. A running game is told. Otherwise this returns the arguments
    /// that Steam would launch it with.
    pub fn accept_invitation(&mut self, user: Id) -> Option<String> {
        let &(friend, lobby) = self.account(user).invitations.last().expect("it has been invited");
        self.post(user, Post::JoinRequested { lobby, friend });
        (!self.is_playing(user)).then(|| format!("+connect_lobby {lobby}"))
    }

    /// Clicks "Join game" on a friend, with the same two outcomes.
    pub fn join_game(&mut self, user: Id, friend: Id) -> Option<String> {
        let connect = self.account(friend).presence.get("connect").cloned();
        let connect = connect.expect("Steam offers to join only a friend with a connect string");
        self.post(user, Post::ConnectRequested { friend, connect: connect.clone() });
        (!self.is_playing(user)).then_some(connect)
    }

    /// Ends every networking session, and loses what was on its way.
    pub fn break_sessions(&mut self) {
        self.sessions.break_all();
    }

    pub(crate) fn post(&mut self, user: Id, post: Post) {
        if let Some(game) = self.accounts.get_mut(&user).and_then(|it| it.game.as_mut()) {
            game.posts.push((Instant::now() + POSTING, post));
        }
    }

    pub(crate) fn launch(&mut self, user: Id, app_id: u32) -> u64 {
        if let Some(earlier) = self.account(user).game.as_ref().map(|game| game.launch) {
            self.quit(user, earlier);
        }
        self.launches += 1;
        self.account(user).game = Some(Game { launch: self.launches, app_id, posts: Vec::new() });
        self.launches
    }

    pub(crate) fn quit(&mut self, user: Id, launch: u64) {
        let account = self.account(user);
        if account.game.take_if(|game| game.launch == launch).is_some() {
            account.presence.clear();
            account.unstored.clear();
            self.sessions.abandon(user);
            for lobby in self.lobbies_of(user) {
                self.leave_lobby(user, lobby);
            }
        }
    }

    pub(crate) fn answer(&mut self, user: Id, request: Request) -> bincode::Result<Vec<u8>> {
        match request {
            Request::TakePosts => reply(&self.take_posts(user)),
            Request::Persona(other) => reply(&self.persona(other)),
            Request::Friends => reply(&Vec::from_iter(&self.account(user).friends)),
            Request::SetPresence { key, value } => reply(&self.set_presence(user, key, value)),
            Request::IsOverlayEnabled => reply(&!self.has_no_overlay),
            Request::OpenInviteDialog(lobby) => {
                let shown = (!self.has_no_overlay).then_some(lobby);
                self.account(user).invite_dialogs.extend(shown);
                reply(&())
            }

            Request::CreateLobby { call, is_friends_only, limit } => {
                self.create_lobby(user, call, Lobby { is_friends_only, limit, ..Lobby::default() });
                reply(&())
            }
            Request::JoinLobby { call, lobby } => {
                self.join_lobby(user, call, lobby);
                reply(&())
            }
            Request::RequestLobbyData(lobby) => {
                if !self.is_unresponsive {
                    let exists = self.lobbies.contains_key(&lobby);
                    self.post(user, Post::Described { lobby, exists });
                }
                reply(&true)
            }
            Request::LeaveLobby(lobby) => {
                self.leave_lobby(user, lobby);
                reply(&())
            }
            Request::Members(lobby) => reply(self.members_seen_by(user, lobby)),
            Request::LobbyData { lobby, key } => reply(self.lobby_data(user, lobby, &key)),
            Request::SetLobbyData { lobby, key, value } => {
                reply(&self.set_lobby_data(user, lobby, key, value))
            }
            Request::Invite { lobby, friend } => reply(&self.invite(user, lobby, friend)),

            Request::Send { to, message, may_restart } => {
                let is_listening = self.is_playing(to);
                let (sent, asks) =
                    self.sessions.send((user, to), message, may_restart, is_listening);
                asks.then(|| self.post(to, Post::SessionRequested(user)));
                reply(&sent)
            }
            Request::Receive { channel, most } => {
                reply(&self.sessions.receive(user, channel, most))
            }
            Request::AcceptSession(other) => reply(&self.sessions.accept(user, other)),
            Request::CloseSession(other) => {
                self.sessions_refused += 1;
                reply(&self.sessions.close(user, other))
            }

            Request::HasAchievement(name) => {
                let Account { achievements, unstored, .. } = &self.accounts[&user];
                let has = achievements.contains(&name) || unstored.contains(&name);
                reply(&self.achievements.contains(&name).then_some(has))
            }
            Request::SetAchievement(name) => {
                let is_defined = self.achievements.contains(&name);
                self.account(user).unstored.extend(is_defined.then_some(name));
                reply(&is_defined)
            }
            Request::StoreStats => {
                let account = self.account(user);
                account.achievements.append(&mut account.unstored);
                reply(&true)
            }
        }
    }

    fn take_posts(&mut self, user: Id) -> Vec<Post> {
        let Some(Game { posts, .. }) = &mut self.account(user).game else { return Vec::new() };
        let due = posts.partition_point(|(due, _)| *due <= Instant::now());
        posts.drain(..due).map(|(_, post)| post).collect()
    }

    fn persona(&mut self, user: Id) -> Persona {
        let lobby = self.lobbies_of(user).first().copied().unwrap_or(0);
        let Account { name, is_offline, game, .. } = self.account(user);
        let playing = game.as_ref().map(|game| (game.app_id, lobby));
        Persona { name: name.clone(), is_online: !*is_offline, playing }
    }

    fn set_presence(&mut self, user: Id, key: String, value: String) -> bool {
        let presence = &mut self.account(user).presence;
        let has_room = presence.len() < PRESENCE_KEYS || presence.contains_key(&key);
        let fits = has_room && key.len() < PRESENCE_KEY_BYTES && value.len() < PRESENCE_VALUE_BYTES;
        match value.as_str() {
            "" => _ = presence.remove(&key),
            _ if fits => _ = presence.insert(key, value),
            _ => return false,
        }
        true
    }
}
