//! How the fight with a boss stands.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use crate::{BossKind, MonsterId};

/// The floor's boss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Lair {
    /// Its handle.
    pub boss: MonsterId,
    /// Which it is.
    pub kind: BossKind,
    /// Its phase, from 1. Zero on a floor with no boss.
    pub phase: u16,
}
