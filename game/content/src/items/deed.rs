//! The deeds that change belongings, as they are written.

use gloam_sim::{DropKind, ItemDeed};
use serde::Deserialize;

use crate::fields::Fields;

const LONGEST_MEAL_SECONDS: f64 = 600.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub(crate) enum WrittenItemDeed {
    Identify,
    Uncurse,
    Bless,
    Curse,
    Temper,
    Enchant,
    Recharge,
    Feed(f64),
    Starve(f64),
    Refill,
    Conjure(String),
    Award(String),
    Gather,
}

pub(crate) fn item_deed(written: &WrittenItemDeed, path: &str, fields: &mut Fields) -> ItemDeed {
    let mut ticks = |name, seconds| {
        i32::from(fields.ticks(&format!("{path}.{name}"), seconds, 0.1..=LONGEST_MEAL_SECONDS))
    };
    match *written {
        WrittenItemDeed::Identify => ItemDeed::Identify,
        WrittenItemDeed::Uncurse => ItemDeed::Uncurse,
        WrittenItemDeed::Bless => ItemDeed::Bless,
        WrittenItemDeed::Curse => ItemDeed::Curse,
        WrittenItemDeed::Temper => ItemDeed::Temper,
        WrittenItemDeed::Enchant => ItemDeed::Enchant,
        WrittenItemDeed::Recharge => ItemDeed::Recharge,
        WrittenItemDeed::Feed(seconds) => ItemDeed::Feed(ticks("feed", seconds)),
        WrittenItemDeed::Starve(seconds) => ItemDeed::Feed(-ticks("starve", seconds)),
        WrittenItemDeed::Refill => ItemDeed::Refill,
        WrittenItemDeed::Conjure(ref id) => ItemDeed::Conjure(drop(id, path, fields)),
        WrittenItemDeed::Award(ref id) => ItemDeed::Award(drop(id, path, fields)),
        WrittenItemDeed::Gather => ItemDeed::Gather,
    }
}

fn drop(id: &str, path: &str, fields: &mut Fields) -> DropKind {
    DropKind(fields.reference(path, id, &fields.catalogue.drops))
}
