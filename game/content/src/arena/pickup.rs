//! A row of `pickups.json` as it is written.

use gloam_sim::{Effects, Element, ItemKind, PickupRow, PickupSort};
use serde::Deserialize;

use crate::combat::{WrittenEffect, effects};
use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenPickup {
    id: String,
    name: String,
    blurb: String,
    sort: PickupSort,
    #[serde(default)]
    element: Element,
    wait: f64,
    #[serde(default)]
    effects: Vec<WrittenEffect>,
    weapon: Option<WrittenLoan>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an `item` and its `seconds` in { }")]
struct WrittenLoan {
    item: String,
    seconds: f64,
}

pub(crate) fn pickup(row: WrittenPickup, fields: &mut Fields) -> PickupRow {
    let loan = row.weapon.map(|loan| {
        let item = fields.reference("weapon.item", &loan.item, &fields.catalogue.items);
        (ItemKind(item), fields.ticks("weapon.seconds", loan.seconds, 1.0..=600.0))
    });
    let pickup = PickupRow {
        id: row.id,
        name: fields.text("name", &row.name),
        blurb: fields.text("blurb", &row.blurb),
        sort: row.sort,
        element: row.element,
        wait_ticks: fields.ticks("wait", row.wait, 1.0..=600.0),
        effects: effects(row.effects, "effects", fields),
        weapon: loan.map(|(item, _)| item),
        weapon_ticks: loan.map_or(0, |(_, ticks)| ticks),
    };
    match (pickup.sort == PickupSort::Weapon, loan.is_some()) {
        (true, false) => fields.refuse("weapon", "is needed, for a pickup of sort weapon"),
        (false, true) => fields.refuse("weapon", "is only for a pickup of sort weapon"),
        (false, false) if pickup.effects == Effects::NONE => {
            fields.refuse("effects", "is needed, or the pickup would do nothing");
        }
        _ => {}
    }
    pickup
}
