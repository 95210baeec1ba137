//! Staying in one room: redialling its server, and keeping up a call to each peer there.

use std::collections::BTreeMap;
use std::time::Duration;

use matchbox_protocol::{PeerEvent, PeerId};
use matchbox_socket::PeerSignal;

use super::Address;
use super::line::{Ending, Line, Note};
use super::retry::Retry;
use super::switchboard::Switchboard;
use crate::limits::CONNECTIONS;
use crate::transport::Connection;

pub(super) struct Place {
    pub address: Address,
    line: Option<Line>,
    retry: Retry,
    guests: BTreeMap<PeerId, Guest>,
}

/// Another machine in the room. Whichever of the two was there first makes the offers.
struct Guest {
    /// When it was met, until a call to it has opened.
    unreached_since: Option<Duration>,
    /// When to make the next offer, if this machine makes them.
    offers: Option<Retry>,
    attempt: u32,
    call: Option<Connection>,
}

impl Place {
    pub fn new(address: Address) -> Self {
        Self { address, line: None, retry: Retry::default(), guests: BTreeMap::new() }
    }

    /// Whether the server has let this machine in, and is still answering.
    pub fn is_entered(&self) -> bool {
        self.line.as_ref().is_some_and(Line::is_admitted)
    }

    /// Whether a call is the latest to some guest.
    pub fn wants(&self, connection: Connection) -> bool {
        self.guests.values().any(|guest| guest.call == Some(connection))
    }

    /// For how long some guest has been in the room without any call to it opening.
    pub fn unreached_for(&self, now: Duration) -> Duration {
        now - self.guests.values().filter_map(|guest| guest.unreached_since).min().unwrap_or(now)
    }

    /// Does what is due. After an error, it dials the server again in a while.
    pub fn poll(&mut self, now: Duration, calls: &mut Switchboard) -> Result<(), Ending> {
        let mut line = match self.line.take() {
            Some(line) => line,
            None if self.retry.is_due(now) => Line::open(now, &self.address),
            None => return Ok(()),
        };
        self.listen(now, &mut line, calls).inspect_err(|_| {
            self.guests.clear();
            self.retry.failed(now);
        })?;
        for (&peer, guest) in &mut self.guests {
            guest.keep_calling(now, peer, calls);
            guest.pass_signals(peer, &mut line, calls);
        }
        self.line = Some(line);
        Ok(())
    }

    fn listen(
        &mut self,
        now: Duration,
        line: &mut Line,
        calls: &mut Switchboard,
    ) -> Result<(), Ending> {
        while let Some(event) = line.receive(now)? {
            match event {
                PeerEvent::IdAssigned(_) => {}
                PeerEvent::NewPeer(peer) => _ = self.guest(now, peer, Some(Retry::default())),
                PeerEvent::PeerLeft(peer) => _ = self.guests.remove(&peer),
                // Not on being let in, or a server that hangs up at once would be dialled nonstop.
                PeerEvent::Signal { data: Note::Echo, .. } => self.retry.worked(),
                PeerEvent::Signal { sender, data: Note::Handshake { attempt, signal } } => {
                    if let Some(guest) = self.guest(now, sender, None) {
                        guest.hear(now, sender, (attempt, signal), calls);
                    }
                }
            }
        }
        Ok(())
    }

    /// A known guest, or a new one if there is space.
    fn guest(&mut self, now: Duration, peer: PeerId, offers: Option<Retry>) -> Option<&mut Guest> {
        let fits = self.guests.len() < CONNECTIONS || self.guests.contains_key(&peer);
        let newcomer = Guest { unreached_since: Some(now), offers, attempt: 0, call: None };
        fits.then(|| self.guests.entry(peer).or_insert(newcomer))
    }
}

impl Guest {
    /// Makes a new offer when the latest call has failed or stalled. One that has only stalled
    /// stays open beside the new one, in case it recovers.
    fn keep_calling(&mut self, now: Duration, peer: PeerId, calls: &mut Switchboard) {
        let Some(retry) = &mut self.offers else { return };
        match self.call.and_then(|call| calls.get(call)) {
            Some(call) if !call.is_open() => {}
            Some(call) if !call.has_stalled(now) => retry.worked(),
            _ if self.call.take().is_some() => retry.failed(now),
            _ if retry.is_due(now) => {
                if let Some(call) = calls.start(now, peer) {
                    call.offer();
                    (self.attempt, self.call) = (self.attempt + 1, Some(call.connection));
                }
            }
            _ => {}
        }
    }

    fn hear(
        &mut self,
        now: Duration,
        peer: PeerId,
        (attempt, signal): (u32, PeerSignal),
        calls: &mut Switchboard,
    ) {
        if self.offers.is_none() && attempt > self.attempt {
            (self.attempt, self.call) = (attempt, calls.start(now, peer).map(|it| it.connection));
        }
        let current = self.call.filter(|_| attempt == self.attempt);
        if let Some(call) = current.and_then(|call| calls.get(call)) {
            call.hear(signal);
        }
    }

    fn pass_signals(&mut self, peer: PeerId, line: &mut Line, calls: &mut Switchboard) {
        let Some(call) = self.call.and_then(|call| calls.get(call)) else { return };
        self.unreached_since.take_if(|_| call.is_open());
        while let Some(signal) = call.signal() {
            line.send(peer, Note::Handshake { attempt: self.attempt, signal });
        }
    }
}
