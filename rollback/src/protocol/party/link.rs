//! What this machine knows of one other member.

use std::collections::BTreeMap;
use std::time::Duration;

use super::pause::Vote;
use super::wishes::MarkedWish;
use crate::protocol::comparison::Comparison;
use crate::protocol::meter::Meter;
use crate::protocol::roster::{Applicant, MemberId};
use crate::protocol::wire::Mark;
use crate::{Frame, Parting};

/// After this long without a datagram, a path is taken to be broken and another is tried.
pub(super) const DEAF: Duration = Duration::from_millis(150);

pub struct Link {
    pub meter: Meter,
    pub comparison: Comparison,
    /// When a piece of a long letter last came from it.
    pub wrote: Duration,
    pub(super) opened: Duration,
    /// When its last datagram came, by any path.
    pub(super) heard: Option<Duration>,
    pub(super) heard_directly: Option<Duration>,
    /// The member chosen to pass on its packets, and when that was last needed.
    pub(super) relay: Option<(MemberId, Duration)>,
    /// The number of the latest epoch that it has shown that it knows.
    pub(super) epoch: Option<u32>,
    /// The first of this machine's inputs that it lacks.
    pub(super) acked: Frame,
    /// Where this machine's inputs ended in the last two datagrams, the older first.
    sent: [Frame; 2],
    is_full_turn: bool,
    /// How far it has settled everything with this machine.
    pub(super) compared: Frame,
    pub(super) says: Says,
    /// The last wish that it posted.
    pub(super) wish: MarkedWish,
    /// The last of this machine's wishes that was posted to it, and when.
    pub(super) wish_posted: Option<(Mark, Duration)>,
    pub(super) vote: Vote,
    /// The last card that it showed.
    pub(super) card: Vec<u8>,
    /// The edition of this machine's card that it has.
    pub(super) has_card: u32,
}

/// The notes of a member's newest datagram.
#[derive(Default)]
pub(super) struct Says {
    /// Those that it cannot hear directly, each with the relay that it has chosen.
    pub deaf_to: BTreeMap<MemberId, Option<MemberId>>,
    pub frozen: Vec<(MemberId, Parting)>,
    pub holdings: Vec<(MemberId, Frame)>,
    pub wishes_held: Vec<(MemberId, Mark)>,
    pub wish: Option<Mark>,
    pub applicants: Vec<Applicant>,
    pub is_finishing: bool,
    pub is_unready: bool,
    pub seats_wanted: Option<u8>,
    /// The edition of the card that it is showing.
    pub card: Option<u32>,
}

impl Link {
    pub(super) fn new(now: Duration) -> Self {
        Self {
            meter: Meter::default(),
            comparison: Comparison::default(),
            wrote: Duration::ZERO,
            opened: now,
            heard: None,
            heard_directly: None,
            relay: None,
            epoch: None,
            acked: 0,
            sent: [0; 2],
            is_full_turn: false,
            compared: 0,
            says: Says::default(),
            wish: MarkedWish::default(),
            wish_posted: None,
            vote: Vote::default(),
            card: Vec::new(),
            has_card: 0,
        }
    }

    /// The first input for the next datagram, when this machine's inputs end at `end`.
    ///
    /// Every other datagram repeats all that is unacknowledged, so any loss is made good within two
    /// ticks. Those between repeat only the last one's news, which covers a single loss and nearly
    /// halves the traffic on a long link.
    pub(super) fn first_to_send(&mut self, end: Frame) -> Frame {
        let [older, newer] = self.sent;
        (self.sent, self.is_full_turn) = ([newer, end], !self.is_full_turn);
        if self.is_full_turn { self.acked } else { self.acked.max(older) }
    }

    pub fn has_spoken(&self) -> bool {
        self.heard.is_some()
    }

    pub fn wants_pause(&self) -> bool {
        self.vote.is_for
    }

    pub fn silence(&self, now: Duration) -> Duration {
        now - self.heard.unwrap_or(self.opened)
    }

    /// Whether its datagrams are arriving, by any path.
    pub fn is_heard(&self, now: Duration) -> bool {
        self.heard.is_some_and(|heard| now - heard < DEAF)
    }

    pub fn is_heard_directly(&self, now: Duration) -> bool {
        self.heard_directly.is_some_and(|heard| now - heard < DEAF)
    }

    /// Whether it last said that it hears a member directly.
    pub(super) fn hears(&self, member: MemberId) -> bool {
        !self.says.deaf_to.contains_key(&member)
    }

    /// Whether it last said that it has a member's wish.
    pub(super) fn holds_wish(&self, member: MemberId, mark: Mark) -> bool {
        self.says.wishes_held.contains(&(member, mark))
    }

    /// Whether both sides have compared `frame`, and neither is still looking into a difference.
    pub fn has_settled(&self, frame: Frame) -> bool {
        self.comparison.agreed >= frame && self.compared >= frame
    }
}
