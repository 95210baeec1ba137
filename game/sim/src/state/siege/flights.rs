//! Souls on their way to the Master.

use super::{CORES, Siege};
use crate::state::pool;
use crate::{Fx, Vec3, cm};

/// One of a horde is worth a small part of a Soul, so flights are counted in these.
pub const MOTES_PER_SOUL: u32 = 1_000;

/// How far above a core's foot a flight ends.
const CROWN: Fx = cm(300);
/// How far a flight's arc rises above the straight line.
const ARC: Fx = cm(500);

pool! {
    /// The Souls on their way to the Master.
    SoulFlights[256], SoulFlightColumns;
    /// What has left the slain of one spot and moment, and is flying to a core.
    SoulFlight {
        /// Tells it from the others.
        id: u32,
        /// Where it set out.
        from: Vec3,
        /// What it is worth. See [`MOTES_PER_SOUL`].
        motes: u32,
        /// The match's tick on which it arrives.
        due_ticks: u32,
        /// How long it takes in all.
        length_ticks: u16,
        /// Which core it flies to.
        core: u16,
    }
}

impl SoulFlight {
    /// How far along it is, from 0 to 1.
    pub fn progress(&self, siege: &Siege) -> Fx {
        let length = u32::from(self.length_ticks.max(1));
        let left = self.due_ticks.saturating_sub(siege.ticks).min(length);
        Fx::from_bits((((length - left) << 16) / length) as i32)
    }

    /// Where it ends.
    pub fn goal(&self, siege: &Siege) -> Vec3 {
        siege.cores[usize::from(self.core) % CORES].pos.raised(CROWN)
    }

    /// Where it is. It lifts from the body first, and gathers speed toward the core.
    pub fn pos(&self, siege: &Siege) -> Vec3 {
        let progress = self.progress(siege);
        let line = self.from + (self.goal(siege) - self.from) * (progress * progress);
        line.raised(ARC * 4 * progress * (Fx::ONE - progress))
    }
}
