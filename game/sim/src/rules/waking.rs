//! What wakes a sleeping monster: the sight of a hero, a noise or a blow.

use super::minds::in_plain_sight;
use super::{World, monster_event};
use crate::math::percent_of;
use crate::{Action, ActionKind, Angle, EventKind, Fx, Pressure, Seat, Tactic, Vec3, cm, mix};

const WAKING_TICKS: u16 = 24;
/// How far a monster's cry carries when it wakes.
const CRY_NOISE: Fx = cm(700);
/// Noise this near is heard round corners and through doors, on the same storey.
const EARSHOT: Fx = cm(350);
/// An ear further than this above or below a noise is on another storey.
const STOREY: Fx = cm(180);

/// Startles a sleeper that can see a hero.
pub(super) fn keep_watch(world: &mut World, row: usize) {
    let (monster, content) = (world.state.monsters.get(row), &world.setup.content);
    let (eye, sight) = (monster.body(content).chest(), content.monster(monster.kind).sight);
    let mut near = in_plain_sight(world.state).filter(|(_, hero)| (hero.pos - eye).within(sight));
    let seen = near.find(|(_, hero)| world.sees(eye, hero.eye())).map(|(seat, _)| seat);
    drop(near);
    if let Some(seat) = seen {
        startle(world, row, seat);
    }
}

/// Wakes the sleepers who hear a noise, and sets them on the hero who caused it.
pub(super) fn make_noise(world: &mut World, source: Vec3, carry: Fx, culprit: Seat) {
    let content = &world.setup.content;
    for row in 0..world.state.monsters.len() {
        let monster = world.state.monsters.get(row);
        if !monster.is_asleep() || !(monster.pos - source).within(carry) {
            continue;
        }
        let ear = monster.body(content).chest();
        let is_near = (ear - source).within(EARSHOT) && (ear.z - source.z).abs() < STOREY;
        let lies_in_wait = content.monster(monster.kind).style.tactic == Tactic::Ambush;
        if !lies_in_wait && (is_near || world.sees(source, ear)) {
            wake(world, row, culprit);
        }
    }
}

/// Wakes every sleeper near a noise that no wall stops.
pub(super) fn raise_alarm(world: &mut World, source: Vec3, carry: Fx, culprit: Seat) {
    for row in 0..world.state.monsters.len() {
        let monster = world.state.monsters.get(row);
        if monster.is_asleep() && (monster.pos - source).within(carry) {
            wake(world, row, culprit);
        }
    }
}

/// Wakes a sleeper that has seen a hero or been hit, and its pack with it.
pub(super) fn startle(world: &mut World, row: usize, culprit: Seat) {
    let monster = world.state.monsters.get(row);
    if monster.is_asleep() {
        wake(world, row, culprit);
        make_noise(world, monster.body(&world.setup.content).chest(), CRY_NOISE, culprit);
    }
}

/// Health is scaled here, not at spawning, so that it suits whoever is playing at the time.
pub(super) fn wake(world: &mut World, row: usize, target: Seat) {
    let pressure = Pressure::of(world.setup, world.state);
    let is_boss = world.state.lair.boss_of(&world.state.monsters.get(row)).is_some();
    let percent = if is_boss { pressure.boss_health_percent } else { pressure.health_percent };
    let quarry = world.state.hero(target).pos;
    world.state.monsters.update(row, |monster| {
        monster.health = percent_of(monster.health, percent);
        monster.max_health = percent_of(monster.max_health, percent);
        // Uneven lengths stop a pack from moving as one.
        let ticks = WAKING_TICKS + (mix(monster.id.0.into(), 0) % 16) as u16;
        (monster.action, monster.target) = (Action::new(ActionKind::Waking, ticks), target);
        monster.heading = Angle::of((quarry - monster.pos).xy());
        world.events.push(monster_event(EventKind::Wake, monster, 0u8));
    });
}
