//! Who is in the match in one epoch, and which seats they hold.

mod epoch;
mod member;

pub use epoch::{Change, Epoch, Wish};
pub use member::{Applicant, Member, MemberId, Refusal};
use serde::{Deserialize, Serialize};

use super::identity::Key;
use crate::limits::{ARRIVAL_BYTES, LOCAL_SEATS, MEMBERS, SEATS};
use crate::raw::{RawRosterEvent, encode};
use crate::{Frame, Parting, RosterEvent, Seat, checksum};

/// How many machines that have left are remembered.
const ABSENTEES: usize = 4 * MEMBERS;

/// A short name for a roster. Its number keeps it apart from the epochs around it, and its id from
/// those of another side of a split.
pub type Tag = [u8; 3];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatRecord {
    key: Key,
    pub local: u8,
    pub holder: Option<MemberId>,
    /// The epoch in which the seat was last given up.
    vacated: u32,
}

/// The members and seats of one epoch.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    pub number: u32,
    /// A hash over every epoch so far. The sides of a split match have different ones.
    pub id: u64,
    pub start: Frame,
    /// What led here, kept for members who have not heard of it.
    pub epoch: Option<Epoch>,
    /// In join order.
    pub members: Vec<Member>,
    pub seats: [Option<SeatRecord>; SEATS],
    /// What the game is told on the first tick.
    pub events: Vec<RawRosterEvent>,
    pub absent: Vec<(Member, Parting)>,
    /// How many machines the lobby waits for. Zero once the match has begun.
    pub wait_for: u8,
    pub locked: bool,
    admitted: u32,
}

impl Roster {
    /// The roster of a match that `founder` has just opened.
    pub fn found(match_id: u64, start: Frame, founder: Applicant, wait_for: u8) -> Self {
        let mut roster = Self { id: match_id, start, wait_for: wait_for.max(1), ..Self::default() };
        roster.admit(founder);
        roster
    }

    /// The roster that `epoch` leads to, if it follows this one and keeps within the limits.
    pub fn next(&self, epoch: &Epoch) -> Option<Self> {
        if epoch.parent != self.id || epoch.start < self.start {
            return None;
        }
        let mut next = Self {
            number: self.number.checked_add(1)?,
            id: checksum(&encode(epoch)),
            start: epoch.start,
            epoch: Some(epoch.clone()),
            events: Vec::new(),
            ..self.clone()
        };
        match &epoch.change {
            Change::Admit(applicant) if self.member_with(applicant.key).is_some() => return None,
            Change::Admit(applicant) => next.admit(applicant.clone()),
            Change::Seat(wishes) => {
                next.wait_for = 0;
                wishes.iter().for_each(|(member, wish)| next.grant(*member, wish));
            }
            Change::Drop { members, .. } => {
                members.iter().for_each(|&(member, parting)| next.dismiss(member, parting));
            }
            Change::Lock(locked) => next.locked = *locked,
        }
        next.is_sound().then_some(next)
    }

    /// Whether a roster from another machine keeps within the limits.
    pub fn is_sound(&self) -> bool {
        let small = |event: &RawRosterEvent| match event {
            RosterEvent::Join { arrival, .. } => arrival.len() <= ARRIVAL_BYTES,
            RosterEvent::Leave { .. } => true,
        };
        (1..=MEMBERS).contains(&self.members.len())
            && self.members.iter().all(|member| member.applicant.is_sound())
            && self.absent.len() <= ABSENTEES
            && self.absent.iter().all(|(member, _)| member.applicant.is_sound())
            && self.seats.iter().flatten().all(|seat| usize::from(seat.local) < LOCAL_SEATS)
            && self.events.len() <= 2 * SEATS
            && self.events.iter().all(small)
    }

    pub fn tag(&self) -> Tag {
        [self.number as u8, self.id as u8, (self.id >> 8) as u8]
    }

    pub fn has_begun(&self) -> bool {
        self.wait_for == 0
    }

    /// Whether it took effect after the match had begun.
    pub fn is_mid_match(&self) -> bool {
        self.has_begun() && self.start > 0
    }

    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn member_with(&self, key: Key) -> Option<&Member> {
        self.members.iter().find(|member| member.applicant.key == key)
    }

    /// The order in which members become coordinator: players before spectators, then by seniority.
    /// A coordinator's own inputs keep everyone from running past its epochs, so it must play if
    /// anyone does.
    pub fn succession(&self) -> impl Iterator<Item = &Member> {
        let those = |plays| self.members.iter().filter(move |member| member.plays == plays);
        those(true).chain(those(false))
    }

