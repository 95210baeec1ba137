//! What has been bought, and what the party knows of items.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use crate::{ItemKind, SEATS};

/// How the town's shop stands on this visit. Every bit pattern is safe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Market {
    /// What the wares are rolled from.
    pub seed: u64,
    /// For each seat, a bit for each ware that it has bought.
    pub sold: [u16; SEATS],
}

impl Market {
    /// The most wares that the shop has for one hero.
    pub const MOST_WARES: usize = u16::BITS as usize;
}

/// Which potions, scrolls and wands the party has identified in this run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
pub struct Lore {
    /// A bit for each row of the items.
    pub known: [u64; 16],
}

impl Lore {
    /// Whether a kind has been identified.
    pub fn has(&self, kind: ItemKind) -> bool {
        self.known.get(usize::from(kind.0 / 64)).is_some_and(|word| word >> (kind.0 % 64) & 1 != 0)
    }

    /// Identifies a kind.
    pub fn insert(&mut self, kind: ItemKind) {
        if let Some(word) = self.known.get_mut(usize::from(kind.0 / 64)) {
            *word |= 1 << (kind.0 % 64);
        }
    }
}
