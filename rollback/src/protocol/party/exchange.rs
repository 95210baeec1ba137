//! Writes and reads the datagram that members exchange on every tick.

use std::time::Duration;

use super::Party;
use super::link::Says;
use crate::Frame;
use crate::limits::{CARD_BYTES, LOCAL_SEATS, MEMBERS};
use crate::protocol::comparison::Claim;
use crate::protocol::roster::{Change, Epoch, MemberId};
use crate::protocol::run::Run;
use crate::protocol::wire::{Datagram, Note};

/// The most epochs in one datagram.
const EPOCHS_AT_ONCE: usize = 4;

impl Party {
    /// This tick's datagram for each member.
    pub fn datagrams(&mut self, now: Duration) -> Vec<(MemberId, Datagram)> {
        let for_all = self.notes_for_all(now);
        let members: Vec<_> = self.open_links().map(|(id, _)| id).collect();
        members.into_iter().map(|to| (to, self.datagram(now, to, &for_all))).collect()
    }

    fn datagram(&mut self, now: Duration, to: MemberId, for_all: &[Note]) -> Datagram {
        let frame = self.frame;
        let offset = |other: Frame| other.wrapping_sub(frame).cast_signed();
        let mut notes = self.notes_for(to);
        notes.extend_from_slice(for_all);
        let link = self.links.get_mut(&to).expect("datagrams go to linked members");
        // Until a joiner has spoken, nobody knows where its snapshot left off.
        let (first, inputs) = match self.ledger.stream(self.me).filter(|_| link.has_spoken()) {
            Some(own) => own.run_from(link.first_to_send(own.end())),
            None => (frame, Run::default()),
        };
        Datagram {
            tag: self.log.latest().tag(),
            frame,
            stamp: link.meter.stamp(now, frame),
            ack_offset: offset(self.ledger.stream(to).map_or(0, |stream| stream.end())),
            confirmed_offset: offset(self.confirmed),
            chain: self.chain.to_le_bytes(),
            inputs_offset: offset(first),
            inputs,
            notes,
        }
    }

    fn notes_for_all(&mut self, now: Duration) -> Vec<Note> {
        let unheard = self.choose_relays(now).into_iter();
        let mut notes: Vec<_> = unheard.map(|(id, relay)| Note::DeafTo(id, relay)).collect();
        notes.extend(self.frozen.iter().map(|(&id, &parting)| Note::Frozen(id, parting)));
        notes.extend(self.holdings().map(|(id, end)| Note::Holding(id, end)));
        notes.extend(self.wish_notes());
        notes.extend(self.is_finishing.then_some(Note::Finishing));
        notes.extend(self.farewell.map(Note::Goodbye));
        notes.extend(self.vote.note(now));
        notes.extend(self.lobby_notes());
        let before = self.still.filter(|&(frame, _)| frame == self.frame);
        let still = before.map_or(0, |(_, count)| count.saturating_add(1));
        self.still = Some((self.frame, still));
        notes.extend((still > 0).then_some(Note::Still(still)));
        notes
    }

    fn notes_for(&self, to: MemberId) -> Vec<Note> {
        let link = &self.links[&to];
        let unknown = link.epoch.into_iter().flat_map(|known| self.log.after(known));
        let epochs = unknown.take(EPOCHS_AT_ONCE).filter_map(|roster| roster.epoch.as_ref());
        let mut notes: Vec<_> = epochs.map(|epoch| Self::epoch_note(link, epoch)).collect();
        // A packet has room for one epoch with its wishes written out.
        let is_bulky =
            |note: &Note| matches!(note, Note::Epoch(Epoch { change: Change::Seat(_), .. }));
        notes.truncate(notes.iter().position(is_bulky).map_or(EPOCHS_AT_ONCE, |at| at + 1));
        if !notes.iter().any(is_bulky) {
            notes.extend(self.card_notes(link));
        }
        notes.extend(link.says.holdings.iter().filter_map(|&(member, held)| {
            let stream = self.ledger.stream(member).filter(|stream| stream.end() > held)?;
            let (first, run) = stream.run_from(held);
            Some(Note::Forwarded(member, first, run))
        }));
        if link.says.is_finishing && !self.is_inquiring {
            notes.push(Note::Compared(link.comparison.agreed));
        }
        if to == self.coordinator().id {
            notes.extend(self.applicants.iter().cloned().map(Note::Applicant));
            notes.extend(self.ripe_wish().map(Note::Wish));
        }
        notes
    }

