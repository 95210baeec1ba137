//! A row of `drops.json` as it is written.

use std::collections::BTreeMap;

use gloam_sim::{DropRow, Gift, Hoard, Rarity, Sort, Sources};
use serde::Deserialize;

use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenDrop {
    id: String,
    name: String,
    gives: Gift,
    amount: Option<f64>,
    hoard: Option<WrittenHoard>,
    #[serde(default)]
    found: WrittenSources,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "`sorts` in { }")]
struct WrittenHoard {
    sorts: BTreeMap<Sort, f64>,
    least: Option<Rarity>,
    #[serde(default)]
    tailored: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "chances and counts in { }")]
struct WrittenSources {
    room_percent: f64,
    exit_count: f64,
    monster_percent: f64,
    champion_percent: f64,
    boss_count: f64,
    shop_count: f64,
}

pub(crate) fn drop(row: WrittenDrop, fields: &mut Fields) -> DropRow {
    let is_item = row.gives == Gift::Item;
    if is_item != row.hoard.is_some() {
        fields.refuse("hoard", "must be given if it gives an item, and only then");
    }
    if is_item == row.amount.is_some() {
        fields.refuse("amount", "must be given unless it gives an item, and only then");
    }
    if !is_item && row.found.shop_count != 0.0 {
        fields.refuse("found.shop_count", "the shop sells only items");
    }
    let most = if row.gives == Gift::Health { 100 } else { 10_000 };
    DropRow {
        id: row.id,
        name: fields.text("name", &row.name),
        gives: row.gives,
        amount: fields.whole("amount", row.amount.unwrap_or(1.0), 1..=most),
        hoard: row.hoard.map(|written| hoard(written, fields)).unwrap_or_default(),
        found: sources(&row.found, fields),
    }
}

fn hoard(written: WrittenHoard, fields: &mut Fields) -> Hoard {
    if written.sorts.is_empty() {
        fields.refuse("hoard.sorts", "must name at least one");
    }
    let weighed = |(sort, weight): (Sort, f64)| {
        (sort, fields.whole(&format!("hoard.sorts.{}", sort.id()), weight, 1..=1_000))
    };
    Hoard {
        sorts: written.sorts.into_iter().map(weighed).collect(),
        least: written.least.unwrap_or(Rarity::Common),
        is_tailored: written.tailored,
    }
}

fn sources(written: &WrittenSources, fields: &mut Fields) -> Sources {
    let mut whole = |field, value, most| fields.whole(&format!("found.{field}"), value, 0..=most);
    Sources {
        room_percent: whole("room_percent", written.room_percent, 100),
        exit_count: whole("exit_count", written.exit_count, 8),
        monster_percent: whole("monster_percent", written.monster_percent, 100),
        champion_percent: whole("champion_percent", written.champion_percent, 100),
        boss_count: whole("boss_count", written.boss_count, 16),
        shop_count: whole("shop_count", written.shop_count, 16),
    }
}
