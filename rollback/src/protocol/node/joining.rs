//! The packets and letters by which machines find a match, ask to join it and are welcomed.

use super::{Entry, Node};
use crate::limits::LEDGER_FRAMES;
use crate::protocol::door::Answer;
use crate::protocol::log::Log;
use crate::protocol::party::Party;
use crate::protocol::roster::Applicant;
use crate::protocol::wire::{Letter, Packet, Welcome};
use crate::timeline::Timeline;
use crate::transport::{Channel, MeetingPlace};
use crate::{Frame, Parting};

impl Node {
    pub(super) fn entry_from(&self, welcome: Welcome) -> Option<Entry> {
        let Welcome { match_id, setup, snapshot, rosters, ledger, .. } = welcome;
        let is_sound = snapshot.frame < Frame::MAX / 4
            && ledger.is_sound(snapshot.frame)
            && self.known.as_ref().is_none_or(|known| (known.0, &known.1) == (match_id, &setup));
        let log = Log::new(rosters).filter(|_| is_sound)?;
        let is_near = log.latest().start.saturating_sub(snapshot.frame) <= LEDGER_FRAMES;
        let me = log.latest().member_with(self.post.mesh.key()).filter(|_| is_near)?.id;
        let party = Party::new(self.now(), (match_id, me), (log, ledger), self.patience);
        Some(Entry { setup, snapshot, party })
    }

    pub(super) fn seek(&mut self) {
        let (now, match_id) = (self.now(), self.known.as_ref().map(|known| known.0));
        let Some(sponsor) = self.seeker.sponsor(now, match_id, self.party.as_ref()) else { return };
        let applicant = self.applicant();
        self.seeker.asked(now, sponsor, applicant.ticket);
        self.post.courier.post(sponsor, &Letter::Apply(applicant));
    }

    pub(super) fn applicant(&mut self) -> Applicant {
        Applicant {
            key: self.post.mesh.key(),
            name: self.name.clone(),
            address: self.address(),
            ticket: self.rng.u32(..),
            seats_wanted: self.wish.iter().flatten().count() as u8,
        }
    }

    pub(super) fn answer_applicants(&mut self, timeline: &Timeline) {
        let (Some(party), Some((match_id, setup))) = (&mut self.party, &self.known) else { return };
        for answer in self.porter.answers(self.post.clocks.own, party) {
            let (to, letter) = match answer {
                Answer::Refused(applicant, refusal) => (applicant.key, Letter::Refuse(refusal)),
                Answer::Admitted(Applicant { key, ticket, .. }) => {
                    let snapshot = timeline.snapshot();
                    let (rosters, mut ledger) =
                        (party.log.needed_from(snapshot.frame), party.ledger.clone());
                    ledger.trim(snapshot.frame);
                    let (match_id, setup) = (*match_id, setup.clone());
                    let welcome = Welcome { ticket, match_id, setup, snapshot, rosters, ledger };
                    self.post.courier.retain(|other| other != key);
                    (key, Letter::Welcome(Box::new(welcome)))
                }
            };
            self.post.courier.post(to, &letter);
        }
    }

    /// Tells machines outside the match of it, and the transport where they might turn up.
    pub(super) fn call_outsiders(&mut self) {
        let Some(party) = &self.party else { return };
        let roster = party.roster();
        let is_inside = |key| {
            let link = roster.member_with(key).and_then(|member| party.links.get(&member.id));
            link.is_some_and(|link| link.has_spoken())
        };
        let outsiders: Vec<_> = self.post.mesh.keys().filter(|&key| !is_inside(key)).collect();
        for &key in &outsiders {
            self.post.send_direct(key, Channel::Datagram, &Packet::Beacon(party.beacon()));
        }
        let seeker = &self.seeker;
        self.post.courier.retain(|key| roster.member_with(key).is_some() || seeker.is_asking(key));
        if self.met_in.replace(roster.id) != Some(roster.id) {
            let lost = roster.absent.iter().filter(|(_, parting)| *parting == Parting::Lost);
            let places = (lost.map(|(member, _)| (&member.applicant, true)))
                .chain([(&party.coordinator().applicant, false)])
                .filter_map(|(it, lost)| Some(MeetingPlace { address: it.address.clone()?, lost }));
            self.post.mesh.transport.meet_at(&places.collect::<Vec<_>>());
        }
    }
}
