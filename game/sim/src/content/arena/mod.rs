//! What lies on Arena's pads, and what each class is like there.

use serde::Serialize;

use crate::setup::named_enum;
use crate::{ClassKind, Content, Effects, Element, ItemKind, SKILL_SLOTS, Traits};

/// Something that comes back to its pad.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PickupRow {
    /// Its stable id.
    pub id: String,
    /// What players call it.
    pub name: String,
    /// What it does, in a line.
    pub blurb: String,
    /// The pads that deal it. Each goes round the rows of its sort.
    pub sort: PickupSort,
    /// What it looks like.
    pub element: Element,
    /// How long a pad is bare before this appears on it.
    pub wait_ticks: u16,
    /// What happens to whoever takes it.
    pub effects: Effects,
    /// The weapon that it puts in their hands.
    pub weapon: Option<ItemKind>,
    /// For how long they keep that weapon.
    pub weapon_ticks: u16,
}

named_enum! {
    /// What a pad deals.
    PickupSort {
        /// Something that heals. A hero who is not hurt leaves it lying.
        Health = "health",
        /// Something that takes blows.
        Ward = "ward",
        /// A weapon, for a while.
        Weapon = "weapon",
        /// A short while of great strength. Its pad is bare when a match begins.
        Power = "power",
    }
}

/// A class as it fights in Arena. The campaign's numbers are made for killing many foes that do not
/// dodge, so Arena has its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ContenderRow {
    /// The id of its class.
    pub id: String,
    /// That class.
    pub class: ClassKind,
    /// What is added to the class's own traits.
    pub traits: Traits,
    /// The places of the skills that are at hand at first.
    pub slots: [u8; SKILL_SLOTS],
}

impl Content {
    /// What a class is like in Arena. One that has no row is like the first that has.
    pub fn contender_of(&self, class: ClassKind) -> &ContenderRow {
        self.contenders.iter().find(|row| row.class == class).unwrap_or(&self.contenders[0])
    }
}
