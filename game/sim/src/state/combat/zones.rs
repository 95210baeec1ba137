//! Patches of ground that act on those in them.

use crate::state::pool;
use crate::{Body, Cause, Effects, Fx, Vec3, Who, ZoneKind, cm};

/// A zone does not reach feet that are further than this above or below it.
const REACH_UP: Fx = cm(200);

pool! {
    /// The floor's zones.
    Zones[128], ZoneColumns;
    /// One zone.
    Zone {
        /// Its handle.
        id: u32,
        /// Its middle, on the ground.
        pos: Vec3,
        /// How wide it is.
        radius: Fx,
        /// Who laid it.
        cause: Cause,
        /// What it is.
        kind: ZoneKind,
        /// What happens as it ends.
        on_end: Effects,
        /// How long it has lasted.
        ticks: u16,
        /// How long it lasts.
        length: u16,
    }
}

impl Zone {
    /// The widest that one can be.
    pub const MAX_RADIUS: Fx = cm(6_000);

    /// Whether a monster or the dungeon laid it, so that heroes are its foes.
    pub fn is_hostile(&self) -> bool {
        matches!(self.cause.by.who(), Who::Monster(_) | Who::Nobody)
    }

    /// How long until it ends.
    pub fn ticks_left(&self) -> u16 {
        self.length.saturating_sub(self.ticks)
    }

    /// Whether a body is in it, walls aside.
    pub fn covers(&self, body: Body) -> bool {
        is_within(self.pos, self.radius, body)
    }
}

/// Whether a body touches a circle on the ground, on about the same level.
#[inline]
pub(crate) fn is_within(middle: Vec3, radius: Fx, body: Body) -> bool {
    let offset = body.pos - middle;
    offset.xy().within(radius.saturating_add(body.radius))
        && offset.z.abs() <= REACH_UP.max(radius / 2)
}
