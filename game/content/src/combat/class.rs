//! Classes as they are written.

use gloam_sim::{ClassRow, Hero, WeaponKind};
use serde::Deserialize;

use crate::fields::Fields;

/// [`gloam_sim::SLOWEST_RUN`] in metres a second. Gaps are made for it.
const SLOWEST_RUN: f64 = 5.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenClass {
    id: String,
    name: String,
    blurb: String,
    health: f64,
    speed: f64,
    weapon: String,
    potions: f64,
    block_percent: f64,
}

pub(crate) fn class(row: WrittenClass, fields: &mut Fields) -> ClassRow {
    ClassRow {
        id: row.id,
        name: fields.text("name", &row.name),
        blurb: fields.text("blurb", &row.blurb),
        health: fields.whole("health", row.health, 1..=100_000),
        speed: fields.speed("speed", row.speed, SLOWEST_RUN..=15.0),
        weapon: WeaponKind(fields.reference("weapon", &row.weapon, &fields.catalogue.weapons)),
        potions: fields.whole("potions", row.potions, 0..=Hero::MAX_POTIONS),
        block_percent: fields.whole("block_percent", row.block_percent, 0..=100),
    }
}
