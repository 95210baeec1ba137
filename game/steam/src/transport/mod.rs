//! The transport: a connection to each member of the lobby, over Steam's networking messages.

mod peer;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use gloam_play::social::steam::LobbyId;
use peer::{Line, Peer};
use rollback::transport::{Channel, Connection, Incoming, Transport};
use steamworks::SteamId;

use crate::desk::{SharedDesk, Ticket};
use crate::messages::{Message, Messages};
use crate::steward::Steward;

/// How long a joiner waits in a lobby with nobody else in it. The list can lag behind the entry.
const DESERTED: Duration = Duration::from_secs(3);
/// How long a joiner waits in all for a first connection.
const UNANSWERED: Duration = Duration::from_secs(9);

pub struct SteamTransport {
    messages: Messages,
    desk: SharedDesk,
    ticket: Ticket,
    /// Only someone who has been seen in the lobby gets in here, and nobody else is listened to.
    peers: BTreeMap<SteamId, Peer>,
    connections_made: u64,
    /// When it was first polled, and when it first had a lobby.
    started: Option<Duration>,
    entered: Option<Duration>,
    _steward: Arc<Steward>,
}

/// What the steward has found out.
struct Sighting {
    is_joining: bool,
    lobby: Option<LobbyId>,
    members: BTreeSet<SteamId>,
    failure: Option<String>,
}

impl SteamTransport {
    pub fn new(
        messages: Messages,
        desk: SharedDesk,
        ticket: Ticket,
        steward: Arc<Steward>,
    ) -> Self {
        Self {
            messages,
            desk,
            ticket,
            peers: BTreeMap::new(),
            connections_made: 0,
            started: None,
            entered: None,
            _steward: steward,
        }
    }

    /// Reads messages and keeps up each connection. Returns any other lobby that a peer names.
    fn converse(
        &mut self,
        now: Duration,
        seen: &Sighting,
        inbox: &mut Vec<Incoming>,
    ) -> Option<LobbyId> {
        let Self { messages, peers, connections_made, .. } = self;
        let lobby = seen.lobby.map(LobbyId::number);
        let (mut line, mut elsewhere) =
            (Line { now, lobby, messages, connections_made, inbox }, None);
        for &member in &seen.members {
            peers.entry(member).or_insert_with(|| Peer::new(member));
        }
        messages.receive(|sender, message| match (peers.get_mut(&sender), message) {
            (Some(peer), Message::Packet { tag, packet }) => {
                peer.hear_packet(&mut line, tag, packet);
            }
            (Some(peer), Message::Knock(knock)) => {
                peer.hear_knock(&mut line, knock);
                elsewhere = knock.lobby.filter(|&it| Some(it) != lobby).or(elsewhere);
            }
            (None, _) => {}
        });
        peers.retain(|user, peer| {
            let is_kept =
                seen.lobby.is_none() || seen.members.contains(user) || peer.is_in_touch(now);
            if is_kept {
                peer.tend(&mut line);
            } else {
                peer.close(line.inbox);
            }
            is_kept
        });
        elsewhere.and_then(LobbyId::new)
    }

    /// Why a joiner will get nowhere.
    fn dead_end(&mut self, now: Duration, seen: Sighting) -> Option<String> {
        let waited = now - *self.started.get_or_insert(now);
        let entered = seen.lobby.map(|_| *self.entered.get_or_insert(now));
        if !seen.is_joining || self.connections_made > 0 {
            return None;
        }
        let is_deserted = seen.members.is_empty() && entered.is_some_and(|it| now - it >= DESERTED);
        let deserted = is_deserted.then_some("nobody is left in that Steam lobby");
        let unanswered = (waited >= UNANSWERED).then_some("nobody in that Steam lobby answers");
        seen.failure.or(deserted.or(unanswered).map(str::to_owned))
    }
}

impl Transport for SteamTransport {
    fn send(&mut self, _: Duration, to: Connection, channel: Channel, packet: &[u8]) {
        if let Some(peer) = self.peers.values_mut().find(|peer| peer.connection == Some(to)) {
            peer.send(&self.messages, channel, packet);
        }
    }

    fn poll(&mut self, now: Duration, inbox: &mut Vec<Incoming>) {
        let seen = self.desk.in_room(self.ticket, |room| Sighting {
            is_joining: room.wanted.is_some(),
            lobby: room.lobby,
            members: room.members.clone(),
            failure: room.failure.clone(),
        });
        // One that has been replaced may still say goodbye, but what arrives is for the new one.
        let Some(seen) = seen else { return };
        let elsewhere = self.converse(now, &seen, inbox);
        inbox.extend(self.dead_end(now, seen).map(Incoming::Failed));
        let company =
            self.peers.iter().filter(|(_, peer)| peer.is_in_touch(now)).map(|(&user, _)| user);
        self.desk.in_room(self.ticket, |room| {
            room.company = company.collect();
            room.elsewhere = elsewhere.or(room.elsewhere);
        });
    }
}

impl Drop for SteamTransport {
    fn drop(&mut self) {
        self.desk.lock().room.take_if(|room| room.ticket == self.ticket);
    }
}
