//! The coordinator's job: deciding when epochs change. It has no say over the game.

use std::time::Duration;

use super::Party;
use crate::limits::SEATS;
use crate::protocol::roster::{Change, Epoch, MemberId, Wish};
use crate::{Frame, Parting};

impl Party {
    /// Lets in only machines that have been in the match before, or anyone again.
    pub fn lock(&mut self, locked: bool) {
        self.orders.lock = self.is_coordinator().then_some(locked);
    }

    /// How many machines are ready to play or watch, this one included.
    pub fn machines_present(&self) -> usize {
        1 + self.open_links().filter(|(_, link)| link.has_spoken()).count()
    }

    pub(super) fn coordinate(&mut self, now: Duration) {
        if !self.is_coordinator() {
            return;
        }
        let change = if self.frozen.is_empty() {
            let lock = self.orders.lock.take().filter(|&locked| locked != self.roster().locked);
            lock.map(Change::Lock).or_else(|| self.seating(now)).or_else(|| self.admission(now))
        } else {
            self.flushed()
        };
        if let Some(change) = change {
            let epoch = Epoch { parent: self.roster().id, start: self.start_of(&change), change };
            self.adopt(now, &epoch);
        }
    }

    /// No seat changes hands in a pause, so a newcomer's vote does not end it. But a player who is
    /// between two seats gets the second, since it may have begun only for want of their vote.
    fn seating(&mut self, now: Duration) -> Option<Change> {
        if !(self.roster().has_begun() || self.may_begin(now)) || self.log.is_crowded() {
            return None;
        }
        let (roster, is_paused) = (self.roster(), self.is_paused(now));
        let is_between_seats = |id| self.ledger.stream(id).is_some() && !self.has_seats(id);
        let mut wishes: Vec<(MemberId, Wish)> = (self.ripe_wishes())
            .filter(|(id, wish)| roster.would_change(*id, wish))
            .filter(|&(id, _)| !is_paused || is_between_seats(id))
            .map(|(id, wish)| (id, wish.clone()))
            .collect();
        wishes.sort();
        // A packet has room for one arrival for each seat. The rest wait for the next epoch.
        let mut arrivals = 0;
        wishes.retain(|(_, wish)| {
            arrivals += wish.iter().flatten().count();
            arrivals <= SEATS
        });
        (!wishes.is_empty() || !roster.has_begun()).then_some(Change::Seat(wishes))
    }

    fn admission(&mut self, now: Duration) -> Option<Change> {
        let roster = self.roster();
        let sponsored = self.open_links().flat_map(|(_, link)| &link.says.applicants);
        let applicant = self.applicants.iter().chain(sponsored).find(|applicant| {
            match roster.member_with(applicant.key) {
                Some(member) => member.applicant.ticket != applicant.ticket && member.id != self.me,
                None => applicant.is_sound() && self.refusal(applicant).is_none(),
            }
        })?;
        // A member that asks again has lost its place, so there is no need to wait for its silence.
        if let Some(stale) = roster.member_with(applicant.key).map(|member| member.id) {
            self.freeze(now, stale, Parting::Lost);
            return None;
        }
        (!self.log.is_crowded()).then(|| Change::Admit(applicant.clone()))
    }

    /// The first tick that nobody can have confirmed. Seats are given a little later still, so that
    /// a new player's first inputs reach everyone in time.
    fn start_of(&self, change: &Change) -> Frame {
        let roster = self.roster();
        let streams = self.ledger.streams().map(|(_, stream)| stream.end());
        let unsent = self.next_own_tick().or(streams.max()).unwrap_or(0);
        let notice = match change {
            Change::Seat(wishes) if self.plays() => {
                let links = wishes.iter().filter_map(|(id, _)| self.links.get(id));
                links.map(|link| link.meter.one_way_frames().ceil() as Frame).max().unwrap_or(0)
            }
            _ => 0,
        };
        (unsent + notice).max(roster.start).max(self.confirmed)
    }
}
