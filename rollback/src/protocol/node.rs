//! One machine on the network, in a match or looking for one.

use std::time::Duration;

use fastrand::Rng;

use super::courier::Courier;
use super::door::{Answer, Porter, Seeker};
use super::identity::{Identity, Key};
use super::ledger::Ledger;
use super::log::Log;
use super::mesh::{Mail, Mesh, decode};
use super::party::Party;
use super::post::{Clocks, Post};
use super::roster::{Applicant, MemberId, Refusal, Roster, Wish};
use super::wire::{Letter, Packet, Question, Snapshot, Welcome};
use crate::limits::{LEDGER_FRAMES, NAME_CHARS, SAYING_BYTES};
use crate::text::printable;
use crate::timeline::Timeline;
use crate::transport::{Channel, MeetingPlace, Transport};
use crate::{Build, Frame, Notice, Parting};

/// The most notices or questions that wait to be taken.
const BACKLOG: usize = 256;
/// A beacon goes out on every so many beats.
const BEATS_PER_BEACON: u32 = 4;

/// How a machine presents itself.
pub struct Profile {
    pub identity: Identity,
    pub build: Build,
    pub name: String,
    pub wish: Wish,
    pub patience: Duration,
    pub seed: u64,
}

pub struct Node {
    /// The match that this machine is in.
    pub party: Option<Party>,
    /// A match that it has been welcomed to, and has yet to [`enter`](Self::enter).
    pub entry: Option<Entry>,
    /// Why it cannot play.
    pub failure: Option<String>,
    pub notices: Vec<Notice>,
    pub questions: Vec<(MemberId, Question)>,
    post: Post,
    name: String,
    wish: Wish,
    patience: Duration,
    rng: Rng,
    seeker: Seeker,
    porter: Porter,
    /// The id and encoded setup of the match that it is in, or was last in.
    known: Option<(u64, Vec<u8>)>,
    /// The epoch for which the transport was last told where to be.
    met_in: Option<u64>,
    beats: u32,
    mail: Vec<Mail>,
}

/// A place in a match, and the state to start from.
pub struct Entry {
    pub setup: Vec<u8>,
    pub snapshot: Snapshot,
    party: Party,
}

impl Node {
    pub fn new(transport: Box<dyn Transport>, profile: Profile) -> Self {
        let mut rng = Rng::with_seed(profile.seed);
        let mesh = Mesh::new(transport, profile.identity, profile.build, rng.fork());
        Self {
            party: None,
            entry: None,
            failure: None,
            notices: Vec::new(),
            questions: Vec::new(),
            post: Post { mesh, courier: Courier::default(), clocks: Clocks::default() },
            name: printable(&profile.name, NAME_CHARS),
            wish: profile.wish,
            patience: profile.patience,
            rng,
            seeker: Seeker::default(),
            porter: Porter::default(),
            known: None,
            met_in: None,
            beats: 0,
            mail: Vec::new(),
        }
    }

    /// Opens a new match, whose lobby waits for `wait_for` machines.
    pub fn found(&mut self, setup: Vec<u8>, snapshot: Snapshot, wait_for: u8) {
        let match_id = self.rng.u64(..);
        let roster = Roster::found(match_id, snapshot.frame, self.applicant(), wait_for);
        let log = Log::new(vec![roster]).expect("a founder's roster is sound");
        let party = Party::new(
            self.now(),
            (match_id, MemberId(0)),
            (log, Ledger::default()),
            self.patience,
        );
        self.entry = Some(Entry { setup, snapshot, party });
    }

    /// Takes up a place, leaving any side of a split match that this machine was on.
    pub fn enter(&mut self, entry: Entry) {
        if let Some(old) = &mut self.party {
            old.say_goodbye(Parting::Lost);
            self.beat();
        }
        self.notices.extend(self.known.is_some().then_some(Notice::Rejoined));
        self.known = Some((entry.party.match_id, entry.setup));
        self.party.insert(entry.party).wish = self.wish.clone();
        (self.porter, self.questions) = Default::default();
    }

    /// The protocol's own clock.
    pub fn now(&self) -> Duration {
        self.post.clocks.own
    }

    pub fn build(&self) -> &Build {
        &self.post.mesh.build
    }

    pub fn address(&self) -> Option<String> {
        self.post.mesh.transport.address()
    }

    pub fn sent_bytes(&self) -> u64 {
        self.post.mesh.sent_bytes
    }

