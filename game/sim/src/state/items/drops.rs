//! What lies on the floor.

use crate::state::pool;
use crate::{DropKind, Vec3};

pool! {
    /// What lies on the floor.
    Drops[1_024], DropColumns;
    /// One thing to pick up.
    Loot {
        /// Its handle: a hash of the monster or the room it came from.
        id: u32,
        /// Where it lies.
        pos: Vec3,
        /// What it is.
        kind: DropKind,
        /// Ticks before it can be picked up, so that it is seen to fall.
        settle_ticks: u8,
    }
}
