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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Identity;
    use crate::protocol::log::Log;
    use crate::protocol::roster::{Applicant, Change, Epoch, Roster};

    /// Member 0 of four, which has just heard those in `heard` directly.
    fn party(now: Duration, heard: &[u32]) -> Party {
        let applicant = |number| {
            let key = Identity::simulated(number).key();
            Applicant { key, name: String::new(), address: None, ticket: 0, seats_wanted: 0 }
        };
        let roster = (1..4).fold(Roster::found(0, 0, applicant(0), 1), |roster, number| {
            let change = Change::Admit(applicant(number));
            roster.next(&Epoch { parent: roster.id, start: 0, change }).unwrap()
        });
        let records = (Log::new(vec![roster]).unwrap(), Default::default());
        let mut party = Party::new(Duration::ZERO, (0, MemberId(0)), records, Duration::MAX);
        for id in heard {
            party.links.get_mut(&MemberId(*id)).unwrap().heard_directly = Some(now);
        }
        party.choose_relays(now);
        party
    }

    #[test]
    fn only_the_chosen_relay_may_speak_for_a_member_and_only_while_it_is_unheard() {
        let now = Duration::from_secs(5);
        let takes = |party: &Party, now| {
            [1, 2].map(|id| party.takes_relayed(now, MemberId(id), MemberId(3)))
        };
        assert_eq!(takes(&party(now, &[1, 2, 3]), now), [false, false]);
        assert_eq!(takes(&party(now, &[1, 2]), now), [true, false]);
        assert_eq!(takes(&party(now, &[2]), now), [false, true]);
        assert_eq!(takes(&party(now, &[1, 2]), now + RELAY_GRACE), [false, false]);
    }
}
