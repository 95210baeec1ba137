//! Patches of ground that act on those in them.

use crate::state::pool;
use crate::{Vec3, ZoneKind};

pool! {
    /// The floor's zones.
    Zones[128], ZoneColumns;
    /// One zone.
    Zone {
        /// Its handle.
        id: u32,
        /// Its middle.
        pos: Vec3,
        /// What it is.
        kind: ZoneKind,
        /// How long it has lasted.
        ticks: u16,
    }
}
