//! One machine's membership of a match: a state machine that takes datagrams and the time, and
//! gives datagrams back.
//!
//! Two rules keep every member's confirmed frames alike. An epoch starts no earlier than the first
//! input that its coordinator has not yet sent, and inputs are taken only from a sender whose
//! epoch is known, so nobody confirms a frame without the roster for it. And a member is dropped
//! only when all who play on hold the same inputs from it (see [`flush`]).

mod coordinate;
mod exchange;
mod flush;
mod link;
mod lobby;
mod pause;
mod route;
#[cfg(test)]
mod tests;
mod wishes;

use std::collections::BTreeMap;
use std::time::Duration;

pub use link::Link;
pub use lobby::Stance;
use pause::Vote;
use wishes::MarkedWish;

use super::ledger::Ledger;
use super::log::Log;
use super::roster::{Applicant, Change, Epoch, Member, MemberId, Roster};
use super::run::Sample;
use super::wire::{Beacon, Standing};
use crate::limits::{LEDGER_FRAMES, PREDICTION_FRAMES};
use crate::timeline::Timeline;
use crate::{Frame, Notice, Parting, RawTick};

pub struct Party {
    pub match_id: u64,
    pub me: MemberId,
    pub log: Log,
    pub ledger: Ledger,
    pub links: BTreeMap<MemberId, Link>,
    /// The seats that this machine wants.
    pub wish: MarkedWish,
    pub stance: Stance,
    /// Machines that asked this one to let them in.
    pub applicants: Vec<Applicant>,
    /// Whether to ask the others how far they have compared.
    pub is_finishing: bool,
    /// Whether a desync is still being looked into.
    pub is_inquiring: bool,
    pub notices: Vec<Notice>,
    /// How long a player may be silent.
    patience: Duration,
    /// Members from whom nothing more is taken, until an epoch drops them.
    frozen: BTreeMap<MemberId, Parting>,
    frozen_at: Duration,
    orders: Orders,
    /// Since when the lobby has had enough machines in it.
    full_since: Option<Duration>,
    farewell: Option<Parting>,
    vote: Vote,
    /// The first frame that has every seat given or given up so far.
    seated_by: Frame,
    /// The frame in the last datagrams, and how many had it before them.
    still: Option<(Frame, u32)>,
    /// The last frame confirmed and the furthest simulated, as the timeline last had them.
    confirmed: Frame,
    frame: Frame,
    chain: u32,
    /// Set when the match has gone where this machine cannot follow without a new snapshot.
    is_stranded: bool,
}

/// What the coordinator's player has asked for.
#[derive(Default)]
struct Orders {
    begin: bool,
    lock: Option<bool>,
}

impl Party {
    pub fn new(
        now: Duration,
        (match_id, me): (u64, MemberId),
        (log, ledger): (Log, Ledger),
        patience: Duration,
    ) -> Self {
        let others = log.latest().members.iter().filter(|member| member.id != me);
        Self {
            match_id,
            me,
            links: others.map(|member| (member.id, Link::new(now))).collect(),
            log,
            ledger,
            wish: MarkedWish::default(),
            stance: Stance::default(),
            applicants: Vec::new(),
            is_finishing: false,
            is_inquiring: false,
            notices: Vec::new(),
            patience,
            frozen: BTreeMap::new(),
            frozen_at: now,
            orders: Orders::default(),
            full_since: None,
            farewell: None,
            vote: Vote::default(),
            seated_by: 0,
            still: None,
            confirmed: 0,
            frame: 0,
            chain: 0,
            is_stranded: false,
        }
    }

    /// Drops the silent and, as coordinator, makes whatever epoch is due.
    pub fn decide(&mut self, now: Duration) {
        if self.farewell.is_none() {
            self.cast_vote(now);
            self.watch_for_silence(now);
            self.coordinate(now);
        }
    }

    /// Takes in how far the simulation has come, and compares the others' checksums with it.
    pub fn observe(&mut self, timeline: &Timeline) {
        self.confirmed = timeline.confirmed();
        self.frame = self.frame.max(timeline.current());
        self.chain = timeline.saved(self.confirmed).chain as u32;
        self.links.values_mut().for_each(|link| link.comparison.settle(timeline));
        let oldest = self.confirmed.saturating_sub(LEDGER_FRAMES);
        self.ledger.trim(oldest);
        self.log.trim(oldest);
        let newest = self.playing_links().map(|(_, link)| link.comparison.claimed).min();
        self.is_stranded |=
            newest.is_some_and(|it| it.saturating_sub(self.confirmed) > LEDGER_FRAMES);
    }

    pub fn roster(&self) -> &Roster {
        self.log.latest()
    }

    /// What the game is given on a confirmed tick.
    pub fn tick(&self, tick: Frame) -> RawTick {
        self.log.tick(&self.ledger, tick)
    }

    pub fn plays(&self) -> bool {
        self.ledger.stream(self.me).is_some()
    }

    /// Whether anyone plays. With nobody, the match stands still.
    pub fn has_players(&self) -> bool {
        self.roster().members.iter().any(|member| member.plays)
    }

    /// The frame that the furthest of the other players has probably reached.
    pub fn present(&self, now: Duration) -> Option<Frame> {
        self.playing_links().filter_map(|(_, link)| link.meter.present(now)).max()
    }

