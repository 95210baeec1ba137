//! Quests, gates, people, traps and the rules of tiers.

mod journal;
mod people;
mod quests;
mod traps;
mod waypoints;

pub use journal::*;
pub use people::*;
pub(crate) use quests::*;
pub(crate) use traps::*;
pub use waypoints::*;

use super::combat::{self, Source};
use super::{World, automap};
use crate::{Angle, DungeonDeed, Effects, Seat, Setup, Stage, State, Traits, Vec3, Who, mix};

/// Does a deed to the dungeon, at the place of a source.
pub(crate) fn perform(world: &mut World, source: &Source, deed: DungeonDeed) {
    match deed {
        DungeonDeed::Map => _ = automap::reveal_all(world),
        DungeonDeed::Disarm(radius) => disarm(world, source.pos, radius),
        DungeonDeed::Key => world.state.run.keys = world.state.run.keys.saturating_add(1),
    }
}

/// What the tier gives every hero.
pub(crate) fn hero_traits<'a>(setup: &'a Setup, state: &State) -> &'a Traits {
    &setup.content.tier(state.tier(setup)).heroes
}

/// Lets the tier's weather loose on each standing hero when it is due. The town has none.
fn run_weather(world: &mut World) {
    let (setup, state) = (world.setup, &*world.state);
    let Some((period_ticks, effects)) = setup.content.tier(state.tier(setup)).weather else {
        return;
    };
    let ticks = state.visit.ticks;
    let is_due = ticks > 0 && ticks.is_multiple_of(period_ticks.into());
    if !is_due || state.is_in_town() || state.run.stage() == Stage::Won {
        return;
    }
    for seat in Seat::all() {
        let hero = world.state.hero(seat);
        if hero.is_standing() {
            let key = mix(ticks.into(), seat.0.into()) as u32;
            befall(world, seat, hero.pos, key, effects);
        }
    }
}

/// Does some effects at a place, as the dungeon's own, with a hero as their other party.
pub(crate) fn befall(world: &mut World, seat: Seat, pos: Vec3, key: u32, effects: Effects) {
    let source = dungeon(world, Who::Hero(seat), key, pos, world.state.hero(seat).yaw);
    combat::perform(world, &source, effects);
}

/// The dungeon itself, as the causer of effects.
fn dungeon(world: &World, other: Who, key: u32, pos: Vec3, yaw: Angle) -> Source {
    let level = world.state.depth(world.setup);
    Source { other, ..Source::nobody(level, key, pos, yaw) }
}
