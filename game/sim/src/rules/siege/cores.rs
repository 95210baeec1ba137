//! The Power Cores: their health, their cracks and their fall.

use super::{downs, marked, report};
use crate::math::percent_of;
use crate::rules::World;
use crate::{
    Action, CORES, EventKind, Level, Marked, PowerCore, Setup, State, Vec3, spawn_monster,
};

/// Stands a core on each of the map's marks for one.
pub(super) fn raise(setup: &Setup, state: &mut State, level: &Level) {
    let terms = setup.content.siege_terms().cores;
    state.siege.fitted_heroes = 1;
    for (at, pos) in (0..CORES).zip(marked(level, Marked::Core)) {
        let Some(monster) = spawn_monster(setup, state, terms.monster, pos) else { return };
        let (health, max_health) = (terms.health, terms.health);
        let core = PowerCore { monster, pos, health, max_health, cracks: 0, alarm_ticks: 0 };
        state.siege.cores[at] = core;
        hold(state, &core);
    }
}

/// Takes in the blows that each core has had, and keeps its body to its record.
pub(super) fn watch(world: &mut World) {
    let toll = crack_toll(world.setup, world.state);
    let stood = world.state.siege.cores.map(|core| core.is_standing());
    (0..CORES).filter(|&at| stood[at]).for_each(|at| take_blows(world, at, toll));
    // A fall changes the others' records, so it waits until all the bodies have been read.
    for at in (0..CORES).filter(|&at| stood[at]) {
        if !world.state.siege.cores[at].is_standing() {
            fall(world, at);
        }
    }
    fit_to_party(world.setup, world.state);
    for core in world.state.siege.cores.into_iter().filter(PowerCore::is_standing) {
        hold(world.state, &core);
    }
}

/// The Souls that the next crack of a core will tear from the Master. One who holds no more than
/// this is a crack away from losing.
pub fn crack_toll(setup: &Setup, state: &State) -> u32 {
    let broken = CORES - state.siege.standing_cores().count().max(1);
    setup.content.siege_terms().cores.toll * (1 + broken as u32)
}

fn take_blows(world: &mut World, at: usize, toll: u32) {
    let (setup, state) = (world.setup, &mut *world.state);
    let core = &mut state.siege.cores[at];
    let row = state.monsters.row_of(core.monster);
    // Nothing mends a core, so only losses count.
    let left = row.map_or(0, |row| state.monsters.columns().health[row]).min(core.health);
    let is_hurt = left < core.health;
    core.alarm_ticks =
        if is_hurt { PowerCore::ALARM_TICKS } else { core.alarm_ticks.saturating_sub(1) };
    if !is_hurt || setup.options.horde > 0 {
        return;
    }
    core.health = left;
    let steps = i64::from(setup.content.siege_terms().cores.cracks);
    let due = (steps * i64::from(core.max_health - left) / i64::from(core.max_health)) as u16;
    for number in core.cracks..due {
        crack(world, at, number + 1, toll);
    }
}

fn crack(world: &mut World, at: usize, number: u16, toll: u32) {
    let siege = &mut world.state.siege;
    let torn = toll.min(siege.souls);
    siege.souls -= torn;
    siege.totals.torn = siege.totals.torn.saturating_add(torn);
    siege.cores[at].cracks = number;
    let (key, pos) = (u32::from(number) * CORES as u32 + at as u32, siege.cores[at].pos);
    report(world, EventKind::CoreCrack, key, pos, at as u16, torn);
}

/// The others take up its power, and its light stands the downed on their feet.
fn fall(world: &mut World, at: usize) {
    let percent = world.setup.content.siege_terms().cores.hardening_percent;
    let siege = &mut world.state.siege;
    for core in siege.cores.iter_mut().filter(|core| core.is_standing()) {
        // Wounds stay as deep as they were, so wearing all three down first gains nothing.
        let wounds = core.max_health - core.health;
        core.max_health = percent_of(core.max_health, percent.into());
        core.health = core.max_health - wounds;
    }
    let (pos, left) = (siege.cores[at].pos, siege.standing_cores().count());
    report(world, EventKind::CoreFall, at as u32, pos, at as u16, left as u32);
    downs::raise_all(world);
}

/// Keeps each core's share of its health as heroes come and go.
fn fit_to_party(setup: &Setup, state: &mut State) {
    let heroes = state.party().count() as u16;
    let fitted = std::mem::replace(&mut state.siege.fitted_heroes, heroes);
    if fitted == heroes {
        return;
    }
    let step = i64::from(setup.content.siege_terms().cores.health_percent_per_hero);
    let percent = |heroes: u16| 100 + step * i64::from(heroes.saturating_sub(1));
    let refit = |health: i32| {
        (i64::from(health) * percent(heroes) / percent(fitted)).clamp(1, i32::MAX.into()) as i32
    };
    for core in state.siege.cores.iter_mut().filter(|core| core.is_standing()) {
        (core.health, core.max_health) = (refit(core.health), refit(core.max_health));
    }
}

/// Gives a core's body the health and the place of its record, whatever has pushed or healed it.
fn hold(state: &mut State, core: &PowerCore) {
    let Some(row) = state.monsters.row_of(core.monster) else { return };
    state.monsters.update(row, |body| {
        (body.health, body.max_health) = (core.health, core.max_health);
        (body.pos, body.vel) = (core.pos, Vec3::ZERO);
        if body.is_asleep() || !body.is_alive() {
            body.action = Action::default();
        }
    });
}