    /// Takes a datagram from a member, which came `directly` or through another.
    pub fn receive(&mut self, now: Duration, from: MemberId, datagram: Datagram, directly: bool) {
        if self.frozen.contains_key(&from) {
            return;
        }
        for note in &datagram.notes {
            match note {
                Note::Epoch(epoch) if self.has_a_vote(from) => self.adopt(now, epoch),
                Note::Seating(seating) if self.has_a_vote(from) => {
                    self.unfold(seating).inspect(|epoch| self.adopt(now, epoch));
                }
                _ => {}
            }
        }
        let sent_in = self.log.tagged(datagram.tag).filter(|it| it.member(from).is_some());
        let Some((roster, link)) = sent_in.zip(self.links.get_mut(&from)) else { return };
        let frame_at = |offset| datagram.frame.wrapping_add_signed(offset);
        let confirmed = frame_at(datagram.confirmed_offset);
        // Nobody waits for a spectator, so one may be following the other side of a split.
        let missed = || self.log.after(roster.number).filter_map(|it| it.epoch.as_ref());
        if missed().any(|epoch| epoch.last_frame_before() < confirmed) {
            return;
        }
        link.epoch = link.epoch.max(Some(roster.number));
        link.acked = link.acked.max(frame_at(datagram.ack_offset));
        let chain = u32::from_le_bytes(datagram.chain);
        link.comparison.offer(Claim { frame: confirmed, chain });
        if let Some(stream) = self.ledger.stream_mut(from) {
            stream.accept(frame_at(datagram.inputs_offset), &datagram.inputs);
        }
        let still = datagram.notes.iter().find_map(|note| match note {
            Note::Still(count) => Some(*count),
            _ => None,
        });
        let is_newest =
            link.meter.receive(now, datagram.stamp, (datagram.frame, still.unwrap_or(0)));
        // A relayed copy may have won the race, but a long-delayed repeat is no sign of life.
        if directly && (is_newest || link.meter.frame() == Some(datagram.frame)) {
            link.heard_directly = Some(now);
        }
        if is_newest {
            link.heard = Some(now);
            self.read_notes(now, from, datagram.notes);
        }
    }

    fn read_notes(&mut self, now: Duration, from: MemberId, notes: Vec<Note>) {
        let (mut says, mut compared, mut goodbye) = (Says::default(), 0, None);
        let (mut vote, mut card, mut has_card) = ((false, 0), None, None);
        for note in notes.into_iter().take(8 * MEMBERS) {
            match note {
                Note::Epoch(_) | Note::Seating(_) | Note::Still(_) => {}
                Note::DeafTo(member, relay) => _ = says.deaf_to.insert(member, relay),
                Note::Frozen(member, parting) => says.frozen.push((member, parting)),
                Note::Holding(member, end) => says.holdings.push((member, end)),
                Note::Forwarded(member, first, run) => {
                    let is_wanted =
                        self.has_a_vote(from) && self.holdings().any(|it| it.0 == member);
                    if let Some(stream) = self.ledger.stream_mut(member).filter(|_| is_wanted) {
                        stream.accept(first, &run);
                    }
                }
                Note::HoldsWish(member, mark) => says.wishes_held.push((member, mark)),
                Note::Wish(mark) => says.wish = Some(mark),
                Note::Applicant(applicant) => says.applicants.push(applicant),
                Note::Finishing => says.is_finishing = true,
                Note::Compared(frame) => compared = frame,
                Note::Goodbye(parting) => goodbye = Some(parting),
                Note::Pause { is_for, in_ms } => vote = (is_for, in_ms),
                Note::Unready => says.is_unready = true,
                Note::SeatsWanted(seats) => says.seats_wanted = Some(seats.min(LOCAL_SEATS as u8)),
                Note::Card(edition, bytes) => {
                    says.card = Some(edition);
                    card = Some(bytes).filter(|bytes| bytes.len() <= CARD_BYTES);
                }
                Note::HasCard(edition) => has_card = Some(edition),
            }
        }
        self.follow_freeze(now, from, &says.frozen);
        if let Some(link) = self.links.get_mut(&from) {
            (link.says, link.compared) = (says, link.compared.max(compared));
            let wait = Duration::from_millis(vote.1.into()).saturating_sub(link.meter.one_way());
            link.vote.hear(vote.0, now + wait);
            link.has_card = has_card.unwrap_or(link.has_card);
            card.into_iter().for_each(|card| link.card = card);
        }
        if let Some(parting) = goodbye {
            self.freeze(now, from, parting);
        }
    }
}
