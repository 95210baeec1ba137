//! What the stand-in library and the service say to each other, in `bincode`.

use std::io::Read;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Names the service's socket.
pub const SOCKET_VARIABLE: &str = "STEAM_STAND_IN";
/// Names the account that is logged in.
pub const USER_VARIABLE: &str = "STEAM_STAND_IN_USER";

/// An account's or a lobby's number.
pub type Id = u64;

/// A program's first message. It gets no reply.
#[derive(Serialize, Deserialize)]
pub struct Login {
    /// Who is playing.
    pub user: Id,
    /// What they are playing.
    pub app_id: u32,
}

/// Each variant's comment gives the type of its reply.
#[derive(Serialize, Deserialize)]
#[expect(missing_docs, reason = "the fields are the arguments of the SDK's call")]
pub enum Request {
    /// `Vec<Post>`
    TakePosts,
    /// `Persona`
    Persona(Id),
    /// `Vec<Id>`
    Friends,
    /// `bool`. An empty value removes the key.
    SetPresence { key: String, value: String },
    /// `bool`
    IsOverlayEnabled,
    /// `()`
    OpenInviteDialog(Id),

    /// `()`, and later a post that answers `call`.
    CreateLobby { call: u64, is_friends_only: bool, limit: usize },
    /// `()`, and later a post that answers `call`.
    JoinLobby { call: u64, lobby: Id },
    /// `bool`, and later a post.
    RequestLobbyData(Id),
    /// `()`
    LeaveLobby(Id),
    /// `Vec<Id>`, the owner first.
    Members(Id),
    /// `String`
    LobbyData { lobby: Id, key: String },
    /// `bool`
    SetLobbyData { lobby: Id, key: String, value: String },
    /// `bool`
    Invite { lobby: Id, friend: Id },

    /// `Sent`
    Send { to: Id, message: Message, may_restart: bool },
    /// `Vec<(Id, Message)>`
    Receive { channel: i32, most: usize },
    /// `bool`
    AcceptSession(Id),
    /// `bool`
    CloseSession(Id),

    /// `Option<bool>`, with `None` if the application has no such achievement.
    HasAchievement(String),
    /// `bool`
    SetAchievement(String),
    /// `bool`
    StoreStats,
}

/// What one account may know of another.
#[derive(Serialize, Deserialize)]
pub struct Persona {
    /// Its name.
    pub name: String,
    /// Whether it is logged in.
    pub is_online: bool,
    /// The application that it is running, and the lobby that it is in or 0.
    pub playing: Option<(u32, Id)>,
}

/// A networking message.
#[derive(Clone, Serialize, Deserialize)]
pub struct Message {
    /// The receiver's channel.
    pub channel: i32,
    /// Whether it arrives once and in order.
    pub is_reliable: bool,
    /// What it says.
    pub bytes: Vec<u8>,
}

/// What became of a message.
#[derive(Serialize, Deserialize)]
pub enum Sent {
    /// It was taken, which does not mean that it will arrive.
    Taken,
    /// It is over the size limit.
    TooLarge,
    /// The send buffer is full.
    BufferFull,
    /// The session has failed, or the other side has closed it.
    NoConnection,
}

/// A callback, or the result of an asynchronous call.
#[derive(Clone, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the fields are those of the SDK's structure")]
pub enum Post {
    /// `LobbyCreated_t`
    Created { call: u64, lobby: Id },
    /// `LobbyEnter_t`, as a result if it has a `call`.
    Entered { call: Option<u64>, lobby: Id, response: Response },
    /// `LobbyDataUpdate_t`
    Described { lobby: Id, exists: bool },
    /// `LobbyChatUpdate_t`
    MemberChanged { lobby: Id, user: Id, has_entered: bool },
    /// `GameLobbyJoinRequested_t`
    JoinRequested { lobby: Id, friend: Id },
    /// `GameRichPresenceJoinRequested_t`
    ConnectRequested { friend: Id, connect: String },
    /// `SteamNetworkingMessagesSessionRequest_t`
    SessionRequested(Id),
}

/// `EChatRoomEnterResponse`
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "they are the SDK's")]
pub enum Response {
    Success = 1,
    DoesNotExist = 2,
    NotAllowed = 3,
    Full = 4,
}

/// An encoded reply behind its length. Without that a reply of `()` is no bytes, and its caller
/// would go on before the request had been carried out.
pub fn framed(reply: &[u8]) -> Vec<u8> {
    bincode::serialize(reply).expect("bytes can be encoded")
}

/// Waits for a [`framed`] reply.
pub fn read_reply<Reply: DeserializeOwned>(line: impl Read) -> bincode::Result<Reply> {
    bincode::deserialize(&bincode::deserialize_from::<_, Vec<u8>>(line)?)
}
