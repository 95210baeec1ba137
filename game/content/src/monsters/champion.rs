//! A row of `champions.json` as it is written.

use gloam_sim::{ChampionRow, Cue, LAST_FLOOR};
use serde::Deserialize;

use super::moves::{WrittenMove, monster_move};
use crate::attack::Wielder;
use crate::combat::{WrittenTraits, traits};
use crate::fields::Fields;

/// A monster names its kind of champion in one byte.
pub(super) const MOST_CHAMPIONS: usize = u8::MAX as usize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenChampion {
    id: String,
    name: String,
    colour: [f64; 3],
    health_percent: f64,
    first_floor: f64,
    #[serde(default)]
    traits: WrittenTraits,
    #[serde(rename = "move")]
    extra_move: Option<WrittenMove>,
}

pub(crate) fn champion(row: WrittenChampion, fields: &mut Fields) -> ChampionRow {
    let extra_move = row.extra_move.map(|written| monster_move(written, &[], "move", fields));
    if extra_move.as_ref().is_some_and(|extra| extra.cue == Cue::FollowUp) {
        fields.refuse("move.cue", "a champion's move follows no other");
    }
    ChampionRow {
        id: row.id,
        name: fields.text("name", &row.name),
        colour: row.colour.map(|part| fields.whole("colour", part, 0..=u8::MAX)),
        health_percent: fields.whole("health_percent", row.health_percent, 100..=500),
        traits: traits(row.traits, Wielder::Monster, "traits", fields),
        extra_move,
        first_floor: fields.whole("first_floor", row.first_floor, 1..=LAST_FLOOR),
    }
}
