//! Agreeing where a departed member's inputs end.
//!
//! A member's last inputs may have reached some peers and not others, and those peers may have
//! confirmed frames with them. So the survivors first *freeze* the member and take nothing more
//! from it. Each says how much it holds, and whoever holds more forwards the rest. When all hold
//! the same, the coordinator drops the member and seals its stream there. If the coordinator is
//! among the silent, the next in succession does this, and learns on the way of any epoch that the
//! old one had told to someone.
//!
//! A machine that was only cut off does the same from its side. The match has then split, each
//! side plays on, and one joins the other when they meet again.

use std::time::Duration;

use super::{Link, Party};
use crate::protocol::roster::{Change, MemberId};
use crate::{Frame, Parting};

/// How long a joiner may take to fetch its snapshot and speak.
const FIRST_WORD: Duration = Duration::from_secs(20);

impl Party {
    /// Freezes the silent, if it falls to this machine to do so.
    pub(super) fn watch_for_silence(&mut self, now: Duration) {
        let overdue = |id: MemberId, link: &Link| self.overdue(now, id, link);
        let is_flush_late = |patiences: u32| {
            !self.frozen.is_empty() && now - self.frozen_at > self.patience * patiences
        };
        if !is_flush_late(2) && self.open_links().all(|(id, link)| overdue(id, link) < 1.0) {
            return;
        }
        let seniors: Vec<_> =
            self.roster().succession().map(|it| it.id).take_while(|&id| id != self.me).collect();
        let leads =
            self.open_links().all(|(id, it)| !seniors.contains(&id) || overdue(id, it) >= 1.0);
        // A coordinator that can be heard but mends nothing must not hold this machine for ever.
        let is_stuck =
            is_flush_late(4) || self.playing_links().any(|(id, it)| overdue(id, it) >= 3.0);
        if !leads && !is_stuck {
            return;
        }
        let is_lost = |&(id, link): &(MemberId, &Link)| {
            let withholds = is_flush_late(2) && self.has_a_vote(id) && !self.has_flushed(link);
            seniors.contains(&id) || overdue(id, link) >= 0.5 || withholds
        };
        let lost: Vec<_> = self.open_links().filter(is_lost).map(|(id, _)| id).collect();
        lost.into_iter().for_each(|member| self.freeze(now, member, Parting::Lost));
    }

    /// Freezes whom another member has frozen, unless that would depose a coordinator that this
    /// machine still hears.
    pub(super) fn follow_freeze(
        &mut self,
        now: Duration,
        from: MemberId,
        frozen: &[(MemberId, Parting)],
    ) {
        let coordinator = self.coordinator().id;
        let is_audible = |link| self.overdue(now, coordinator, link) < 0.5;
        let deposes =
            frozen.iter().any(|&(id, parting)| id == coordinator && parting == Parting::Lost)
                && self.links.get(&coordinator).is_none_or(is_audible);
        if !deposes && self.has_a_vote(from) {
            frozen.iter().for_each(|&(member, parting)| self.freeze(now, member, parting));
        }
    }

    /// Takes nothing more from a member. It cannot be undone: the member has to join again.
    pub fn freeze(&mut self, now: Duration, member: MemberId, parting: Parting) {
        if self.links.contains_key(&member) && !self.frozen.contains_key(&member) {
            self.frozen.insert(member, parting);
            self.frozen_at = now;
        }
    }

    /// The change that drops the frozen, once everyone with a vote is ready for it.
    pub(super) fn flushed(&self) -> Option<Change> {
        let mut voters = self.open_links().filter(|&(id, _)| self.has_a_vote(id));
        voters.all(|(_, link)| self.has_flushed(link)).then(|| Change::Drop {
            members: self.frozen.iter().map(|(&id, &parting)| (id, parting)).collect(),
            seals: self.holdings().collect(),
        })
    }

    /// Whether a member's word counts in a flush. Spectators are never waited for while anyone
    /// plays, and so nothing that they hold or have heard may be used.
    pub(super) fn has_a_vote(&self, member: MemberId) -> bool {
        self.links.contains_key(&member)
            && (self.ledger.stream(member).is_some() || !self.coordinator().plays)
    }

    /// How much is held of each stream that its owner will not complete.
    pub(super) fn holdings(&self) -> impl Iterator<Item = (MemberId, Frame)> {
        let streams = self.ledger.streams();
        let orphans = streams.filter(|(id, it)| it.is_sealed() || self.frozen.contains_key(id));
        orphans.filter_map(|(id, stream)| Some((id, stream.horizon()?)))
    }

    fn has_flushed(&self, link: &Link) -> bool {
        link.epoch == Some(self.roster().number)
            && link.says.frozen.iter().map(|(id, _)| id).eq(self.frozen.keys())
            && link.says.holdings.iter().copied().eq(self.holdings())
    }

    /// A member's silence, as a share of what it is allowed.
    fn overdue(&self, now: Duration, member: MemberId, link: &Link) -> f32 {
        let allowed = match (self.ledger.stream(member).is_some(), link.has_spoken()) {
            (true, true) => self.patience,
            (true, false) | (false, true) => self.patience * 3,
            (false, false) => FIRST_WORD.max(self.patience * 3),
        };
        link.silence(now).div_duration_f32(allowed)
    }
}