    /// The seat that each of a member's local players holds.
    pub fn seats_of(&self, member: MemberId) -> [Option<Seat>; LOCAL_SEATS] {
        let mut seats = [None; LOCAL_SEATS];
        for (seat, record) in Seat::all().zip(&self.seats) {
            if let Some(record) = record.as_ref().filter(|record| record.holder == Some(member)) {
                seats[usize::from(record.local)] = Some(seat);
            }
        }
        seats
    }

    /// Whether granting `wish` would change anything.
    pub fn would_change(&self, member: MemberId, wish: &Wish) -> bool {
        let has_room = self.seats_held() < SEATS;
        let mut places = self.seats_of(member).into_iter().zip(wish);
        places.any(|place| {
            matches!(place, (Some(_), None)) || has_room && matches!(place, (None, Some(_)))
        })
    }

    /// Why a machine may not join, while members wait for `promised` seats.
    pub fn refusal(&self, applicant: &Applicant, promised: usize) -> Option<Refusal> {
        let free_seats = SEATS.saturating_sub(self.seats_held() + promised) as u8;
        match self.parting_of(applicant.key) {
            Some(Parting::Removed) => Some(Refusal::Removed),
            None if self.locked => Some(Refusal::Locked),
            _ if self.members.len() >= MEMBERS || applicant.seats_wanted > free_seats => {
                Some(Refusal::Full { free_seats })
            }
            _ => None,
        }
    }

    /// Whether to believe a machine that calls this one to another side of the match. One that
    /// could not get in must not be able to draw the players out instead.
    pub fn may_speak_for_other_side(&self, key: Key) -> bool {
        let is_welcome = self.parting_of(key).map_or(!self.locked, |it| it != Parting::Removed);
        is_welcome && self.member_with(key).is_none()
    }

    fn parting_of(&self, key: Key) -> Option<Parting> {
        self.absent.iter().find(|(absent, _)| absent.applicant.key == key).map(|&(_, why)| why)
    }

    fn seats_held(&self) -> usize {
        self.seats.iter().flatten().filter(|record| record.holder.is_some()).count()
    }

    fn admit(&mut self, applicant: Applicant) {
        self.absent.retain(|(absent, _)| absent.applicant.key != applicant.key);
        self.members.push(Member { id: MemberId(self.admitted), applicant, plays: false });
        self.admitted = self.admitted.wrapping_add(1);
    }

    fn dismiss(&mut self, id: MemberId, parting: Parting) {
        self.grant(id, &Wish::default());
        let gone = self.members.extract_if(.., |member| member.id == id);
        self.absent.extend(gone.map(|member| (member, parting)));
        if self.absent.len() > ABSENTEES {
            let forgettable = self.absent.iter().position(|&(_, why)| why != Parting::Removed);
            self.absent.remove(forgettable.unwrap_or(0));
        }
    }

    fn grant(&mut self, id: MemberId, wish: &Wish) {
        for ((local, held), wanted) in (0..).zip(self.seats_of(id)).zip(wish) {
            match (held, wanted) {
                (Some(seat), None) => self.vacate(seat),
                (None, Some(arrival)) => self.occupy(id, local, arrival),
                _ => {}
            }
        }
    }

    fn vacate(&mut self, seat: Seat) {
        if let Some(record) = &mut self.seats[seat.index()] {
            (record.holder, record.vacated) = (None, self.number);
            self.events.push(RosterEvent::Leave { seat });
        }
    }

    /// Prefers the player's own old seat, then one never used, then the one longest empty.
    fn occupy(&mut self, id: MemberId, local: u8, arrival: &[u8]) {
        let Some(member) = self.members.iter_mut().find(|member| member.id == id) else { return };
        let key = member.applicant.key;
        let choices = Seat::all().zip(&self.seats).filter_map(|(seat, record)| match record {
            None => Some((1, 0, seat)),
            Some(record) if record.holder.is_some() => None,
            Some(record) if (record.key, record.local) == (key, local) => Some((0, 0, seat)),
            Some(record) => Some((2, record.vacated, seat)),
        });
        let Some((preference, _, seat)) = choices.min() else { return };
        member.plays = true;
        self.seats[seat.index()] = Some(SeatRecord { key, local, holder: Some(id), vacated: 0 });
        let (arrival, returning) = (arrival.to_vec(), preference == 0);
        self.events.push(RosterEvent::Join { seat, arrival, returning });
    }
}
