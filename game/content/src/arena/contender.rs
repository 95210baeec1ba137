//! A row of `contenders.json` as it is written.

use gloam_sim::{ClassKind, ContenderRow, SKILL_SLOTS};
use serde::Deserialize;

use crate::attack::Wielder;
use crate::combat::{WrittenTraits, traits};
use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenContender {
    id: String,
    traits: WrittenTraits,
    at_hand: [f64; SKILL_SLOTS],
}

pub(crate) fn contender(row: WrittenContender, fields: &mut Fields) -> ContenderRow {
    ContenderRow {
        class: ClassKind(fields.reference("id", &row.id, &fields.catalogue.classes)),
        traits: traits(row.traits, Wielder::Hero, "traits", fields),
        slots: std::array::from_fn(|slot| place_in(&row.at_hand, slot, fields)),
        id: row.id,
    }
}

/// A class's skills are written by number, from 1, so that a row holds when the class's list changes.
fn place_in(at_hand: &[f64], slot: usize, fields: &mut Fields) -> u8 {
    let field = format!("at_hand[{slot}]");
    if at_hand[..slot].contains(&at_hand[slot]) {
        fields.refuse(&field, format!("{} is listed twice", at_hand[slot]));
    }
    fields.whole(&field, at_hand[slot], 1..=gloam_sim::CLASS_SKILLS as u8) - 1
}
