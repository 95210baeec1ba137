//! Hands each packet and letter to the part that it is for, if its sender may send it.

use super::{BACKLOG, Node};
use crate::Notice;
use crate::limits::SAYING_BYTES;
use crate::protocol::identity::Key;
use crate::protocol::mesh::decode;
use crate::protocol::roster::Refusal;
use crate::protocol::wire::{Letter, Packet};
use crate::transport::Channel;

impl Node {
    pub(super) fn open(&mut self, from: Key, packet: Packet, directly: bool) {
        let now = self.now();
        let member = self.party.as_ref().and_then(|it| Some(it.roster().member_with(from)?.id));
        match (packet, self.party.as_mut().zip(member)) {
            (Packet::Link(datagram), Some((party, member))) => {
                party.receive(now, member, datagram, directly);
            }
            (Packet::Via { to, reliable, packet }, Some((party, member))) if directly => {
                let channel = if reliable { Channel::Reliable } else { Channel::Datagram };
                if let Some(to) = party.roster().member(to) {
                    let relayed = Packet::Relayed { from: member, packet };
                    self.post.send_direct(to.applicant.key, channel, &relayed);
                }
            }
            (Packet::Relayed { from, packet }, Some((party, relay))) if directly => {
                let sender =
                    party.roster().member(from).filter(|_| party.takes_relayed(now, relay, from));
                if let Some((key, packet)) = sender.map(|it| it.applicant.key).zip(decode(&packet))
                {
                    self.open(key, packet, false);
                }
            }
            (Packet::Wish(packed), Some((party, member))) => party.take_wish(member, &packed),
            (Packet::Beacon(beacon), _) if directly => self.seeker.hear(now, from, beacon),
            // A stranger has nothing to say that takes more than one chunk.
            (Packet::Chunk(chunk), sender)
                if chunk.count == 1 || member.is_some() || self.seeker.is_asking(from) =>
            {
                let link = sender.and_then(|(party, member)| party.links.get_mut(&member));
                link.filter(|_| chunk.count > 1).into_iter().for_each(|link| link.wrote = now);
                self.seeker.progress(now, from);
                if let Some(letter) = self.post.courier.receive(from, chunk) {
                    self.read(from, letter);
                }
            }
            _ => {}
        }
    }

    pub(super) fn read(&mut self, from: Key, letter: Letter) {
        let party = self.party.as_ref();
        let member = party.and_then(|party| party.roster().member_with(from));
        let is_coordinator = party.is_some_and(|party| party.coordinator().applicant.key == from);
        match (letter, member) {
            (Letter::Apply(applicant), _) if applicant.key == from => {
                self.porter.take(self.post.clocks.own, applicant);
            }
            // A side that has split off plays on, even if the other has no room for it.
            (Letter::Refuse(Refusal::Full { .. } | Refusal::Locked), _) if party.is_some() => {}
            (Letter::Refuse(refusal), _) if is_coordinator || self.seeker.is_asking(from) => {
                self.failure = Some(refusal.to_string());
            }
            (Letter::Welcome(welcome), _) if self.seeker.accepts(from, welcome.ticket) => {
                self.entry = self.entry_from(*welcome);
            }
            (Letter::Say(saying), Some(member)) if saying.len() <= SAYING_BYTES => {
                self.notices.push(Notice::Said { member: member.id, name: member.name(), saying });
            }
            (Letter::Inquiry(question), Some(member)) if self.questions.len() < BACKLOG => {
                self.questions.push((member.id, question));
            }
            _ => {}
        }
    }
}
