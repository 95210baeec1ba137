//! A connection to one account, over sessions that Steam opens and breaks unasked.

use std::collections::VecDeque;
use std::time::Duration;

use rollback::limits::LETTER_BYTES;
use rollback::transport::{Channel, Connection, Incoming};
use steamworks::SteamId;

use crate::messages::{Knock, Messages, Unsent};

/// The pause between knocks that get no answer.
const KNOCKING: Duration = Duration::from_millis(500);
/// How long someone who is missing from the lobby may be silent before they are a stranger again.
const FORGET: Duration = Duration::from_secs(10);

pub struct Peer {
    user: SteamId,
    own: u32,
    theirs: Option<u32>,
    pub connection: Option<Connection>,
    heard: Option<Duration>,
    knocked: Option<Duration>,
    /// The lobby that it was last told of.
    told_of: Option<u64>,
    /// Reliable packets that wait for room in Steam's buffer, and their size.
    backlog: (VecDeque<Vec<u8>>, usize),
    is_broken: bool,
}

/// What a peer works with.
pub struct Line<'a> {
    pub now: Duration,
    pub lobby: Option<u64>,
    pub messages: &'a Messages,
    pub connections_made: &'a mut u64,
    pub inbox: &'a mut Vec<Incoming>,
}

impl Peer {
    pub fn new(user: SteamId) -> Self {
        Self {
            user,
            own: u32::from_le_bytes(rollback::entropy()),
            theirs: None,
            connection: None,
            heard: None,
            knocked: None,
            told_of: None,
            backlog: Default::default(),
            is_broken: false,
        }
    }

    pub fn is_in_touch(&self, now: Duration) -> bool {
        self.heard.is_some_and(|heard| now - heard < FORGET)
    }

    pub fn send(&mut self, messages: &Messages, channel: Channel, packet: &[u8]) {
        let is_queued = channel == Channel::Reliable && !self.backlog.0.is_empty();
        if (is_queued || !self.try_send(messages, channel, packet)) && channel == Channel::Reliable
        {
            self.backlog.0.push_back(packet.to_vec());
            self.backlog.1 += packet.len();
            self.is_broken |= self.backlog.1 > LETTER_BYTES;
        }
    }

    pub fn hear_packet(&mut self, line: &mut Line, tag: u32, packet: &[u8]) {
        if let Some(connection) = self.connection.filter(|_| tag == self.tag()) {
            self.heard = Some(line.now);
            line.inbox.push(Incoming::Packet(connection, packet.to_vec()));
        }
    }

    pub fn hear_knock(&mut self, line: &mut Line, knock: Knock) {
        self.heard = Some(line.now);
        let is_new = self.theirs.replace(knock.own) != Some(knock.own);
        if is_new {
            self.close(line.inbox);
        }
        let is_echoed = knock.echo == Some(self.own);
        // The answer goes before any packet, so the other side is connected when those arrive.
        if is_new || !is_echoed {
            self.knock(line);
        }
        if is_echoed && self.connection.is_none() {
            *line.connections_made += 1;
            let connection = *self.connection.insert(Connection(*line.connections_made));
            line.inbox.push(Incoming::Connected(connection));
        }
    }

    /// Sends what has waited, starts afresh after a break, and knocks when that is due.
    pub fn tend(&mut self, line: &mut Line) {
        while let Some(packet) = self.backlog.0.pop_front() {
            if !self.try_send(line.messages, Channel::Reliable, &packet) {
                self.backlog.0.push_front(packet);
                break;
            }
            self.backlog.1 -= packet.len();
        }
        if self.is_broken {
            self.close(line.inbox);
            *self = Self { heard: self.heard, ..Self::new(self.user) };
        }
        let is_rested = self.knocked.is_none_or(|knocked| line.now - knocked >= KNOCKING);
        if is_rested && (self.connection.is_none() || self.told_of != line.lobby) {
            self.knock(line);
        }
    }

    pub fn close(&mut self, inbox: &mut Vec<Incoming>) {
        self.backlog = Default::default();
        inbox.extend(self.connection.take().map(Incoming::Disconnected));
    }

    /// Says whether Steam took the packet.
    fn try_send(&mut self, messages: &Messages, channel: Channel, packet: &[u8]) -> bool {
        let sent = if self.is_broken {
            Err(Unsent::Broken)
        } else {
            messages.send(self.user, channel, self.tag(), packet)
        };
        self.is_broken = matches!(sent, Err(Unsent::Broken));
        sent.is_ok()
    }

    fn knock(&mut self, line: &Line) {
        (self.knocked, self.told_of) = (Some(line.now), line.lobby);
        let knock = Knock { own: self.own, echo: self.theirs, lobby: line.lobby };
        let sent = line.messages.knock(self.user, knock, self.connection.is_none());
        self.is_broken |= self.connection.is_some() && matches!(sent, Err(Unsent::Broken));
    }

    /// The same on both sides, and never zero.
    fn tag(&self) -> u32 {
        (self.own ^ self.theirs.unwrap_or(0)) | 1
    }
}
