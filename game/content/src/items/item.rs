//! A row of `items.json` as it is written.

use gloam_sim::{
    BossKind, Effects, ItemRow, MonsterKind, Purpose, SkillKind, Sort, Traits, WeaponKind, Weight,
};
use serde::Deserialize;

use super::{first_depth, frequency};
use crate::attack::Wielder;
use crate::combat::{WrittenEffect, WrittenTraits, effects, traits};
use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenItem {
    id: String,
    name: String,
    sort: Sort,
    flavour: Option<String>,
    first_depth: Option<f64>,
    frequency: Option<f64>,
    price: f64,
    #[serde(default)]
    traits: WrittenTraits,
    weight: Option<Weight>,
    pet: Option<String>,
    skill: Option<String>,
    boss: Option<String>,
    #[serde(default)]
    effects: Vec<WrittenEffect>,
    purpose: Option<Purpose>,
    charges: Option<f64>,
}

pub(crate) fn item(row: WrittenItem, fields: &mut Fields) -> ItemRow {
    let tables = fields.catalogue;
    let weapon = (row.sort == Sort::Weapon).then(|| row.id.clone());
    let mut named = |field, id: Option<String>, table| Some(fields.reference(field, &id?, table));
    let item = ItemRow {
        weapon: named("id", weapon, &tables.weapons).map(WeaponKind),
        pet: named("pet", row.pet, &tables.monsters).map(MonsterKind),
        skill: named("skill", row.skill, &tables.skills).map(SkillKind),
        boss: named("boss", row.boss, &tables.bosses).map(BossKind),
        id: row.id,
        name: fields.text("name", &row.name),
        flavour: row.flavour.map(|text| fields.text("flavour", &text)).unwrap_or_default(),
        sort: row.sort,
        first_depth: first_depth(row.first_depth, fields),
        frequency: frequency(row.frequency, fields),
        price: fields.whole("price", row.price, 1..=10_000),
        traits: traits(row.traits, Wielder::Hero, "traits", fields),
        weight: row.weight,
        effects: effects(row.effects, "effects", fields),
        purpose: row.purpose,
        charges: row.charges.map_or(0, |charges| fields.whole("charges", charges, 1..=50)),
    };
    check_agreement(&item, fields);
    item
}

/// Refuses a field that the row's sort has no use for, and the lack of one that it needs.
fn check_agreement(row: &ItemRow, fields: &mut Fields) {
    let is_gear = row.sort.slot().is_some();
    // Each field, whether it is given, whether it may be, and whether it must be.
    let rules = [
        ("traits", row.traits != Traits::default(), is_gear, false),
        ("skill", row.skill.is_some(), is_gear, row.boss.is_some() && is_gear),
        ("boss", row.boss.is_some(), is_gear, false),
        ("weight", row.weight.is_some(), row.sort.is_armour(), row.sort.is_armour()),
        ("pet", row.pet.is_some(), row.sort == Sort::Pet, row.sort == Sort::Pet),
        ("effects", row.effects != Effects::NONE, !is_gear, !is_gear),
        ("purpose", row.purpose.is_some(), !is_gear, !is_gear),
        ("charges", row.charges > 0, row.sort == Sort::Wand, row.sort == Sort::Wand),
    ];
    for (field, is_given, is_allowed, is_needed) in rules {
        if is_given && !is_allowed {
            fields.refuse(field, format!("is not for an item of sort {}", row.sort.id()));
        } else if is_needed && !is_given {
            fields.refuse(field, format!("is needed, for this item of sort {}", row.sort.id()));
        }
    }
}
