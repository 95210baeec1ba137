//! The heroes' side of Siege: automatic attacks, gems and cards.

use super::World;
use crate::{DraftOrder, Monster, Seat, Setup, State};

/// Forgets all cards and gems, on the first frame and for each rematch.
pub(super) fn open(_: &Setup, state: &mut State) {
    state.gems.clear();
}

/// A hero has been placed in the match. One who is not `is_fresh` has come back to their seat.
pub(super) fn welcome(_: &mut World, _: Seat, _is_fresh: bool) {}

/// Fires each weapon that is ready and has a target.
pub(crate) fn fire_arsenals(_: &mut World) {}

/// A monster has been killed.
pub(super) fn note_death(_: &mut World, _: &Monster) {}

/// Draws gems in, and turns them into levels.
pub(crate) fn gather_gems(_: &mut World) {}

/// Carries out a hero's choice.
pub(super) fn obey(_: &mut World, _: Seat, _: DraftOrder) {}
