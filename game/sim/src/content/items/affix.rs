//! Affixes, blessings and curses.

use serde::{Deserialize, Serialize};

use crate::{Content, Delivery, Effects, ItemRow, Sort, Traits};

/// The most rows of affixes, blessings and curses together. An item names one in seven bits.
pub const MOST_AFFIX_ROWS: usize = 127;

/// A property that an item may be found with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct AffixRow {
    /// The stable name.
    pub id: String,
    /// The name that players see, such as "Keen" or "of Embers".
    pub name: String,
    /// Where its name goes, or that it is a blessing or a curse.
    pub role: AffixRole,
    /// What it can be found on.
    pub sorts: Vec<Sort>,
    /// What a weapon must have for it to be of any use.
    pub needs: Option<Need>,
    /// The least depth at which it is found.
    pub first_depth: u16,
    /// How often it is found, against the other rows that would fit.
    pub frequency: u16,
    /// What it gives while the item is worn.
    pub traits: Traits,
    /// What it adds to each use of a supply.
    pub effects: Effects,
}

/// What part an affix plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AffixRole {
    /// Its name goes before the item's.
    Prefix,
    /// Its name goes after.
    Suffix,
    /// It makes the item blessed.
    Blessing,
    /// It makes the item cursed. Cursed gear comes off only in town.
    Curse,
}

impl AffixRole {
    /// Whether it is a blessing or a curse. An item has one at most, beside its other affixes.
    pub fn is_omen(self) -> bool {
        matches!(self, Self::Blessing | Self::Curse)
    }
}

/// Something that only some weapons have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Need {
    /// It is reloaded.
    Magazine,
    /// It strikes from afar.
    Range,
    /// It strikes at arm's length.
    Melee,
}

impl AffixRow {
    /// Whether an item can have it.
    pub fn fits(&self, content: &Content, item: &ItemRow) -> bool {
        let is_met = |need| {
            content.weapon_in(item).is_none_or(|weapon| match need {
                Need::Magazine => weapon.handling.magazine > 0,
                Need::Range => weapon.family.delivery() != Delivery::Melee,
                Need::Melee => weapon.family.delivery() == Delivery::Melee,
            })
        };
        self.sorts.contains(&item.sort) && self.needs.is_none_or(is_met)
    }
}
