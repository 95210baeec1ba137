//! The classes of hero.

use serde::Serialize;

use crate::{Family, Fx, SkillKind, Traits, WeaponKind, Weight};

/// How many skills a class can learn.
pub const CLASS_SKILLS: usize = 6;

/// A kind of hero.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ClassRow {
    /// The stable name that files and the command line use.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// One line for the class menu.
    pub blurb: String,
    /// Full health at the first level.
    pub health: i32,
    /// Running speed.
    pub speed: Fx,
    /// The weapon that a new hero has.
    pub weapon: WeaponKind,
    /// The weapons that its drops, shop and outfit lean to.
    pub families: Vec<Family>,
    /// The armour that they lean to.
    pub armour: Weight,
    /// Potions at the start of a run.
    pub potions: u8,
    /// How much of a blow a raised guard stops.
    pub block_percent: u8,
    /// Full mana.
    pub mana: u16,
    /// How fast it comes back.
    pub mana_per_second: u8,
    /// What the class calls its mana.
    pub mana_name: String,
    /// The name of the mechanic that sets it apart.
    pub signature: String,
    /// One line on that mechanic.
    pub signature_blurb: String,
    /// That mechanic, and the class's own bonuses.
    pub traits: Traits,
    /// What it can learn. A new hero knows the first.
    pub skills: [SkillKind; CLASS_SKILLS],
}
