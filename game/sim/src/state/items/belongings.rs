//! What a hero owns.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use crate::ItemKind;

/// One item, or a stack. All zeroes is none. Keep it small: a joiner sends about 90.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Item {
    /// What it is.
    pub kind: ItemKind,
    /// The depth at which it was found.
    pub level: u8,
    /// How many.
    pub count: u8,
}

/// All that a hero owns. A profile stores it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Belongings {
    /// Gold.
    pub gold: u32,
    /// How long the hero stays fed.
    pub food_ticks: u32,
    /// What is worn and wielded.
    pub equipment: [Item; 8],
    /// What is carried.
    pub pack: [Item; 24],
    /// What is kept in town.
    pub stash: [Item; 32],
}

crate::orders! {
    /// What a player can order about their belongings.
    ItemOrder {
        /// Drinks, eats, reads, zaps or equips an item.
        Use {
            /// Where it is.
            slot: u8,
        },
    }
}
