//! The stress test that keeps a horde at strength.

use crate::rules::World;

/// The largest horde.
pub const MOST_HORDE: u16 = 8_000;

/// Replaces the monsters and projectiles that the horde has lost.
pub(crate) fn top_up_horde(_: &mut World) {}
