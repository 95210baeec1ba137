//! Monsters as they are written.

use gloam_sim::{DropKind, Hero, LAST_FLOOR, MonsterRow};
use serde::Deserialize;

use crate::attack::{Wielder, WrittenAttack, attack};
use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenMonster {
    id: String,
    name: String,
    health: f64,
    poise: f64,
    knockback_percent: f64,
    speed: f64,
    radius: f64,
    height: f64,
    #[serde(default)]
    flies: bool,
    sight: f64,
    range: f64,
    #[serde(default)]
    keep_away: f64,
    cooldown: f64,
    attack: WrittenAttack,
    first_floor: f64,
    frequency: f64,
    pack: WrittenPack,
    #[serde(default)]
    loot: Vec<WrittenLoot>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a `least` and a `most` in { }")]
struct WrittenPack {
    least: f64,
    most: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a `drop` and a `percent` in { }")]
struct WrittenLoot {
    drop: String,
    percent: f64,
}

pub(crate) fn monster(row: WrittenMonster, fields: &mut Fields) -> MonsterRow {
    let least = fields.whole("pack.least", row.pack.least, 1..=9);
    let radius = fields.metres("radius", row.radius, 0.1..=0.9);
    let range = fields.metres("range", row.range, 1.0..=60.0);
    if range < radius + Hero::RADIUS * 2 {
        fields.refuse("range", "must be at least radius + 0.8 metres, or it never gets that near");
    }
    MonsterRow {
        id: row.id,
        name: fields.text("name", &row.name),
        health: fields.whole("health", row.health, 1..=100_000),
        poise: fields.whole("poise", row.poise, 1..=60_000),
        knockback_percent: fields.whole("knockback_percent", row.knockback_percent, 0..=300),
        speed: fields.speed("speed", row.speed, 0.0..=15.0),
        radius,
        height: fields.metres("height", row.height, 0.3..=if row.flies { 2.0 } else { 3.0 }),
        flies: row.flies,
        sight: fields.metres("sight", row.sight, 4.0..=60.0),
        range,
        keep_away: fields.metres("keep_away", row.keep_away, 0.0..=row.range.clamp(1.0, 60.0)),
        cooldown_ticks: fields.ticks("cooldown", row.cooldown, 0.0..=60.0),
        attack: attack(row.attack, Wielder::Monster, fields),
        first_floor: fields.whole("first_floor", row.first_floor, 1..=LAST_FLOOR),
        frequency: fields.whole("frequency", row.frequency, 0..=1_000),
        pack: (least, fields.whole("pack.most", row.pack.most, least..=9)),
        loot: loot(&row.loot, fields),
    }
}

fn loot(entries: &[WrittenLoot], fields: &mut Fields) -> Vec<(DropKind, u8)> {
    let convert = |(at, entry): (usize, &WrittenLoot)| {
        let kind =
            fields.reference(&format!("loot[{at}].drop"), &entry.drop, &fields.catalogue.drops);
        (DropKind(kind), fields.whole(&format!("loot[{at}].percent"), entry.percent, 1..=100))
    };
    let loot: Vec<(DropKind, u8)> = entries.iter().enumerate().map(convert).collect();
    let total: u32 = loot.iter().map(|&(_, percent)| u32::from(percent)).sum();
    if total > 100 {
        fields.refuse("loot", format!("the percents must add up to at most 100, not {total}"));
    }
    loot
}
