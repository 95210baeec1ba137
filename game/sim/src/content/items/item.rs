//! Items.

use serde::Serialize;

use crate::{
    BossKind, Content, Effects, ItemKind, MonsterKind, Purpose, SkillKind, Sort, Traits,
    WeaponKind, WeaponRow, Weight,
};

/// Something a hero can carry: gear, which is worn, or a supply, which is used up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ItemRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// A line about it, or nothing.
    pub flavour: String,
    /// What sort of thing it is.
    pub sort: Sort,
    /// The least depth at which it is found.
    pub first_depth: u16,
    /// How often it is found, against the other rows of its sort.
    pub frequency: u16,
    /// What a common one costs on the first floor.
    pub price: u16,
    /// What wearing it gives.
    pub traits: Traits,
    /// How a weapon attacks.
    pub weapon: Option<WeaponKind>,
    /// How heavy armour is.
    pub weight: Option<Weight>,
    /// What follows a pet's token.
    pub pet: Option<MonsterKind>,
    /// The skill that wearing it grants, which makes it legendary.
    pub skill: Option<SkillKind>,
    /// The boss that leaves one for each hero. It is found nowhere else.
    pub boss: Option<BossKind>,
    /// What using a supply does.
    pub effects: Effects,
    /// When a supply is worth using.
    pub purpose: Option<Purpose>,
    /// How many zaps a full wand holds.
    pub charges: u8,
}

impl Content {
    /// Every item's kind and row.
    pub fn item_rows(&self) -> impl Iterator<Item = (ItemKind, &ItemRow)> + Clone {
        (0..).map(ItemKind).zip(&self.items)
    }

    /// How an item attacks, if it is a weapon.
    pub fn weapon_in(&self, row: &ItemRow) -> Option<&WeaponRow> {
        row.weapon.map(|kind| self.weapon(kind))
    }
}
