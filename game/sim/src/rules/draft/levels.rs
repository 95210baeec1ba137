//! The party's level, and what a hero's level and cards do to their stats.

use crate::rules::{World, combat};
use crate::{Build, Content, Draft, HeldAmplifier, Hero, Seat, State, Stats};

/// Bodies that every shot passes through, since a horde stands many deep.
const HORDE_PIERCE: i16 = 5;
/// Lifesteal is divided by this, since a horde gives so many more blows to steal from.
const LIFESTEAL_DIVISOR: i16 = 5;

/// The experience that takes the party from a level to the next.
pub fn gems_needed(level: u16) -> u32 {
    let level = u32::from(level.min(Draft::MAX_LEVEL));
    80 + 50 * level + 50 * level.pow(2) + level.pow(3)
}

/// The level of a hero's weapons. It rises half as fast as their own, since cards raise weapons too.
pub fn siege_weapon_level(level: u16) -> u16 {
    level.div_ceil(2)
}

/// Adds a gem's worth to the party's experience, and returns how much that was. More heroes kill
/// more, so each gem counts for less.
pub(super) fn earn(state: &mut State, worth: u32) -> u32 {
    let gained = (u64::from(worth) * 2).div_ceil(shares(state)) as u32;
    state.draft.experience = state.draft.experience.saturating_add(gained);
    gained
}

/// The worth of a gem that gives so much experience.
pub(super) fn worth_of(state: &State, experience: u32) -> u32 {
    (u64::from(experience) * shares(state) / 2).min(u32::MAX.into()) as u32
}

fn shares(state: &State) -> u64 {
    1 + state.party().count().max(1) as u64
}

/// Raises the party by a level, if it has the experience.
pub(super) fn rise(world: &mut World) {
    let draft = &mut world.state.draft;
    let left = draft.experience.checked_sub(gems_needed(draft.level));
    let Some(left) = left.filter(|_| draft.level < Draft::MAX_LEVEL) else { return };
    (draft.experience, draft.level) = (left, draft.level + 1);
    for seat in Seat::all() {
        let hero = &mut world.state.heroes[seat.index()];
        if hero.is_playing() {
            combat::catch_up(&world.setup.content, hero, world.state.draft.level);
            combat::celebrate_level(world, seat);
        }
    }
}

/// Adds what Siege and a build give to the stats of a hero's class, gear and statuses. In the other
/// modes a build is empty, and gives nothing.
pub(crate) fn amplify(content: &Content, build: &Build, hero: &mut Hero) {
    if build.weapons().is_empty() {
        return;
    }
    let stats = &mut hero.stats;
    stats.pierce = stats.pierce.saturating_add(HORDE_PIERCE);
    stats.lifesteal /= LIFESTEAL_DIVISOR;
    build.amplifiers().iter().for_each(|&held| add_bonuses(content, held, stats));
    hero.weapon_level = siege_weapon_level(hero.growth.level);
}

pub(super) fn add_bonuses(content: &Content, held: HeldAmplifier, stats: &mut Stats) {
    for &(stat, amount) in &content.amplifier(held.kind).bonuses {
        stats.raise(stat, amount.saturating_mul(held.rank as i16));
    }
}
