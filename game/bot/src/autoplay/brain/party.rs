//! Keeping with the party, and taking it onward.

use gloam_sim::{Fx, Seat, barred, cm};

use super::{Intent, Manner, Mind};

/// A follower drops what it is doing when its leader is this many steps away.
const LEASH_STEPS: u16 = 14;
/// It then follows until it is this near.
const REGAINED_STEPS: u16 = 6;
/// Friends this near the exit are not waited for.
const GATHERED: Fx = cm(800);

impl Mind<'_, '_> {
    /// Whom it follows. A companion follows the nearest person. Those in full play follow the
    /// first hero who is going anywhere, so that several of them make one party.
    pub(super) fn leader(&mut self, manner: Manner) -> Option<Seat> {
        let (state, own) = (self.scene.state, self.scene.seat);
        let others = state.standing().filter(|&(seat, hero)| seat != own && hero.is_companion == 0);
        let ways = others.filter_map(|(seat, hero)| {
            let steps = self.scene.steps_to(self.scene.level.grounded(hero.pos))?;
            match manner {
                Manner::Companion => Some((steps, seat)),
                _ => (seat < own && !self.memory.is_loitering(seat)).then_some((0, seat)),
            }
        });
        ways.min().map(|(_, seat)| seat)
    }

    /// Hurries after a leader who has got far ahead.
    pub(super) fn keep_up(&mut self, leader: Seat) -> Option<Intent> {
        let following = Intent::Follow(leader);
        let leash = if self.present == following { REGAINED_STEPS } else { LEASH_STEPS };
        let steps = self.scene.steps_to(self.scene.state.hero(leader).pos)?;
        (steps > leash).then_some(following)
    }

    /// Goes to the nearest fallen friend.
    pub(super) fn rescue(&mut self) -> Option<Intent> {
        let fallen = self.scene.state.party().filter(|(_, friend)| friend.is_downed());
        let ways = fallen.filter_map(|(seat, friend)| {
            self.unless_shunned(Intent::Revive(seat))?;
            Some((self.scene.steps_to(friend.pos)?, seat))
        });
        ways.min().map(|(_, seat)| Intent::Revive(seat))
    }

    /// The exit, once the party is there, or whatever might open the way to it.
    pub(super) fn way_on(&mut self) -> Option<Intent> {
        let exit = self.scene.level.exit;
        let is_barred = barred(self.scene.content, self.scene.state, self.scene.level).is_some();
        if is_barred || self.scene.steps_to(exit).is_none() {
            return self.quest(true).or_else(|| self.lever()).or_else(|| self.unmapped());
        }
        let mut party = self.scene.state.standing();
        let is_gathered = party.all(|(_, hero)| (hero.pos - exit).within(GATHERED));
        let waits = !is_gathered && self.present != Intent::Descend;
        Some(self.unless_shunned(Intent::Gather).filter(|_| waits).unwrap_or(Intent::Descend))
    }

    fn lever(&mut self) -> Option<Intent> {
        let (_, lever) = self.scene.nearest_fixture(|scene, id| {
            scene.is_idle_lever(id) && !self.memory.shuns(Intent::Use(id))
        })?;
        Some(Intent::Use(lever))
    }
}
