//! Weapons that go off by themselves.

use super::release::{Muzzle, release};
use super::{cues, orbit, salvo, sequels, strain};
use crate::rules::World;
use crate::{Ailment, Buttons, Seat, mix};

/// A weapon with no foe in range looks again after so long.
const IDLE_TICKS: u16 = 6;

/// Fires each weapon that is ready and has a target, and takes each amplifier's work a step on.
pub(crate) fn fire_arsenals(world: &mut World) {
    strain::ease(world.state);
    // A hero under strain has room for one thing at a time, so that whichever always came first would
    // leave none for the other.
    let toss = mix(world.state.frame.into(), 0);
    if toss.is_multiple_of(3) {
        work_heroes(world, (toss >> 32) as u8);
        sequels::run(world);
    } else {
        sequels::run(world);
        work_heroes(world, (toss >> 32) as u8);
    }
}

fn work_heroes(world: &mut World, first_slot: u8) {
    for seat in Seat::all() {
        let hero = world.state.hero(seat);
        let is_held = hero.ailments.has(Ailment::Feared) || hero.ailments.has(Ailment::Stunned);
        if hero.is_standing() && !is_held {
            work_weapons(world, seat, first_slot);
            orbit::strike_with_blades(world, seat);
        }
    }
}

/// A hero fires one weapon in a tick at most, so that theirs drift apart and do not share a foe.
fn work_weapons(world: &mut World, seat: Seat, first_slot: u8) {
    let is_able = strain::is_able(world.state, seat);
    let build = &mut world.state.draft.builds[seat.index()];
    let held = build.weapons().len();
    let weapons = &mut build.weapon_slots[..held];
    weapons.iter_mut().for_each(|it| it.wait_ticks = it.wait_ticks.saturating_sub(1));
    let mut slots = (0..held).map(|at| (at + usize::from(first_slot)) % held);
    if let Some(slot) = slots.find(|&slot| is_able && weapons[slot].wait_ticks == 0) {
        attack(world, seat, slot);
    }
}

fn attack(world: &mut World, seat: Seat, slot: usize) {
    let (hero, build) = (world.state.hero(seat), world.state.draft.build(seat));
    let mut weapon = build.weapon_slots[slot];
    weapon.attacks = weapon.attacks.wrapping_add(1);
    let salvo = salvo(&world.setup.content, build, &hero.stats, weapon);
    let key = mix(u64::from(seat.0) << 8 | slot as u64, weapon.attacks.into()) as u32;
    let muzzle = Muzzle::new(seat, slot, key, hero.pos, hero.yaw);
    let chosen = match (hero.held.has(Buttons::ATTACK), weapon.attacks.is_multiple_of(2)) {
        (true, _) => Some(muzzle),
        (false, true) => muzzle.at_core(world, salvo.range),
        (false, false) => None,
    };
    let aimed = chosen.or_else(|| muzzle.at_nearest(world, salvo.range));
    let held = &mut world.state.draft.builds[seat.index()].weapon_slots[slot];
    let Some(muzzle) = aimed else {
        held.wait_ticks = IDLE_TICKS;
        return;
    };
    (held.attacks, held.wait_ticks) = (weapon.attacks, salvo.period_ticks);
    let counts = &mut world.state.heroes[seat.index()].counts;
    counts.attacks = counts.attacks.wrapping_add(1);
    release(world, &muzzle, &salvo, true);
    cues::note_attack(world, &muzzle, &salvo, |_| true);
}
