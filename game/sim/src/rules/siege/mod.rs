//! Siege: the cores, the clock and the Dungeon Master.

mod chests;
mod cores;
mod downs;
mod horde;
mod mastermind;
mod orders;
mod packs;
mod quotes;
mod snares;
mod souls;
mod springs;
mod timeline;

use bytemuck::Zeroable;

pub use cores::crack_toll;
pub(crate) use downs::is_shrugged_off;
pub use downs::ticks_to_rise;
pub use horde::*;
pub use mastermind::{master_order, master_pace_ticks};
pub(super) use orders::obey;
pub use packs::{GUARD_POST_RADIUS, muster_radius, pack_size};
pub use quotes::*;
pub(super) use snares::disarm;
pub use souls::souls_per_second;
pub use springs::{HealSpring, heal_springs};
pub use timeline::{ticks_to_wave, wave_gates, wave_size};

use super::{World, party};
use crate::{
    Duty, Event, EventKind, Level, Marked, Monster, Pack, Rng, Setup, Siege, SiegeEnding, Stage,
    State, Vec3, mix,
};

/// Sets out a match, on the first frame and for each rematch.
pub(super) fn open(setup: &Setup, state: &mut State, level: &Level) {
    let free = setup.content.entries().filter(|(_, row)| row.lock.is_none());
    state.siege = Siege {
        souls: setup.content.siege_terms().souls.start,
        unlocked: free.fold(0, |bits, (entry, _)| bits | 1 << entry),
        ..Siege::zeroed()
    };
    state.soul_flights.clear();
    cores::raise(setup, state, level);
    timeline::deal_first(setup, state, level);
}

/// Runs Souls, waves, packs and lures, and lets the built-in Master play if no player does.
pub(crate) fn run_master(world: &mut World) {
    if !is_under_way(world.state) {
        return;
    }
    let siege = &mut world.state.siege;
    siege.ticks = siege.ticks.saturating_add(1);
    siege.recharge_ticks = siege.recharge_ticks.map(|ticks| ticks.saturating_sub(1));
    souls::gather(world);
    timeline::run(world);
    packs::run(world);
    chests::run(world);
    snares::run(world);
    mastermind::play(world);
}

/// Counts what the heroes have done and suffered in this tick, and decides the match.
pub(crate) fn judge(world: &mut World) {
    if !is_under_way(world.state) {
        return;
    }
    cores::watch(world);
    springs::flow(world);
    downs::watch(world);
    let is_due = |&ending: &SiegeEnding| has_come(world.setup, world.state, ending);
    if let Some(ending) = SiegeEnding::ALL.into_iter().find(is_due) {
        end(world, ending);
    }
}

/// A monster has been killed.
pub(super) fn note_death(world: &mut World, monster: &Monster) {
    if let Some(pack) = world.state.siege.pack_mut(monster.pack) {
        pack.alive = pack.alive.saturating_sub(1);
    }
    if !world.state.siege.is_core(monster.id) {
        souls::release(world, monster);
    }
}

/// What a pack has been told to do. This is asked on each turn of thought, so it is a plain look-up.
#[inline]
pub(super) fn duty(state: &State, pack: u8) -> Duty {
    state.siege.pack(pack).map_or(Duty::Hunt, Pack::duty)
}

/// How much longer the Master must hold a core.
pub fn siege_ticks_left(setup: &Setup, state: &State) -> u32 {
    setup.content.siege_terms().ticks.saturating_sub(state.siege.ticks)
}

/// A number that climbs evenly from `first` as the match begins to `last` as its time runs out.
#[inline]
pub(crate) fn by_the_clock(setup: &Setup, state: &State, first: u16, last: u16) -> u16 {
    let length = setup.content.siege_terms().ticks.max(1);
    let climbed = u32::from(last.saturating_sub(first)) * state.siege.ticks.min(length) / length;
    first + climbed as u16
}

/// Whether the clock runs. It waits for a hero, so that nobody loses a match before joining it.
fn is_under_way(state: &State) -> bool {
    state.run.stage() == Stage::Exploring && state.party().next().is_some()
}

fn has_come(setup: &Setup, state: &State, ending: SiegeEnding) -> bool {
    setup.options.horde == 0
        && match ending {
            SiegeEnding::CoresBroken => state.siege.standing_cores().next().is_none(),
            SiegeEnding::SoulsSpent => state.siege.souls == 0,
            SiegeEnding::CoreHeld => siege_ticks_left(setup, state) == 0,
            SiegeEnding::HeroesDown => state.standing().next().is_none(),
        }
}

/// Clears the field, and leaves the cores' records and the totals for the result screen.
fn end(world: &mut World, ending: SiegeEnding) {
    let event = world.floor_event(EventKind::Verdict, ending as u16, world.level.start);
    world.events.push(Event { row: ending as u16, amount: ending.heroes_win().into(), ..event });
    party::end_fighting(world);
    let state = &mut *world.state;
    state.run.enter(Stage::Won);
    state.tally.victories = state.tally.victories.saturating_add(ending.heroes_win().into());
    state.soul_flights.clear();
    let siege = &mut state.siege;
    siege.ending = ending as u16 + 1;
    (siege.packs, siege.snares, siege.chests) = Zeroable::zeroed();
}

/// Where the map's marks of one sort are.
fn marked(level: &Level, what: Marked) -> impl Iterator<Item = Vec3> + Clone {
    level.marks_of(what).map(|mark| mark.pos)
}

/// Random bits for one purpose in this match, which no misprediction of anything else moves.
fn dice(setup: &Setup, state: &State, purpose: u64, turn: u32) -> Rng {
    let of_match = mix(setup.options.seed, state.run.number.into());
    Rng::new(mix(of_match, purpose), turn.into())
}

/// Reports something of the match's own. `key` tells it from others of its kind.
fn report(world: &mut World, kind: EventKind, key: u32, pos: Vec3, row: u16, amount: u32) {
    let event = world.floor_event(kind, 0, pos);
    let (key, amount) = (mix(event.key.into(), key.into()) as u32, amount.min(1 << 30) as i32);
    world.events.push(Event { key, row, amount, ..event });
}
