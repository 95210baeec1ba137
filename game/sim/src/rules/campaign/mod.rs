//! Quests, gates, traps and the town.

use super::World;
use super::combat::Source;
use crate::{DungeonDeed, Monster, Who};

/// Does a deed to one target of an effect.
pub(crate) fn perform(_: &mut World, _: &Source, _: Who, _: DungeonDeed) {}

/// Runs every trap for a tick.
pub(crate) fn run_traps(_: &mut World) {}

/// Begins and finishes quests.
pub(crate) fn run_quests(_: &mut World) {}

/// Counts a killed monster toward the quests.
pub(crate) fn note_kill(_: &mut World, _: &Monster) {}
