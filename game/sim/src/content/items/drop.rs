//! What is picked up and used at once.

use serde::{Deserialize, Serialize};

/// Something to pick up by walking over it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct DropRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// What it gives.
    pub gives: Gift,
    /// How much.
    pub amount: u16,
    /// The chance that a room starts with one, in percent.
    pub room_percent: u8,
}

/// What a drop gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gift {
    /// Potions for the belt. A hero whose belt is full leaves it lying.
    Potions,
    /// Gold.
    Gold,
    /// Health, at once. An unhurt hero leaves it lying.
    Health,
    /// Keys, which the whole party shares.
    Keys,
}
