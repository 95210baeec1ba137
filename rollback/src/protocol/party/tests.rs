//! Whom a member believes, in cases that whole matches reach only by luck.

use super::*;
use crate::Identity;

const NOW: Duration = Duration::from_secs(5);

/// One of four members of a lobby that starts at frame 100.
fn member(me: u32) -> Party {
    let applicant = |number| {
        let key = Identity::simulated(number).key();
        Applicant { key, name: String::new(), address: None, ticket: 0, seats_wanted: 0 }
    };
    let roster = (1..4).fold(Roster::found(0, 100, applicant(0), 9), |roster, number| {
        let change = Change::Admit(applicant(number));
        roster.next(&Epoch { parent: roster.id, start: 100, change }).unwrap()
    });
    let records = (Log::new(vec![roster]).unwrap(), Ledger::default());
    Party::new(Duration::ZERO, (0, MemberId(me)), records, Duration::MAX)
}

/// Delivers a member's datagram to member 0.
fn tell(from: &mut Party, now: Duration, to: &mut Party) {
    let (_, datagram) = from.datagrams(now).remove(0);
    to.receive(now, from.me, datagram, true);
}

#[test]
fn only_the_chosen_relay_may_speak_for_a_member_and_only_while_it_is_unheard() {
    let believed = |heard: &[u32], later: Duration| {
        let mut party = member(0);
        heard
            .iter()
            .for_each(|&id| party.links.get_mut(&MemberId(id)).unwrap().heard_directly = Some(NOW));
        party.choose_relays(NOW);
        [1, 2].map(|id| party.takes_relayed(NOW + later, MemberId(id), MemberId(3)))
    };
    assert_eq!(believed(&[1, 2, 3], Duration::ZERO), [false, false]);
    assert_eq!(believed(&[1, 2], Duration::ZERO), [true, false]);
    assert_eq!(believed(&[2], Duration::ZERO), [false, true]);
    assert_eq!(believed(&[1, 2], Duration::from_secs(2)), [false, false]);
}

#[test]
fn what_a_spectator_confirmed_on_the_other_side_of_a_split_is_not_compared() {
    let (mut party, mut spectator) = (member(0), member(3));
    let claimed = |party: &Party| party.links[&MemberId(3)].comparison.claimed;
    (spectator.confirmed, spectator.frame) = (130, 130);
    tell(&mut spectator, NOW, &mut party);
    assert_eq!(claimed(&party), 130);

    let lost = MemberId(1);
    let change = Change::Drop { members: vec![(lost, Parting::Lost)], seals: vec![(lost, 110)] };
    party.adopt(NOW, &Epoch { parent: party.roster().id, start: 150, change });
    assert_eq!(claimed(&party), 110);
    (spectator.confirmed, spectator.frame) = (140, 140);
    tell(&mut spectator, NOW * 2, &mut party);
    assert_eq!(claimed(&party), 110);
    assert!(!party.links[&MemberId(3)].is_heard(NOW * 2), "it will be dropped as silent");
}
