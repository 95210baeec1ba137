//! Finds a way round a broken path, through a member that reaches both ends.

use std::time::Duration;

use super::Party;
use crate::protocol::roster::MemberId;

/// For how long after a path was broken relayed packets are still taken.
const RELAY_GRACE: Duration = Duration::from_secs(2);

impl Party {
    /// The member through which to send to `to`, unless `to` is known to hear this machine.
    pub fn relay_to(&self, now: Duration, to: MemberId) -> Option<MemberId> {
        let target = self.links.get(&to)?;
        let target_is_heard = target.is_heard(now);
        if target_is_heard && !target.says.deaf_to.contains(&self.me) {
            return None;
        }
        let mut helpers = self.open_links().filter(|&(id, link)| {
            id != to && link.is_heard(now) && !link.says.deaf_to.contains(&self.me)
        });
        // With no word from the target, the best guess is that it hears whoever hears it.
        let helper = helpers.find(|(id, link)| match target_is_heard {
            true => !target.says.deaf_to.contains(id),
            false => !link.says.deaf_to.contains(&to),
        });
        helper.map(|(id, _)| id)
    }

    /// Whether to believe that a packet which `relay` passes on is from `from`. Nobody may speak
    /// for a member that can be heard speaking for itself.
    pub fn takes_relayed(&self, now: Duration, relay: MemberId, from: MemberId) -> bool {
        let was_unheard = self.links.get(&from).is_some_and(|it| now - it.deaf_at < RELAY_GRACE);
        was_unheard && !self.frozen.contains_key(&relay)
    }
}
