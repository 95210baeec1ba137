//! How what players bring to their seats reaches everyone without bloating datagrams.
//!
//! A machine posts its [`Wish`] reliably to each member, and from then on datagrams name it by
//! its [`Mark`]. It asks to be seated once the players hold it, so the epoch that seats it is a few
//! bytes too. A member that lacks a wish, such as a slow spectator, is sent that epoch whole.

use std::time::Duration;

use super::Party;
use super::link::Link;
use crate::limits::{ARRIVAL_BYTES, PACKET_BYTES};
use crate::protocol::roster::{Change, Epoch, MemberId, Wish};
use crate::protocol::wire::{Mark, Note, Seating};
use crate::raw::{encode, unpack};
use crate::{Frame, checksum};

/// How near to the players a spectator must be before it asks for seats.
const CAUGHT_UP_FRAMES: Frame = 10;
/// A wish is lost only with its connection or its relay, and is posted again after this long.
const REPOSTING: Duration = Duration::from_secs(1);

/// A wish, and the name that datagrams give it.
#[derive(Clone, Default)]
pub struct MarkedWish {
    pub wish: Wish,
    mark: Mark,
}

impl From<Wish> for MarkedWish {
    fn from(wish: Wish) -> Self {
        Self { mark: mark_of(&wish), wish }
    }
}

impl Party {
    /// The members to whom this machine's wish must be posted now.
    pub fn wish_addressees(&mut self, now: Duration) -> Vec<MemberId> {
        if !self.is_wishing() {
            return Vec::new();
        }
        let (me, mark) = (self.me, self.wish.mark);
        let is_due = |link: &Link| {
            let is_on_its_way =
                link.wish_posted.is_some_and(|(sent, at)| sent == mark && now - at < REPOSTING);
            link.has_spoken() && !link.holds_wish(me, mark) && !is_on_its_way
        };
        let due = self.links.iter_mut().filter(|(_, link)| is_due(link));
        due.map(|(&id, link)| {
            link.wish_posted = Some((mark, now));
            id
        })
        .collect()
    }

    /// Takes the wish that a member has posted, if it keeps within the limits.
    pub fn take_wish(&mut self, from: MemberId, packed: &[u8]) {
        let fits = |wish: &Wish| wish.iter().flatten().all(|it| it.len() <= ARRIVAL_BYTES);
        let wish = unpack(packed, PACKET_BYTES).filter(fits);
        if let Some((link, wish)) = self.links.get_mut(&from).zip(wish) {
            link.wish = wish.into();
        }
    }

    /// Says which unmet wishes this machine holds, its own included.
    pub(super) fn wish_notes(&self) -> impl Iterator<Item = Note> {
        let others = self.open_links().map(|(id, link)| (id, &link.wish));
        let held = others.chain([(self.me, &self.wish)]).filter(|(_, held)| held.mark != 0);
        let unmet = held.filter(|(id, held)| self.roster().would_change(*id, &held.wish));
        unmet.map(|(id, held)| Note::HoldsWish(id, held.mark))
    }

    /// The mark of this machine's wish, if that is unmet, those who must hold it do, and the
    /// machine could keep up with the players.
    pub(super) fn ripe_wish(&self) -> Option<Mark> {
        let follows = |(id, link): (MemberId, &Link)| {
            let held = self.ledger.stream(id).map_or(0, |stream| stream.end());
            link.meter.frame().is_some_and(|frame| frame <= held + CAUGHT_UP_FRAMES)
        };
        let is_ready = || {
            self.spectator_horizon() <= self.frame + CAUGHT_UP_FRAMES
                && self.holdings().next().is_none()
                && self.playing_links().all(follows)
        };
        let is_held = || self.playing_links().all(|it| it.1.holds_wish(self.me, self.wish.mark));
        (self.is_wishing() && is_held() && (self.plays() || is_ready())).then_some(self.wish.mark)
    }

    /// The wishes that their makers are ready to have granted.
    pub(super) fn ripe_wishes(&self) -> impl Iterator<Item = (MemberId, &Wish)> {
        let own = self.ripe_wish().map(|_| (self.me, &self.wish.wish));
        let ripe = self.open_links().filter(|(_, link)| link.says.wish == Some(link.wish.mark));
        own.into_iter().chain(ripe.map(|(id, link)| (id, &link.wish.wish)))
    }

    /// Whether everyone who asks for seats has a ripe wish, which everyone holds.
    pub(super) fn are_wishes_shared(&self) -> bool {
        let present = || self.open_links().filter(|(_, link)| link.has_spoken());
        let is_ripe = |id| self.ripe_wishes().any(|(ripe, _)| ripe == id);
        let is_shared = |id| {
            let mark = self.wish_of(id).map_or(0, |held| held.mark);
            present().all(|(_, link)| link.holds_wish(id, mark))
        };
        present().all(|(id, link)| link.says.wish.is_none() || is_ripe(id))
            && self.ripe_wishes().all(|(id, _)| is_shared(id))
    }

    /// An epoch in the shortest form that a member can read.
    pub(super) fn epoch_note(link: &Link, epoch: &Epoch) -> Note {
        let Epoch { parent, start, change: Change::Seat(wishes) } = epoch else {
            return Note::Epoch(epoch.clone());
        };
        let marks: Vec<_> = wishes.iter().map(|(id, wish)| (*id, mark_of(wish))).collect();
        if marks.iter().all(|&(id, mark)| link.holds_wish(id, mark)) {
            Note::Seating(Seating { parent: *parent, start: *start, marks })
        } else {
            Note::Epoch(epoch.clone())
        }
    }

    /// The epoch that a short form stands for, if this machine still holds its wishes.
    pub(super) fn unfold(&self, seating: &Seating) -> Option<Epoch> {
        let wishes = seating.marks.iter().map(|&(id, mark)| {
            self.wish_of(id).filter(|held| held.mark == mark).map(|held| (id, held.wish.clone()))
        });
        let change = Change::Seat(wishes.collect::<Option<_>>()?);
        Some(Epoch { parent: seating.parent, start: seating.start, change })
    }

    fn wish_of(&self, id: MemberId) -> Option<&MarkedWish> {
        if id == self.me { Some(&self.wish) } else { self.links.get(&id).map(|link| &link.wish) }
    }

    fn is_wishing(&self) -> bool {
        self.roster().would_change(self.me, &self.wish.wish)
    }
}

/// Never zero, which marks the wish of a member who has posted none.
fn mark_of(wish: &Wish) -> Mark {
    checksum(&encode(wish)) as Mark | 1
}
