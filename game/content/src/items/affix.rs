//! A row of `affixes.json` as it is written.

use gloam_sim::{AffixRole, AffixRow, Effects, Need, Sort, Traits};
use serde::Deserialize;

use super::{first_depth, frequency};
use crate::attack::Wielder;
use crate::combat::{WrittenEffect, WrittenTraits, effects, traits};
use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenAffix {
    id: String,
    name: String,
    role: AffixRole,
    sorts: Vec<Sort>,
    needs: Option<Need>,
    first_depth: Option<f64>,
    frequency: Option<f64>,
    #[serde(default)]
    traits: WrittenTraits,
    #[serde(default)]
    effects: Vec<WrittenEffect>,
}

pub(crate) fn affix(row: WrittenAffix, fields: &mut Fields) -> AffixRow {
    let affix = AffixRow {
        id: row.id,
        name: fields.text("name", &row.name),
        role: row.role,
        sorts: row.sorts,
        needs: row.needs,
        first_depth: first_depth(row.first_depth, fields),
        frequency: frequency(row.frequency, fields),
        traits: traits(row.traits, Wielder::Hero, "traits", fields),
        effects: effects(row.effects, "effects", fields),
    };
    let is_for = |is_gear| affix.sorts.iter().any(|sort| sort.slot().is_some() == is_gear);
    if affix.sorts.is_empty() {
        fields.refuse("sorts", "must name at least one");
    } else if is_for(false) && !affix.role.is_omen() {
        fields.refuse("sorts", "only a blessing or a curse can be on what is not worn");
    } else if is_for(true) == (affix.traits == Traits::default()) {
        fields.refuse("traits", "must be given if it can be on what is worn, and only then");
    } else if is_for(false) == (affix.effects == Effects::NONE) {
        fields.refuse("effects", "must be given if it can be on what is used up, and only then");
    }
    affix
}
