//! One machine on the network, in a match or looking for one.

mod dispatch;
mod joining;

use std::time::Duration;

use fastrand::Rng;

use super::courier::Courier;
use super::door::{Porter, Seeker};
use super::identity::Identity;
use super::ledger::Ledger;
use super::log::Log;
use super::mesh::{Mail, Mesh};
use super::party::{Party, Stance};
use super::post::{Clocks, Post};
use super::roster::{MemberId, Refusal, Roster, Wish};
use super::wire::{Letter, Packet, Question, Snapshot};
use crate::limits::NAME_CHARS;
use crate::raw::pack;
use crate::text::printable;
use crate::timeline::Timeline;
use crate::transport::{Channel, Transport};
use crate::{Build, Notice, Parting};

/// The most notices or questions that wait to be taken.
const BACKLOG: usize = 256;
/// A beacon goes out on every so many beats.
const BEATS_PER_BEACON: u32 = 4;
/// How often a goodbye is sent by a machine that cannot stay to see it heard.
const HASTY_GOODBYES: u32 = 6;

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
    /// The match that it could no longer follow, until it is welcomed back.
    stranded: Option<Party>,
    /// Whether it has stepped out, and so asks nobody to let it in.
    pub is_away: bool,
    post: Post,
    name: String,
    wish: Wish,
    stance: Stance,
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
            stranded: None,
            is_away: false,
            failure: None,
            notices: Vec::new(),
            questions: Vec::new(),
            post: Post { mesh, courier: Courier::default(), clocks: Clocks::default() },
            name: printable(&profile.name, NAME_CHARS),
            wish: profile.wish,
            stance: Stance::default(),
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
        let party = self.party.insert(entry.party);
        (party.wish, party.stance) = (self.wish.clone().into(), self.stance.clone());
        (self.porter, self.questions, self.stranded) = Default::default();
    }

    /// Leaves the match to the others at once, to come back later. With none, it stays.
    pub fn step_out(&mut self) {
        self.is_away = self.party.as_ref().is_none_or(|party| party.machines_present() > 1);
        if self.is_away {
            self.party.iter_mut().for_each(|party| party.say_goodbye(Parting::Quit));
            (0..HASTY_GOODBYES).for_each(|_| self.beat());
            self.stranded = self.party.take().or(self.stranded.take());
            (self.seeker, self.entry) = Default::default();
        }
    }

    /// The party that the frames confirmed so far were played with.
    pub fn last_party(&self) -> Option<&Party> {
        self.party.as_ref().or(self.stranded.as_ref())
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
        self.party.iter_mut().for_each(|party| party.wish = self.wish.clone().into());
    }

    /// Changes this machine's wish to pause, its readiness or its card.
    pub fn take_stance(&mut self, change: impl FnOnce(&mut Stance)) {
        change(&mut self.stance);
        self.party.iter_mut().for_each(|party| party.stance = self.stance.clone());
    }

    /// Whether the match is paused.
    pub fn is_paused(&self) -> bool {
        self.party.as_ref().is_some_and(|party| party.is_paused(self.now()))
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
                    self.failure = Some(reason);
                }
            }
        }
        self.mail = mail;
        if let Some(party) = self.party.take_if(|party| party.is_stranded()) {
            self.stranded = Some(party);
        }
        if let Some(party) = &mut self.party {
            party.decide(self.post.clocks.own);
            self.notices.append(&mut party.notices);
        }
        // Asking again with a welcome in hand would cost this machine the place that it has got.
        if self.entry.is_none() && !self.is_away {
            self.seek();
        }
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
        for to in party.wish_addressees(self.post.clocks.own) {
            self.post.send(party, to, Channel::Reliable, &Packet::Wish(pack(&self.wish)));
        }
        self.beats = self.beats.wrapping_add(1);
        if self.beats.is_multiple_of(BEATS_PER_BEACON) {
            self.call_outsiders();
        }
    }
}
