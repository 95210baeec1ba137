//! Arena: heroes against each other.

use super::World;
use crate::{ArenaOrder, Level, Seat, Setup, State};

/// Sets out a match, on the first frame and for each rematch.
pub(super) fn open(_: &Setup, state: &mut State, _: &Level) {
    state.arena.ticks = 0;
}

/// A hero has been placed in the match. One who is not `is_fresh` has come back to their seat.
pub(super) fn welcome(_: &mut World, _: Seat, _is_fresh: bool) {}

/// Carries out a hero's order.
pub(super) fn obey(_: &mut World, _: Seat, _: ArenaOrder) {}

/// Runs respawns, pads and the clock, and decides the match.
pub(crate) fn judge(world: &mut World) {
    world.state.arena.ticks = world.state.arena.ticks.wrapping_add(1);
}

/// Keeps foes out of each other.
pub(crate) fn jostle(_: &mut World) {}
