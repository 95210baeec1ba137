//! Finds a way round a broken path, through a member that reaches both ends.
//!
//! The receiver chooses. It names one relay for a member that it cannot hear, and takes that
//! member's packets from nobody else.

use std::time::Duration;

use super::Party;
use crate::protocol::roster::MemberId;

/// For how long after a path is mended its relay is still believed, for packets on their way.
const RELAY_GRACE: Duration = Duration::from_secs(1);

impl Party {
    /// The members through which to send to `to`. There are none while it hears this machine.
    pub fn relays_to(&self, now: Duration, to: MemberId) -> impl Iterator<Item = MemberId> {
        let target = self.links.get(&to).filter(|target| target.is_heard(now));
        let named = target.map(|target| target.says.deaf_to.get(&self.me).copied().flatten());
        // With no word from the target, everyone who hears it is tried until it has named one.
        let helpers = self.open_links().filter(move |&(id, link)| match named {
            Some(named) => Some(id) == named,
            None => id != to && link.is_heard(now) && link.hears(self.me) && link.hears(to),
        });
        helpers.map(|(id, _)| id)
    }

    /// Whether to believe that a packet which `relay` passes on is from `from`.
    pub fn takes_relayed(&self, now: Duration, relay: MemberId, from: MemberId) -> bool {
        let chosen = self.links.get(&from).and_then(|link| link.relay);
        chosen.is_some_and(|(chosen, when)| chosen == relay && now - when < RELAY_GRACE)
    }

    /// Each member that cannot be heard directly, with the relay chosen for it: the senior of those
    /// who hear it and can be heard.
    pub(super) fn choose_relays(&mut self, now: Duration) -> Vec<(MemberId, Option<MemberId>)> {
        let heard = || self.open_links().filter(|(_, link)| link.is_heard_directly(now));
        let unheard = self.open_links().filter(|(_, link)| !link.is_heard_directly(now));
        let relay_for = |member| heard().find(|(_, link)| link.hears(member)).map(|(id, _)| id);
        let choices: Vec<_> = unheard.map(|(member, _)| (member, relay_for(member))).collect();
        for &(member, relay) in &choices {
            self.links.entry(member).and_modify(|link| link.relay = relay.map(|id| (id, now)));
        }
        choices
    }
}
