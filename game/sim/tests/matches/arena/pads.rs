//! Pickups.

use gloam_sim::*;

use super::pit::{FIRST, Pit, SECOND, pad_place};

impl Pit {
    fn pad(&self, sort: PickupSort) -> PickupPad {
        let level = Level::generate(&self.setup, self.state.level_key(&self.setup));
        pickup_pads(&self.setup, &self.state, &level).nth(sort as usize).unwrap()
    }

    /// A hero stands on a pad for a tick.
    fn tread(&mut self, seat: Seat, sort: PickupSort) {
        let before = std::mem::replace(&mut self.state.heroes[seat.index()].pos, pad_place(sort));
        self.run(1);
        self.state.heroes[seat.index()].pos = before;
    }
}

#[test]
fn health_waits_for_someone_who_is_hurt_and_comes_back_after_its_time() {
    let mut pit = Pit::new(&["warrior"; 2]);
    pit.tread(FIRST, PickupSort::Health);
    assert_eq!(pit.count(EventKind::Claim, FIRST), 0);
    pit.state.heroes[0].health = 1;
    pit.tread(FIRST, PickupSort::Health);
    let (health, pad) = (pit.hero(FIRST).health, pit.pad(PickupSort::Health));
    assert!(health > pit.hero(FIRST).max_health / 3);
    assert_eq!(pad.wait_ticks, pit.setup.content.pickup(pad.kind).wait_ticks);
    pit.run(u32::from(pad.wait_ticks) - 1);
    pit.tread(FIRST, PickupSort::Health);
    assert_eq!((pit.hero(FIRST).health, pit.all(EventKind::Restock).count()), (health, 1));
    pit.tread(FIRST, PickupSort::Health);
    assert_eq!(pit.fighter(FIRST).claims, 2);
}

#[test]
fn of_two_in_reach_only_the_nearer_gets_it() {
    let mut pit = Pit::teams(&["warrior"; 2]);
    pit.state.heroes[0].pos = pad_place(PickupSort::Ward) + Vec3::new(cm(110), Fx::ZERO, Fx::ZERO);
    pit.tread(SECOND, PickupSort::Ward);
    assert_eq!([FIRST, SECOND].map(|seat| pit.fighter(seat).claims), [0, 1]);
}

#[test]
fn only_the_power_up_is_held_back_at_the_start() {
    let pit = Pit::new(&["warrior"; 2]);
    assert_eq!(PickupSort::ALL.map(|it| pit.pad(it).wait_ticks > 0), [false, false, false, true]);
}

#[test]
fn pads_deal_every_row_and_each_does_something_for_its_taker() {
    let (mut pit, mut dealt) = (Pit::new(&["warrior"; 2]), Vec::new());
    for sort in PickupSort::ALL {
        while !dealt.contains(&pit.pad(sort).kind) {
            let (pad, weapon) = (pit.pad(sort), pit.hero(FIRST).weapon);
            dealt.push(pad.kind);
            (pit.state.arena.pads[pad.number].wait_ticks, pit.state.heroes[0].health) = (0, 1);
            pit.state.conditions.clear();
            pit.events.clear();
            pit.tread(FIRST, sort);
            let gifts = [EventKind::Heal, EventKind::Afflict, EventKind::Summon];
            let has_effect = pit.events.iter().any(|event| gifts.contains(&event.kind));
            assert!(has_effect || pit.hero(FIRST).weapon != weapon, "{pad:?}");
        }
    }
    assert_eq!(dealt.len(), pit.setup.content.pickups.len());
}

#[test]
fn a_weapon_is_kept_until_its_time_is_up_or_its_bearer_falls() {
    for falls in [false, true] {
        let mut pit = Pit::new(&["warrior"; 2]);
        let own = pit.hero(FIRST).weapon;
        pit.tread(FIRST, PickupSort::Weapon);
        if falls {
            pit.slay(SECOND, FIRST);
        }
        let ticks = ticks_to_respawn(pit.hero(FIRST)).unwrap_or(pit.fighter(FIRST).weapon_ticks);
        pit.run(ticks.saturating_sub(1).into());
        assert_ne!(pit.hero(FIRST).weapon, own);
        pit.run(1);
        assert_eq!((pit.hero(FIRST).weapon, pit.hero(FIRST).weapon_level), (own, ARENA_LEVEL));
        assert_eq!(pit.count(EventKind::Spent, FIRST), usize::from(!falls));
    }
}
