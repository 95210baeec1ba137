//! Siege: the cores, the clock and the Dungeon Master.

mod horde;

pub use horde::*;

use super::World;
use crate::{Duty, Level, MasterOrder, Monster, Seat, Setup, State};

/// Sets out a match, on the first frame and for each rematch.
pub(super) fn open(_: &Setup, state: &mut State, _: &Level) {
    state.siege.ticks = 0;
}

/// Lets the built-in Master choose, and runs Souls, waves, packs and snares.
pub(crate) fn run_master(_: &mut World) {}

/// Carries out an order of the Master's.
pub(super) fn obey(_: &mut World, _: MasterOrder) {}

/// A hero has been placed in the match.
pub(super) fn welcome(_: &mut World, _: Seat) {}

/// A monster has been killed.
pub(super) fn note_death(_: &mut World, _: &Monster) {}

/// What a pack has been told to do. This is asked on each turn of thought, so it must be a plain look-up.
#[inline]
pub(super) fn duty(_: &State, _pack: u8) -> Duty {
    Duty::Hunt
}

/// Runs the springs and the clock, and decides the match.
pub(crate) fn judge(world: &mut World) {
    world.state.siege.ticks = world.state.siege.ticks.wrapping_add(1);
}
