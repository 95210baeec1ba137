//! The rosters of recent epochs, oldest first.

use std::collections::VecDeque;

use super::ledger::Ledger;
use super::roster::{MemberId, Roster, Tag};
use super::run::Sample;
use crate::{Frame, RawTick, RosterEvent, Seat};

/// The most rosters kept. Joiners wait while there are more than half as many.
const ROSTERS: usize = 1_024;

/// Never empty.
pub struct Log(VecDeque<Roster>);

impl Log {
    /// A log of these rosters, if they are sound and follow each other.
    pub fn new(rosters: Vec<Roster>) -> Option<Self> {
        let follows = |[before, after]: &[Roster; 2]| {
            after.epoch.as_ref().and_then(|epoch| before.next(epoch)).as_ref() == Some(after)
        };
        let is_sound = rosters.len() <= ROSTERS
            && rosters.first().is_some_and(Roster::is_sound)
            && rosters.array_windows().all(follows);
        is_sound.then(|| Self(rosters.into()))
    }

    pub fn latest(&self) -> &Roster {
        &self.0[self.0.len() - 1]
    }

    /// The roster in force on a tick.
    pub fn at(&self, tick: Frame) -> &Roster {
        self.0.iter().rfind(|roster| roster.start <= tick).unwrap_or(&self.0[0])
    }

    pub fn tagged(&self, tag: Tag) -> Option<&Roster> {
        self.0.iter().rfind(|roster| roster.tag() == tag)
    }

    /// The rosters that came after the one with this number.
    pub fn after(&self, number: u32) -> impl Iterator<Item = &Roster> {
        self.0.range(self.0.partition_point(|roster| roster.number <= number)..)
    }

    /// The rosters that take effect on a tick.
    pub fn starting_at(&self, tick: Frame) -> impl Iterator<Item = &Roster> {
        let later = self.0.range(self.0.partition_point(|roster| roster.start < tick)..);
        later.take_while(move |roster| roster.start == tick)
    }

    /// What the last player to take a seat brought to it, if that is still kept.
    pub fn arrival_at(&self, seat: Seat) -> Option<&[u8]> {
        self.0.iter().flat_map(|roster| &roster.events).rev().find_map(|event| match event {
            RosterEvent::Join { seat: taken, arrival, .. } if *taken == seat => Some(&arrival[..]),
            _ => None,
        })
    }

    /// What the game is given on a tick whose inputs are all in the ledger.
    pub fn tick(&self, ledger: &Ledger, tick: Frame) -> RawTick {
        self.tick_with(tick, |member| ledger.sample(member, tick))
    }

    /// What the game is given on a tick, when each member's sample is `sample(member)`.
    pub fn tick_with(&self, tick: Frame, sample: impl Fn(MemberId) -> Sample) -> RawTick {
        let inputs = self.at(tick).seats.each_ref().map(|record| {
            let held = record.as_ref().and_then(|record| Some((record.holder?, record.local)));
            held.map_or(0, |(member, local)| sample(member)[usize::from(local)])
        });
        let events = self.starting_at(tick).flat_map(|roster| &roster.events);
        RawTick { inputs, roster: events.cloned().collect() }
    }

    /// The rosters that someone who starts at `frame` needs.
    pub fn needed_from(&self, frame: Frame) -> Vec<Roster> {
        self.0.range(self.needless(frame)..).cloned().collect()
    }

    pub fn is_crowded(&self) -> bool {
        self.0.len() > ROSTERS / 2
    }

    pub fn is_full(&self) -> bool {
        self.0.len() >= ROSTERS
    }

    pub fn push(&mut self, roster: Roster) {
        self.0.push_back(roster);
    }

    /// Forgets rosters that no tick from `tick` on needs, but keeps enough to bring a member that
    /// is a few epochs behind up to date.
    pub fn trim(&mut self, tick: Frame) {
        let spare = self.0.len().saturating_sub(64);
        self.0.drain(..self.needless(tick).min(spare));
    }

    /// How many of the oldest rosters have no bearing on `tick` or later.
    fn needless(&self, tick: Frame) -> usize {
        let pairs = self.0.iter().zip(self.0.iter().skip(1));
        let is_over = |roster: &Roster| roster.start < tick || roster.events.is_empty();
        pairs.take_while(|(roster, next)| next.start <= tick && is_over(roster)).count()
    }
}