    /// Changes the encoded arrival that one local player wants a seat for.
    pub fn wish(&mut self, local: usize, arrival: Option<Vec<u8>>) {
        self.wish[local] = arrival;
        self.party.iter_mut().for_each(|party| party.wish = self.wish.clone());
    }

    pub fn ask(&mut self, to: MemberId, question: Question) {
        if let Some(party) = &self.party {
            self.post.write_to(party, to, &Letter::Inquiry(question));
        }
    }

    /// Says something to every member, this machine included.
    pub fn say(&mut self, saying: Vec<u8>) {
        let Some(party) = &self.party else { return };
        let letter = Letter::Say(saying);
        party.open_links().for_each(|(to, _)| self.post.write_to(party, to, &letter));
        self.read(self.post.mesh.key(), letter);
    }

    /// As coordinator, removes a member for good.
    pub fn remove(&mut self, member: MemberId) {
        if let Some(party) = self.party.as_mut().filter(|it| it.is_coordinator() && it.me != member)
        {
            self.post.write_to(party, member, &Letter::Refuse(Refusal::Removed));
            party.freeze(self.post.clocks.own, member, Parting::Removed);
        }
    }

    /// Reads everything that has arrived, and makes the decisions that are due.
    pub fn receive(&mut self, now: Duration) {
        self.post.clocks.advance_to(now);
        let mut mail = std::mem::take(&mut self.mail);
        self.post.mesh.poll(now, self.party.is_some() || self.entry.is_some(), &mut mail);
        for item in mail.drain(..) {
            match item {
                Mail::Packet(from, packet) => self.open(from, packet, true),
                Mail::Incompatible { reason, .. } if self.known.is_some() => {
                    self.notices.push(Notice::TurnedAway(reason));
                }
                Mail::Incompatible { in_match: false, .. } => {}
                Mail::Incompatible { reason, .. } | Mail::Failed(reason) => {
                    self.failure = Some(reason)
                }
            }
        }
        self.mail = mail;
        self.party.take_if(|party| party.is_stranded());
        if let Some(party) = &mut self.party {
            party.decide(self.post.clocks.own);
            self.notices.append(&mut party.notices);
        }
        self.seek();
        self.notices.drain(..self.notices.len().saturating_sub(BACKLOG));
    }

    /// Sends whatever is due between beats: answers to joiners, and pieces of letters.
    pub fn send(&mut self, timeline: Option<&Timeline>) {
        if let Some(timeline) = timeline {
            self.answer_applicants(timeline);
        }
        self.post.deliver(self.party.as_ref());
    }

    /// Sends this tick's datagrams.
    pub fn beat(&mut self) {
        let Some(party) = &mut self.party else { return };
        for (to, datagram) in party.datagrams(self.post.clocks.own) {
            self.post.send(party, to, Channel::Datagram, &Packet::Link(datagram));
        }
        self.beats = self.beats.wrapping_add(1);
        if self.beats.is_multiple_of(BEATS_PER_BEACON) {
            self.call_outsiders();
        }
    }

    fn open(&mut self, from: Key, packet: Packet, directly: bool) {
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
            (Packet::Beacon(beacon), _) if directly => self.seeker.hear(now, from, beacon),
            // A stranger has nothing to say that takes more than one chunk.
            (Packet::Chunk(chunk), _)
                if chunk.count == 1 || member.is_some() || self.seeker.is_asking(from) =>
            {
                self.seeker.progress(now, from);
                if let Some(letter) = self.post.courier.receive(from, chunk) {
                    self.read(from, letter);
                }
            }
            _ => {}
        }
    }

    fn read(&mut self, from: Key, letter: Letter) {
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

    fn entry_from(&self, welcome: Welcome) -> Option<Entry> {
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

    fn seek(&mut self) {
        let (now, match_id) = (self.now(), self.known.as_ref().map(|known| known.0));
        let Some(sponsor) = self.seeker.sponsor(now, match_id, self.party.as_ref()) else { return };
        let applicant = self.applicant();
        self.seeker.asked(now, sponsor, applicant.ticket);
        self.post.courier.post(sponsor, &Letter::Apply(applicant));
    }

    fn applicant(&mut self) -> Applicant {
        Applicant {
            key: self.post.mesh.key(),
            name: self.name.clone(),
            address: self.address(),
            ticket: self.rng.u32(..),
            seats_wanted: self.wish.iter().flatten().count() as u8,
        }
    }

    fn answer_applicants(&mut self, timeline: &Timeline) {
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
    fn call_outsiders(&mut self) {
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
