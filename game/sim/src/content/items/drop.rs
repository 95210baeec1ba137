//! What lies about to be picked up, and how often.

use serde::{Deserialize, Serialize};

use crate::{Content, DropKind, Rarity, Sort};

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
    /// What the item is rolled from, if it gives one.
    pub hoard: Hoard,
    /// Where it turns up, besides where other rows name it.
    pub found: Sources,
}

impl Content {
    /// Every drop's kind and row.
    pub fn drop_rows(&self) -> impl Iterator<Item = (DropKind, &DropRow)> {
        (0..).map(DropKind).zip(&self.drops)
    }
}

/// What a drop gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gift {
    /// Potions for the belt. A hero whose belt is full leaves it lying.
    Potions,
    /// Gold for everyone, scaled by depth.
    Gold,
    /// A percentage of full health, at once. An unhurt hero leaves it lying.
    Health,
    /// Keys, which the whole party shares.
    Keys,
    /// An item, rolled for each hero.
    Item,
}

impl Gift {
    /// Whether each hero picks up their own. Otherwise one picks it up for all.
    pub fn is_personal(self) -> bool {
        !matches!(self, Self::Gold | Self::Keys)
    }
}

/// What an item is rolled from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Hoard {
    /// Each sort, and how often it is picked against the others.
    pub sorts: Vec<(Sort, u16)>,
    /// The least rarity of gear.
    pub least: Rarity,
    /// Whether it is always gear that the hero's class favours, and never cursed.
    pub is_tailored: bool,
}

impl Default for Hoard {
    fn default() -> Self {
        Self { sorts: Vec::new(), least: Rarity::Common, is_tailored: false }
    }
}

/// How often a drop turns up in each place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Sources {
    /// The chance that a room starts with one.
    pub room_percent: u8,
    /// How many wait by the way down from each floor.
    pub exit_count: u8,
    /// The chance that a monster leaves one, for each 100 of its row's health.
    pub monster_percent: u8,
    /// The chance that a champion leaves one more.
    pub champion_percent: u8,
    /// How many a boss leaves.
    pub boss_count: u8,
    /// How many the town's shop has for each hero.
    pub shop_count: u8,
}
