//! Pausing by common consent.
//!
//! Each machine casts a [`Vote`], and the match is paused while every machine with seats is for it.
//! A change of vote is announced ahead, by the time that it takes to reach the furthest player. So
//! all stop and start at one moment, and each keeps its place in time and its inputs in flight.
//!
//! No frame depends on any of this. A machine that is wrong about a pause only runs late.

use std::time::Duration;

use super::Party;
use crate::Frame;
use crate::limits::TICK;
use crate::protocol::roster::MemberId;
use crate::protocol::wire::Note;

/// Added to a vote's notice: a tick until it is sent, and one in case that datagram is lost.
const SPARE_TICKS: u32 = 2;

/// A machine's latest word on pausing. Until its time comes, the opposite holds.
#[derive(Clone, Copy, Default)]
pub(super) struct Vote {
    pub is_for: bool,
    from: Duration,
}

impl Party {
    /// Whether every machine with seats wishes it.
    pub fn is_paused(&self, now: Duration) -> bool {
        let votes = self.open_links().map(|(id, link)| (id, link.vote));
        let mut counted =
            votes.chain([(self.me, self.vote)]).filter(|&(id, _)| self.has_seats(id)).peekable();
        counted.peek().is_some() && counted.all(|(_, vote)| vote.holds(now))
    }

    /// In a pause, the frame that everyone goes on to: the furthest that any player has reached.
    /// Seats that have been given are taken first, so a match never halts before its first frame.
    pub fn halt(&self, now: Duration) -> Option<Frame> {
        let reached = self.playing_links().filter_map(|(_, link)| link.meter.frame());
        self.is_paused(now).then(|| reached.fold(self.seated_by, Frame::max))
    }

    /// Announces a change of this machine's wish, once the one before has taken effect.
    pub(super) fn cast_vote(&mut self, now: Duration) {
        if self.vote.is_for != self.stance.wants_pause && now >= self.vote.from {
            let furthest = self.playing_links().map(|(_, link)| link.meter.one_way()).max();
            let notice = furthest.map_or(Duration::ZERO, |it| it + TICK * SPARE_TICKS);
            self.vote = Vote { is_for: self.stance.wants_pause, from: now + notice };
        }
    }

    pub(super) fn has_seats(&self, member: MemberId) -> bool {
        self.roster().seats_of(member).iter().any(Option::is_some)
    }
}

impl Vote {
    /// What there is to say of it. Silence is a vote against.
    pub fn note(self, now: Duration) -> Option<Note> {
        let in_ms = self.from.saturating_sub(now).as_millis() as u16;
        (self.is_for || in_ms > 0).then_some(Note::Pause { is_for: self.is_for, in_ms })
    }

    /// Takes another machine's vote. A slower copy of the same one does not put it off.
    pub fn hear(&mut self, is_for: bool, from: Duration) {
        let from = if is_for == self.is_for { from.min(self.from) } else { from };
        *self = Self { is_for, from };
    }

    fn holds(self, now: Duration) -> bool {
        self.is_for == (now >= self.from)
    }
}