    /// Whether everyone who has spoken has compared `frame`, with nothing left to look into.
    pub fn has_settled(&self, frame: Frame) -> bool {
        let mut company = self.open_links().filter(|(_, link)| link.has_spoken());
        !self.is_inquiring && company.all(|(_, link)| link.has_settled(frame))
    }

    pub fn is_stranded(&self) -> bool {
        self.is_stranded
    }

    pub fn coordinator(&self) -> &Member {
        let standing = self.roster().succession().find(|it| !self.frozen.contains_key(&it.id));
        standing.expect("this machine is a member, and never freezes itself")
    }

    pub fn is_coordinator(&self) -> bool {
        self.coordinator().id == self.me
    }

    /// The links to those who play and are not being dropped.
    pub fn playing_links(&self) -> impl Iterator<Item = (MemberId, &Link)> + Clone {
        self.open_links().filter(|&(id, _)| self.ledger.stream(id).is_some())
    }

    /// The links to those who are not being dropped.
    pub fn open_links(&self) -> impl Iterator<Item = (MemberId, &Link)> + Clone {
        let links = self.links.iter().map(|(&id, link)| (id, link));
        links.filter(|(id, _)| !self.frozen.contains_key(id))
    }

    /// How far a spectator may simulate. It keeps to what every player has confirmed, because
    /// players do not consult it when they agree where a lost member's inputs end.
    pub fn spectator_horizon(&self) -> Frame {
        let held = self.ledger.streams().filter_map(|(_, stream)| stream.horizon());
        let players = self.ledger.streams().filter(|(_, stream)| !stream.is_sealed());
        let claims =
            players.filter_map(|(id, _)| self.links.get(&id).map(|it| it.comparison.claimed));
        let settled = claims.min().unwrap_or(self.roster().start);
        held.fold(settled, Frame::min)
    }

    /// The first tick for which this machine has yet to give its input, if it is to give any.
    pub fn next_own_tick(&self) -> Option<Frame> {
        self.ledger.stream(self.me).filter(|_| self.farewell.is_none()).map(|own| own.end())
    }

    pub fn push_own(&mut self, sample: Sample) {
        if let Some(own) = self.ledger.stream_mut(self.me) {
            own.push(sample);
        }
    }

    /// Starts to say goodbye. Empty inputs are sent ahead, so that the others play on while they
    /// agree that this machine has gone.
    pub fn say_goodbye(&mut self, parting: Parting) {
        if self.farewell.is_none() {
            (0..4 * PREDICTION_FRAMES).for_each(|_| self.push_own([0; _]));
            self.farewell = Some(parting);
        }
    }

    pub fn beacon(&self) -> Beacon {
        let senior = self.coordinator();
        let standing = Standing {
            players: self.playing_links().count() as u8 + u8::from(self.plays()),
            senior: std::cmp::Reverse((senior.id, senior.applicant.key)),
        };
        Beacon { match_id: self.match_id, standing, from_coordinator: senior.id == self.me }
    }

    /// Makes `epoch` the latest, if it follows the latest.
    fn adopt(&mut self, now: Duration, epoch: &Epoch) {
        let Some(roster) = self.roster().next(epoch) else { return };
        let is_near = epoch.start.saturating_sub(self.frame) <= LEDGER_FRAMES;
        let comes_too_late = epoch.last_frame_before() < self.confirmed;
        if comes_too_late || !is_near || roster.member(self.me).is_none() || self.log.is_full() {
            self.is_stranded = true;
            return;
        }
        self.announce(&roster);
        if matches!(epoch.change, Change::Seat(_)) {
            self.seated_by = epoch.start + 1;
        }
        for &(member, seal) in epoch.seals().iter().filter(|(member, _)| *member != self.me) {
            self.ledger.stream_mut(member).into_iter().for_each(|stream| stream.seal(seal));
        }
        self.links.retain(|&id, _| roster.member(id).is_some());
        self.links.values_mut().for_each(|it| it.comparison.void_after(epoch.last_frame_before()));
        self.frozen.retain(|&id, _| roster.member(id).is_some());
        for member in &roster.members {
            if member.id != self.me {
                self.links.entry(member.id).or_insert_with(|| Link::new(now));
            }
            if member.plays && self.ledger.stream(member.id).is_none() {
                self.ledger.open(member.id, epoch.start);
                let ends = |id: &MemberId| *id == member.id || member.id == self.me;
                let jumped = self.links.iter_mut().filter(|(id, _)| ends(id));
                jumped.for_each(|(_, link)| link.meter.forget_advantage());
            }
        }
        self.log.push(roster);
    }

    /// Tells the player what `next` changes.
    fn announce(&mut self, next: &Roster) {
        let before = self.log.latest();
        let others = next.members.iter().filter(|member| member.id != self.me);
        self.notices.extend(others.filter_map(|member| match before.member(member.id) {
            None => Some(Notice::Joining(member.name())),
            Some(was) if member.plays && !was.plays => Some(Notice::Joined(member.name())),
            Some(_) => None,
        }));
        if let Some(Change::Drop { members, .. }) = next.epoch.as_ref().map(|epoch| &epoch.change) {
            let left = |&(id, parting)| Some(Notice::Left(before.member(id)?.name(), parting));
            self.notices.extend(members.iter().filter_map(left));
            let leads =
                |roster: &Roster| roster.succession().next().is_some_and(|it| it.id == self.me);
            self.notices.extend((leads(next) && !leads(before)).then_some(Notice::Coordinating));
        }
    }
}
