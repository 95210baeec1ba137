//! Addresses packets and letters to members, directly or through a relay.

use std::time::Duration;

use super::courier::Courier;
use super::identity::Key;
use super::mesh::Mesh;
use super::party::Party;
use super::roster::MemberId;
use super::wire::{Letter, Packet};
use crate::raw::encode;
use crate::transport::Channel;

/// Two readings of the time. The protocol's own clock leaves out this machine's hitches, so that
/// it never blames others for a silence that was its own.
#[derive(Clone, Copy, Default)]
pub struct Clocks {
    pub real: Duration,
    pub own: Duration,
}

pub struct Post {
    pub mesh: Mesh,
    pub courier: Courier,
    pub clocks: Clocks,
}

impl Clocks {
    const LONGEST_STEP: Duration = Duration::from_millis(100);

    pub fn advance_to(&mut self, real: Duration) {
        self.own += real.saturating_sub(self.real).min(Self::LONGEST_STEP);
        self.real = self.real.max(real);
    }
}

impl Post {
    pub fn send_direct(&mut self, to: Key, channel: Channel, packet: &Packet) {
        self.mesh.send(self.clocks.real, to, channel, &encode(packet));
    }

    /// Sends to a member. A relayed datagram is also sent directly, to notice when that works. So
    /// is a wish, since a joiner posts it just as the relays that were named for it lapse.
    pub fn send(&mut self, party: &Party, to: MemberId, channel: Channel, packet: &Packet) {
        let may_come_twice = channel == Channel::Datagram || matches!(packet, Packet::Wish(_));
        let key_of = |id| party.roster().member(id).map(|member| member.applicant.key);
        let (packet, reliable) = (encode(packet), channel == Channel::Reliable);
        let mut relays = party.relays_to(self.clocks.own, to).filter_map(key_of).peekable();
        if let Some(key) = key_of(to).filter(|_| relays.peek().is_none() || may_come_twice) {
            self.mesh.send(self.clocks.real, key, channel, &packet);
        }
        for relay in relays {
            self.send_direct(relay, channel, &Packet::Via { to, reliable, packet: packet.clone() });
        }
    }

    pub fn write_to(&mut self, party: &Party, to: MemberId, letter: &Letter) {
        if let Some(member) = party.roster().member(to) {
            self.courier.post(member.applicant.key, letter);
        }
    }

    /// Sends the pieces of letters that are due.
    pub fn deliver(&mut self, party: Option<&Party>) {
        for (to, chunk) in self.courier.due(self.clocks.real) {
            let member = party.and_then(|party| {
                let id = party.roster().member_with(to)?.id;
                party.links.get(&id)?.has_spoken().then_some((party, id))
            });
            match member {
                Some((party, id)) => self.send(party, id, Channel::Reliable, &Packet::Chunk(chunk)),
                None => self.send_direct(to, Channel::Reliable, &Packet::Chunk(chunk)),
            }
        }
    }
}
