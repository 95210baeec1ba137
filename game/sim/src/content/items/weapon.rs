//! Weapons.

use serde::Serialize;

use crate::{Attack, Family, Handling};

/// How a weapon attacks. The item with the same id has its name, and all else about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct WeaponRow {
    /// The stable name.
    pub id: String,
    /// How it is held and used.
    pub family: Family,
    /// What it does.
    pub attack: Attack,
    /// Its finishers, its magazine and so on.
    pub handling: Handling,
}
