//! A row of `tiers.json` as it is written.

use gloam_sim::TierRow;
use serde::Deserialize;

use crate::attack::Wielder;
use crate::combat::{WrittenEffect, WrittenTraits, effects, traits};
use crate::fields::Fields;

/// With the last floor's number added, a depth still fits the byte that an item keeps it in.
const MOST_DEPTH: u16 = 200;
const USUAL_REST_PERCENT: f64 = 25.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenTier {
    id: String,
    name: String,
    rule: String,
    depth: f64,
    rest_percent: Option<f64>,
    maps: Option<bool>,
    #[serde(default)]
    heroes: WrittenTraits,
    #[serde(default)]
    monsters: WrittenTraits,
    weather: Option<WrittenWeather>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an `every` and some `effects` in { }")]
struct WrittenWeather {
    every: f64,
    effects: Vec<WrittenEffect>,
}

pub(crate) fn tier(row: WrittenTier, fields: &mut Fields) -> TierRow {
    let rest_percent = row.rest_percent.unwrap_or(USUAL_REST_PERCENT);
    TierRow {
        id: row.id,
        name: fields.text("name", &row.name),
        rule: fields.text("rule", &row.rule),
        depth: fields.whole("depth", row.depth, 0..=MOST_DEPTH),
        rest_percent: fields.whole("rest_percent", rest_percent, 0..=100),
        maps: row.maps.unwrap_or(true),
        heroes: traits(row.heroes, Wielder::Hero, "heroes", fields),
        monsters: traits(row.monsters, Wielder::Monster, "monsters", fields),
        weather: row.weather.map(|weather| {
            let period_ticks = fields.ticks("weather.every", weather.every, 1.0..=600.0);
            (period_ticks, effects(weather.effects, "weather.effects", fields))
        }),
    }
}
