//! Bosses, allies, and how monsters come to be.

mod populate;

pub(crate) use populate::populate;
pub use populate::spawn_monster;

use super::World;
use super::combat::Source;
use crate::{BossKind, CreatureDeed, Setup, State, Vec3, Who};

/// Does a deed to one target of an effect.
pub(crate) fn perform(_: &mut World, _: &Source, _: Who, _: CreatureDeed) {}

/// Runs the boss's phases.
pub(crate) fn run_boss(_: &mut World) {}

/// Runs every pet and summon for a tick.
pub(crate) fn run_allies(_: &mut World) {}

/// Sets a boss asleep in its arena.
pub fn spawn_boss(_: &Setup, _: &mut State, _: BossKind, _: Vec3) {}

/// Ends what cannot follow the party to another floor.
pub(crate) fn leave_floor(_: &mut State) {}
