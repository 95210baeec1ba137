//! How packets reach other machines.

mod both;
mod conditions;
mod impaired;
mod simulated;
pub mod webrtc;

use std::time::Duration;

pub use both::Both;
pub use conditions::Conditions;
pub use impaired::Impaired;
pub use simulated::{Endpoint, SimulatedNetwork};

/// A way to exchange packets with the other machines in a room.
///
/// `now` is the time on the caller's own clock. No method may block.
pub trait Transport: Send + Sync + 'static {
    /// Sends a packet. One for a connection that has ended is dropped.
    fn send(&mut self, now: Duration, to: Connection, channel: Channel, packet: &[u8]);

    /// Appends everything that has happened since the last call.
    fn poll(&mut self, now: Duration, inbox: &mut Vec<Incoming>);

    /// An address at which others can reach the room through this machine.
    fn address(&self) -> Option<String> {
        None
    }

    /// Names the addresses at which this machine should be present, so that joiners and lost
    /// friends can find it.
    fn meet_at(&mut self, _places: &[MeetingPlace]) {}
}

/// A transport's name for a connection. It says nothing of who is at the other end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Connection(pub u64);

/// What a packet's sender needs from the transport.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// It may be lost, repeated or overtaken.
    Datagram,
    /// It arrives once and in order, as long as the connection lasts.
    Reliable,
}

/// Something that happened on a transport.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Incoming {
    /// A connection opened.
    Connected(Connection),
    /// A connection seems to have ended. This is a hint: packets may still arrive on it.
    Disconnected(Connection),
    /// A packet arrived, on either channel.
    Packet(Connection, Vec<u8>),
    /// The room cannot be reached at all, for this reason.
    Failed(String),
}

/// An address to be present at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MeetingPlace {
    /// What some machine's [`Transport::address`] returned.
    pub address: String,
    /// Whether that machine has been lost, so that fresh connections to it are worth trying.
    pub lost: bool,
}

/// The transport of a match that nobody else can join.
pub struct Offline;

impl Transport for Offline {
    fn send(&mut self, _: Duration, _: Connection, _: Channel, _: &[u8]) {}

    fn poll(&mut self, _: Duration, _: &mut Vec<Incoming>) {}
}
