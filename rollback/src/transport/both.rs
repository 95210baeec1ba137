//! Two transports as one.

use std::time::Duration;

use super::{Channel, Connection, Incoming, MeetingPlace, Transport};

/// A machine's presence on two networks at once. Machines that share no network with each other
/// can play together through it, because the protocol relays between any two that it reaches.
pub struct Both([Box<dyn Transport>; 2]);

impl Both {
    /// Joins two transports. The first one's address is given out, if it has one.
    pub fn new(first: Box<dyn Transport>, second: Box<dyn Transport>) -> Self {
        Self([first, second])
    }
}

/// A connection's lowest bit says which of the two it belongs to.
impl Transport for Both {
    fn send(&mut self, now: Duration, to: Connection, channel: Channel, packet: &[u8]) {
        self.0[(to.0 & 1) as usize].send(now, Connection(to.0 >> 1), channel, packet);
    }

    fn poll(&mut self, now: Duration, inbox: &mut Vec<Incoming>) {
        for (side, transport) in (0..).zip(&mut self.0) {
            let known = inbox.len();
            transport.poll(now, inbox);
            for incoming in &mut inbox[known..] {
                match incoming {
                    Incoming::Connected(connection)
                    | Incoming::Disconnected(connection)
                    | Incoming::Packet(connection, _) => connection.0 = connection.0 << 1 | side,
                    Incoming::Failed(_) => {}
                }
            }
        }
    }

    fn address(&self) -> Option<String> {
        self.0.iter().find_map(|transport| transport.address())
    }

    fn meet_at(&mut self, places: &[MeetingPlace]) {
        self.0.iter_mut().for_each(|transport| transport.meet_at(places));
    }
}
