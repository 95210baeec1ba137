//! WebRTC data channels, through `matchbox_socket`.
//!
//! A machine keeps a *line* to each *place* where others may turn up, and makes a *call* to each
//! machine that it meets there. Both are made again when they fail, and a call outlives its line.

mod address;
mod call;
mod ice;
mod line;
mod place;
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "native/mod.rs")]
mod platform;
mod retry;
mod switchboard;
mod task;

use std::net::SocketAddr;
use std::path::Path;
use std::time::Duration;

pub use address::{Address, Room, SignalUrl};
pub use ice::IceServer;
use ice::ice_config;
use place::Place;
use platform::Signalling;
#[cfg(not(target_family = "wasm"))]
pub use platform::own_ip;
use switchboard::Switchboard;

use super::{Channel, Connection, Incoming, MeetingPlace, Transport};
use crate::limits::MEMBERS;

/// How long the first address is tried, which lets a joiner start just before its host.
const FIRST_CONTACT: Duration = Duration::from_secs(3);
/// How long a joiner tries to connect to the machines that it has met: two whole handshakes.
const NO_WAY_THROUGH: Duration = Duration::from_secs(21);

/// A machine's presence in one room, at one or more signalling servers.
pub struct WebRtc {
    /// The address that this machine gives out.
    own: Address,
    /// The address that friends were given. It is never left.
    first: Place,
    others: Vec<Place>,
    calls: Switchboard,
    /// Whether the first place's server has ever let this machine in.
    has_entered: bool,
    /// Whether this machine has ever been in a match. Only then is it told where to meet.
    has_match: bool,
    _server: Option<Signalling>,
}

impl WebRtc {
    /// Opens a room on a signalling server of this machine's own.
    pub fn host(listen: SocketAddr, room: &Room, ice: &[IceServer]) -> Result<Self, String> {
        Self::host_with_site(listen, room, ice, None)
    }

    /// The same, and serves the folder of a browser's build at the room's [link](Address::link).
    pub fn host_with_site(
        listen: SocketAddr,
        room: &Room,
        ice: &[IceServer],
        site: Option<&Path>,
    ) -> Result<Self, String> {
        let server = Signalling::start(listen, room, site)?;
        Self::new(server.address().clone(), Some(server), ice)
    }

    /// Enters a room, whether to host a match there or to join one.
    ///
    /// On a private network this machine also starts a standby signalling server for the same
    /// room, so that the match can be found after its host has gone.
    pub fn enter(address: &Address, ice: &[IceServer]) -> Result<Self, String> {
        Self::new(address.clone(), Signalling::standby(address)?, ice)
    }

    /// The address at which others can reach the room through this machine.
    pub fn own_address(&self) -> &Address {
        &self.own
    }

    fn new(first: Address, server: Option<Signalling>, ice: &[IceServer]) -> Result<Self, String> {
        Ok(Self {
            own: server.as_ref().map_or(&first, Signalling::address).clone(),
            calls: Switchboard::new(ice_config(ice, &first)?),
            first: Place::new(first),
            others: Vec::new(),
            has_entered: false,
            has_match: false,
            _server: server,
        })
    }

    /// Polls the first place, and says why if this machine will never get anywhere through it.
    fn poll_first(&mut self, now: Duration) -> Option<String> {
        let ending = self.first.poll(now, &mut self.calls).err();
        let server = self.first.address.server();
        self.has_entered |= self.first.is_entered();
        if !self.has_entered {
            let ending = ending.filter(|ending| ending.is_final || now >= FIRST_CONTACT)?;
            return Some(format!("cannot reach {server}: {}", ending.cause));
        }
        let advice = if self.calls.has_turn_server() {
            "check the TURN server's address, user name and password"
        } else {
            "name a TURN server with --ice turn:USER:PASSWORD@HOST:PORT"
        };
        (!self.has_match && self.first.unreached_for(now) >= NO_WAY_THROUGH).then(|| {
            format!("found the room at {server}, but NAT or a firewall blocks the way in; {advice}")
        })
    }

    /// Another machine may name a standby server, but cannot send this one to another room, or
    /// between a private network and the internet.
    fn may_visit(&self, address: &Address) -> bool {
        let first = &self.first.address;
        address != first
            && address.room() == first.room()
            && !address.is_public()
            && !first.is_public()
    }
}

impl Transport for WebRtc {
    fn send(&mut self, _: Duration, to: Connection, channel: Channel, packet: &[u8]) {
        if let Some(call) = self.calls.get(to) {
            call.send(channel, packet);
        }
    }

    fn poll(&mut self, now: Duration, inbox: &mut Vec<Incoming>) {
        inbox.extend(self.poll_first(now).map(Incoming::Failed));
        for place in &mut self.others {
            // A standby server may well be gone, with its machine.
            _ = place.poll(now, &mut self.calls);
        }
        let places = || self.others.iter().chain([&self.first]);
        self.calls.poll(now, |call| places().any(|place| place.wants(call)), inbox);
    }

    fn address(&self) -> Option<String> {
        Some(self.own.to_string())
    }

    fn meet_at(&mut self, places: &[MeetingPlace]) {
        self.has_match = true;
        let mut wanted: Vec<Address> = Vec::new();
        // If there are too many, it is the machines lost longest ago that are given up.
        let (lost, present): (Vec<_>, Vec<_>) = places.iter().rev().partition(|place| place.lost);
        for address in present.iter().chain(&lost).filter_map(|it| it.address.parse().ok()) {
            if self.may_visit(&address) && !wanted.contains(&address) && wanted.len() < MEMBERS {
                wanted.push(address);
            }
        }
        self.others.retain(|place| wanted.contains(&place.address));
        wanted.retain(|address| self.others.iter().all(|place| place.address != *address));
        self.others.extend(wanted.into_iter().map(Place::new));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The standby servers that a machine would dial. Nothing is dialled until it is polled.
    fn standbys(first: &str, named: &[(&str, bool)]) -> Vec<String> {
        let mut machine = WebRtc::new(first.parse().unwrap(), None, &[]).unwrap();
        let place = |&(address, lost): &(&str, _)| MeetingPlace { address: address.into(), lost };
        machine.meet_at(&named.iter().map(place).collect::<Vec<_>>());
        machine.others.iter().map(|place| place.address.to_string()).collect()
    }

    #[test]
    fn a_peer_cannot_send_this_machine_to_another_room_or_another_kind_of_network() {
        let (home, public) = ("ws://10.0.0.1:1/den", "wss://match.example.org/den");
        let named = [home, public, "ws://10.0.0.2:1/den", "ws://10.0.0.3:1/attic", "nonsense"];
        let named = named.map(|address| (address, true));
        assert_eq!(standbys(home, &named), ["ws://10.0.0.2:1/den"]);
        assert!(standbys(public, &named).is_empty());
    }

    #[test]
    fn however_many_are_lost_the_coordinator_is_among_the_few_dialled() {
        let addresses: Vec<_> = (1..=64).map(|port| format!("ws://10.0.0.2:{port}/den")).collect();
        let named: Vec<_> = (0..).zip(&addresses).map(|(index, it)| (&**it, index > 0)).collect();
        let dialled = standbys("ws://10.0.0.1:1/den", &named);
        assert_eq!((dialled.len(), &dialled[0]), (MEMBERS, &addresses[0]));
    }
}
