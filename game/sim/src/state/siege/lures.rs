//! The Master's concealed traps, and the chests that lead heroes onto them.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use super::Siege;
use crate::{Fx, Side, Trap, TrapKind, TrapState, Vec3, cm};

/// The most traps that the Master has set at once.
pub const MAX_SNARES: usize = 12;
/// The most chests on the map.
pub const MAX_CHESTS: usize = 6;

/// A trap that the Master has set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Snare {
    /// The middle of its square.
    pub pos: Vec3,
    /// What it is doing.
    pub works: TrapState,
    /// Its kind.
    pub kind: TrapKind,
    /// The number of the order that set it, which names its events.
    pub order: u16,
    /// The entry of the gallery that it is.
    pub entry: u16,
    /// How often it can still strike. Zero for a place that is free.
    pub strikes: u16,
}

impl Snare {
    /// Whether it has never been set off. Heroes are not shown it, and their bots do not look.
    pub fn is_concealed(&self) -> bool {
        self.works.springs == 0
    }

    /// It as a trap of the floor's, for what draws or avoids those.
    pub fn trap(&self) -> Trap {
        Trap { kind: self.kind, pos: self.pos, facing: Side::East }
    }
}

/// A chest, which a hero opens by standing at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct LureChest {
    /// The middle of its square.
    pub pos: Vec3,
    /// The match's tick when it appeared, which names its events.
    pub since_ticks: u32,
    /// How much longer it stays. Zero for a place that is free.
    pub ticks_left: u32,
    /// How long a hero has stood at it.
    pub opening_ticks: u16,
    /// Not zero if the Master set it. Heroes are not shown which, and their bots do not look.
    pub is_bait: u16,
}

impl LureChest {
    /// A hero this near is opening it.
    pub const REACH: Fx = cm(130);
}

impl Siege {
    /// The Master's traps, concealed or not.
    pub fn set_snares(&self) -> impl Iterator<Item = &Snare> + Clone {
        self.snares.iter().filter(|snare| snare.strikes > 0)
    }

    /// The chests that are there to be opened.
    pub fn shut_chests(&self) -> impl Iterator<Item = &LureChest> + Clone {
        self.chests.iter().filter(|chest| chest.ticks_left > 0)
    }
}
