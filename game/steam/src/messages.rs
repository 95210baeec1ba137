//! Steam's networking messages, and the two kinds of message that Gloam sends over them.
//!
//! A message is a little-endian `u32` and a body. The number is zero before a [`Knock`], and
//! otherwise the tag of the connection that the body is a packet of.

use rollback::transport::Channel;
use serde::{Deserialize, Serialize};
use steamworks::networking_messages::NetworkingMessages;
use steamworks::networking_types::{NetworkingIdentity, SendFlags};
use steamworks::{Client, SteamError, SteamId};

/// One channel for everything, because Steam keeps order only within a channel.
const CHANNEL: u32 = 0;
const BATCH: usize = 64;
/// The most messages taken in one poll, so that a flood cannot hold up a tick.
const BATCHES: usize = 16;

pub struct Messages(NetworkingMessages);

pub enum Message<'a> {
    Knock(Knock),
    Packet { tag: u32, packet: &'a [u8] },
}

/// Opens a connection, or confirms one. Steam addresses accounts and not programs, so each side
/// picks a number that tells this connection from the one before a restart or a broken session.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Knock {
    pub own: u32,
    /// The receiver's number, if the sender has heard it.
    pub echo: Option<u32>,
    /// The sender's lobby.
    pub lobby: Option<u64>,
}

/// Why a message was not sent.
pub enum Unsent {
    /// Steam's buffer for that account is full.
    Busy,
    /// The session has ended, and reliable messages may have been lost with it.
    Broken,
}

impl Messages {
    pub fn new(client: &Client) -> Self {
        Self(client.networking_messages())
    }

    /// Knocks. Only a knock that `may_restart` opens a new session in place of a broken one.
    pub fn knock(&self, to: SteamId, knock: Knock, may_restart: bool) -> Result<(), Unsent> {
        let body = postcard::to_stdvec(&knock).expect("a knock is plain data");
        let mut flags = SendFlags::RELIABLE_NO_NAGLE;
        flags.set(SendFlags::AUTO_RESTART_BROKEN_SESSION, may_restart);
        self.post(to, flags, 0, &body)
    }

    /// Sends within the present session only, so that its breaking cannot go unnoticed.
    pub fn send(
        &self,
        to: SteamId,
        channel: Channel,
        tag: u32,
        packet: &[u8],
    ) -> Result<(), Unsent> {
        let flags = match channel {
            Channel::Datagram => SendFlags::UNRELIABLE_NO_NAGLE,
            Channel::Reliable => SendFlags::RELIABLE_NO_NAGLE,
        };
        self.post(to, flags, tag, packet)
    }

    /// Hands over what has arrived.
    pub fn receive(&self, mut take: impl FnMut(SteamId, Message)) {
        for _ in 0..BATCHES {
            let batch = self.0.receive_messages_on_channel(CHANNEL, BATCH);
            for message in &batch {
                let sender = message.identity_peer().steam_id();
                if let Some((sender, message)) = sender.zip(decode(message.data())) {
                    take(sender, message);
                }
            }
            if batch.len() < BATCH {
                return;
            }
        }
    }

    fn post(&self, to: SteamId, flags: SendFlags, tag: u32, body: &[u8]) -> Result<(), Unsent> {
        let bytes = [&tag.to_le_bytes(), body].concat();
        let to = NetworkingIdentity::new_steam_id(to);
        self.0.send_message_to_user(to, flags, &bytes, CHANNEL).map_err(|error| match error {
            SteamError::LimitExceeded | SteamError::Ignored => Unsent::Busy,
            _ => Unsent::Broken,
        })
    }
}

fn decode(bytes: &[u8]) -> Option<Message<'_>> {
    let (tag, body) = bytes.split_first_chunk()?;
    match u32::from_le_bytes(*tag) {
        0 => postcard::from_bytes(body).ok().map(Message::Knock),
        tag => Some(Message::Packet { tag, packet: body }),
    }
}
