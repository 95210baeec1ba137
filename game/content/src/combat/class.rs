//! Classes as they are written.

use gloam_sim::{Belongings, CLASS_SKILLS, ClassRow, Family, SkillKind, WeaponKind, Weight};
use serde::Deserialize;

use super::{WrittenTraits, traits};
use crate::attack::Wielder;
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
    families: Vec<Family>,
    armour: Weight,
    potions: f64,
    block_percent: f64,
    mana: f64,
    mana_per_second: f64,
    mana_name: String,
    signature: String,
    signature_blurb: String,
    traits: WrittenTraits,
    skills: [String; CLASS_SKILLS],
}

pub(crate) fn class(row: WrittenClass, fields: &mut Fields) -> ClassRow {
    if row.families.is_empty() {
        fields.refuse("families", "must name at least one family of weapon");
    }
    ClassRow {
        id: row.id,
        name: fields.text("name", &row.name),
        blurb: fields.text("blurb", &row.blurb),
        health: fields.whole("health", row.health, 1..=100_000),
        speed: fields.speed("speed", row.speed, SLOWEST_RUN..=15.0),
        weapon: WeaponKind(fields.reference("weapon", &row.weapon, &fields.catalogue.weapons)),
        families: row.families,
        armour: row.armour,
        potions: fields.whole("potions", row.potions, 0..=Belongings::MOST_POTIONS),
        block_percent: fields.whole("block_percent", row.block_percent, 0..=100),
        mana: fields.whole("mana", row.mana, 1..=500),
        mana_per_second: fields.whole("mana_per_second", row.mana_per_second, 0..=100),
        mana_name: fields.text("mana_name", &row.mana_name),
        signature: fields.text("signature", &row.signature),
        signature_blurb: fields.text("signature_blurb", &row.signature_blurb),
        traits: traits(row.traits, Wielder::Hero, "traits", fields),
        skills: std::array::from_fn(|at| skill_at(&row.skills, at, fields)),
    }
}

fn skill_at(ids: &[String], at: usize, fields: &mut Fields) -> SkillKind {
    let field = format!("skills[{at}]");
    if ids[..at].contains(&ids[at]) {
        fields.refuse(&field, format!("`{}` is listed twice", ids[at]));
    }
    SkillKind(fields.reference(&field, &ids[at], &fields.catalogue.skills))
}
