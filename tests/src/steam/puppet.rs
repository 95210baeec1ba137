//! `gloam-steam` in another process, worked from a test. Steam allows one account to a process.

use std::io::{BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rollback::transport::{Channel, Connection, Incoming, Transport};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Id, Service};
use crate::{built, wait_for};

/// What a puppet is told, in `bincode`. Each variant's comment gives the type of its reply.
#[derive(Serialize, Deserialize)]
pub enum Order {
    /// `()`. Makes a transport, to this lobby or to a new one.
    Enter(Option<Id>),
    /// `()`. Drops the transport.
    Leave,
    /// `()`. The connection, whether it is reliable, and the packet.
    Send(u64, bool, Vec<u8>),
    /// `Vec<Heard>`
    Poll,
    /// `Option<Id>`
    Lobby,
    /// `Vec<(String, String)>`: each friend's name, and what they are doing.
    Friends,
    /// `Result<(), String>`
    Invite(Id),
    /// `Result<(), String>`
    OpenOverlay,
    /// `Option<Result<Id, String>>`, for a player who is in a match or not.
    TakeInvitation(bool),
    /// `Vec<String>`: the achievements that are unlocked, once this data folder has been opened.
    OpenAchievements(String),
}

/// An [`Incoming`] on its way from the puppet.
#[derive(Serialize, Deserialize)]
#[expect(missing_docs, reason = "they are `Incoming`'s")]
pub enum Heard {
    Connected(u64),
    Disconnected(u64),
    Packet(u64, Vec<u8>),
    Failed(String),
}

/// The process, which is killed when the last clone is dropped.
#[derive(Clone)]
pub struct Puppet(Arc<Mutex<Strings>>);

struct Strings {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Puppet {
    /// Starts one on the machine of `user`, and waits until Steam knows of it.
    pub fn start(service: &Service, user: Id) -> Self {
        let mut command = service.log_in(user, &built("steam-puppet"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(child.stdout.take().expect("it was piped"));
        let puppet = Self(Arc::new(Mutex::new(Strings { child, replies })));
        puppet.ask::<Vec<(String, String)>>(&Order::Friends);
        puppet
    }

    /// Gives an order, and waits for the reply.
    pub fn ask<Reply: DeserializeOwned>(&self, order: &Order) -> Reply {
        let Strings { child, replies } = &mut *self.0.lock().unwrap();
        let orders = child.stdin.as_mut().expect("it was piped");
        orders.write_all(&bincode::serialize(order).unwrap()).expect("the puppet is alive");
        steam_service::wire::read_reply(replies).expect("the puppet answers")
    }

    /// Opens a lobby, and waits for its id.
    pub fn host(&self) -> Id {
        self.ask::<()>(&Order::Enter(None));
        wait_for("a lobby", || self.ask(&Order::Lobby))
    }

    /// Starts to enter a lobby.
    pub fn join(&self, lobby: Id) {
        self.ask::<()>(&Order::Enter(Some(lobby)));
    }
}

/// The puppet goes by its own clock.
impl Transport for Puppet {
    fn send(&mut self, _: Duration, to: Connection, channel: Channel, packet: &[u8]) {
        self.ask::<()>(&Order::Send(to.0, channel == Channel::Reliable, packet.to_vec()));
    }

    fn poll(&mut self, _: Duration, inbox: &mut Vec<Incoming>) {
        inbox.extend(self.ask::<Vec<Heard>>(&Order::Poll).into_iter().map(|it| match it {
            Heard::Connected(id) => Incoming::Connected(Connection(id)),
            Heard::Disconnected(id) => Incoming::Disconnected(Connection(id)),
            Heard::Packet(id, packet) => Incoming::Packet(Connection(id), packet),
            Heard::Failed(reason) => Incoming::Failed(reason),
        }));
    }
}

impl From<Incoming> for Heard {
    fn from(incoming: Incoming) -> Self {
        match incoming {
            Incoming::Connected(connection) => Self::Connected(connection.0),
            Incoming::Disconnected(connection) => Self::Disconnected(connection.0),
            Incoming::Packet(connection, packet) => Self::Packet(connection.0, packet),
            Incoming::Failed(reason) => Self::Failed(reason),
        }
    }
}

impl Drop for Strings {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
