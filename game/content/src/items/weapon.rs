//! Weapons as they are written.

use gloam_sim::WeaponRow;
use serde::Deserialize;

use crate::attack::{Wielder, WrittenAttack, attack};
use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenWeapon {
    id: String,
    name: String,
    #[serde(default)]
    finisher_every: f64,
    attack: WrittenAttack,
}

pub(crate) fn weapon(row: WrittenWeapon, fields: &mut Fields) -> WeaponRow {
    WeaponRow {
        id: row.id,
        name: fields.text("name", &row.name),
        finisher_every: fields.whole("finisher_every", row.finisher_every, 0..=20),
        attack: attack(row.attack, Wielder::Hero, fields),
    }
}
