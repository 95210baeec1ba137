//! A row of `weapons.json` as it is written.

use gloam_sim::{Delivery, Family, Shape, WeaponRow};
use serde::Deserialize;

use crate::attack::{Wielder, WrittenAttack, attack};
use crate::combat::{WrittenHandling, handling};
use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenWeapon {
    id: String,
    family: Family,
    attack: WrittenAttack,
    #[serde(default)]
    handling: WrittenHandling,
}

pub(crate) fn weapon(row: WrittenWeapon, fields: &mut Fields) -> WeaponRow {
    let attack = attack(row.attack, Wielder::Hero, fields);
    let (is_suited, shapes) = match row.family.delivery() {
        Delivery::Melee => {
            (matches!(attack.shape, Shape::Cone { .. } | Shape::Circle { .. }), "cone or circle")
        }
        Delivery::Hitscan => (matches!(attack.shape, Shape::Ray { .. }), "ray"),
        Delivery::Projectile => (matches!(attack.shape, Shape::Volley { .. }), "volley"),
    };
    // The attack's own check has refused a charge.
    if !is_suited && !matches!(attack.shape, Shape::Charge { .. }) {
        fields.refuse("attack.shape", format!("must be a {shapes}, in this family"));
    }
    let handling = handling(row.handling, "handling", fields);
    WeaponRow { id: row.id, family: row.family, attack, handling }
}
