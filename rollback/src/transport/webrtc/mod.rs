//! WebRTC data channels, through `matchbox_socket`.

mod address;
mod dial;
mod signalling;

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use matchbox_socket::RtcIceServerConfig;

pub use address::{Address, IceServer, Room, SignalUrl};
use dial::Dial;
use signalling::Signalling;
pub use signalling::own_ip;

use super::{Channel, Connection, Incoming, MeetingPlace, Transport};
use crate::limits::MEMBERS;

/// How long the first address is tried, which lets a joiner start just before its host.
const FIRST_CONTACT: Duration = Duration::from_secs(3);
/// How long to wait for a server that neither answers nor refuses.
const NO_ANSWER: Duration = Duration::from_secs(10);
/// The pause before an address that failed is tried again.
const RETRY: Duration = Duration::from_millis(500);
/// How often a fresh socket is opened to look for a lost machine. WebRTC never mends a connection
/// that has timed out, and matchbox makes new ones only for a socket that enters a room.
const SEARCH: Duration = Duration::from_secs(8);
/// How long a socket that is no longer wanted stays open after its last packet.
const IDLE: Duration = Duration::from_secs(5);

/// A machine's presence in one room, at one or more signalling servers.
pub struct WebRtc {
    room: Room,
    /// The address that this machine gives out.
    own: Address,
    /// The address that was asked for, until its server has answered once.
    first: Option<Address>,
    ice: RtcIceServerConfig,
    places: Vec<(Address, bool)>,
    dials: Vec<Dial>,
    next_dial_at: Duration,
    numbered: u64,
    _server: Option<Signalling>,
}

impl WebRtc {
    /// Opens a room on a signalling server of this machine's own.
    pub fn host(listen: SocketAddr, room: &Room, ice: &[IceServer]) -> Result<Self, String> {
        let server = Signalling::start(listen, room)?;
        Self::new(server.address.clone(), Some(server), ice)
    }

    /// Enters a room, whether to host a match there or to join one.
    ///
    /// On a private network this machine also starts a standby signalling server for the same
    /// room, so that the match can be found after its host has gone.
    pub fn enter(address: &Address, ice: &[IceServer]) -> Result<Self, String> {
        let ip = if address.is_loopback() { Ipv4Addr::LOCALHOST.into() } else { own_ip() };
        let standby = (!address.is_public())
            .then(|| Signalling::start(SocketAddr::new(ip, 0), &address.room()))
            .transpose()?;
        Self::new(address.clone(), standby, ice)
    }

    fn new(first: Address, server: Option<Signalling>, ice: &[IceServer]) -> Result<Self, String> {
        Ok(Self {
            room: first.room(),
            own: server.as_ref().map_or(&first, |server| &server.address).clone(),
            ice: address::ice_config(ice, &first)?,
            places: vec![(first.clone(), false)],
            first: Some(first),
            dials: Vec::new(),
            next_dial_at: Duration::ZERO,
            numbered: 0,
            _server: server,
        })
    }

    fn poll_dials(&mut self, now: Duration, inbox: &mut Vec<Incoming>) {
        let mut failure = None;
        self.dials.retain_mut(|dial| {
            let polled = dial.poll(now, &mut self.numbered, inbox);
            let (admitted, age) = (dial.is_admitted(), now - dial.opened);
            if admitted {
                self.first.take_if(|first| *first == dial.address);
            }
            match polled {
                Ok(()) if admitted || age < NO_ANSWER => return true,
                Ok(()) => failure = Some("no answer".to_owned()),
                Err(end) if end.refused || now >= FIRST_CONTACT => failure = Some(end.cause),
                Err(_) => {}
            }
            inbox.extend(dial.connections().map(Incoming::Disconnected));
            false
        });
        if let Some((first, cause)) = self.first.as_ref().zip(failure) {
            inbox.push(Incoming::Failed(format!("cannot reach {}: {cause}", first.server())));
        }
    }

    fn keep_dials(&mut self, now: Duration, inbox: &mut Vec<Incoming>) {
        for index in (0..self.dials.len()).rev() {
            let (dial, newer) = (&self.dials[index], &self.dials[index + 1..]);
            let wanted = self.places.iter().any(|(address, _)| *address == dial.address)
                && newer.iter().all(|other| other.address != dial.address);
            if !wanted && !dial.is_used_since(now.saturating_sub(IDLE)) {
                inbox.extend(self.dials.remove(index).connections().map(Incoming::Disconnected));
            }
        }
        for (address, lost) in &self.places {
            let newest = self.dials.iter().rfind(|dial| dial.address == *address);
            let is_due = newest.is_none_or(|dial| *lost && now - dial.opened > SEARCH);
            if is_due && self.dials.len() < 2 * MEMBERS {
                self.dials.push(Dial::open(address.clone(), self.ice.clone(), now));
            }
        }
    }
}

impl Transport for WebRtc {
    fn send(&mut self, _: Duration, to: Connection, channel: Channel, packet: &[u8]) {
        self.dials.iter_mut().for_each(|dial| dial.send(to, channel, packet));
    }

    fn poll(&mut self, now: Duration, inbox: &mut Vec<Incoming>) {
        self.poll_dials(now, inbox);
        if now >= self.next_dial_at {
            self.next_dial_at = now + RETRY;
            self.keep_dials(now, inbox);
        }
    }

    fn address(&self) -> Option<String> {
        Some(self.own.to_string())
    }

    fn meet_at(&mut self, places: &[MeetingPlace]) {
        // The first place stays: it is the address that friends were given.
        self.places.truncate(1);
        self.places[0].1 = false;
        for place in places {
            // Another machine may name a server, but cannot send this one to another room, or
            // from a private network out to the internet.
            let Ok(address) = place.address.parse::<Address>() else { continue };
            if address.room() != self.room || (address.is_public() && address != self.places[0].0) {
                continue;
            }
            match self.places.iter_mut().find(|(known, _)| *known == address) {
                Some((_, lost)) => *lost |= place.lost,
                None => self.places.push((address, place.lost)),
            }
        }
    }
}
