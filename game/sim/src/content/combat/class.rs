//! The classes of hero.

use serde::Serialize;

use crate::{ClassKind, Content, Fx, WeaponKind, WeaponRow};

/// A kind of hero.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ClassRow {
    /// The stable name that files and the command line use.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// One line for the class menu.
    pub blurb: String,
    /// Full health.
    pub health: i32,
    /// Running speed.
    pub speed: Fx,
    /// What the hero attacks with.
    pub weapon: WeaponKind,
    /// Potions at the start of a run.
    pub potions: u8,
    /// How much of a blow a raised guard stops.
    pub block_percent: u8,
}

impl Content {
    /// The weapon that a class carries.
    pub fn weapon_of(&self, class: ClassKind) -> &WeaponRow {
        self.weapon(self.class(class).weapon)
    }
}
