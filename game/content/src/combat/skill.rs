//! A row of `skills.json` as it is written.

use gloam_sim::{Element, Occasion, SkillRow};
use serde::Deserialize;

use super::{WrittenEffect, effects};
use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenSkill {
    id: String,
    name: String,
    blurb: String,
    #[serde(default)]
    element: Element,
    level: Option<f64>,
    mana: f64,
    cooldown: f64,
    #[serde(default)]
    windup: f64,
    occasion: Occasion,
    range: f64,
    effects: Vec<WrittenEffect>,
}

pub(crate) fn skill(row: WrittenSkill, fields: &mut Fields) -> SkillRow {
    if row.effects.is_empty() {
        fields.refuse("effects", "must list at least one effect");
    }
    SkillRow {
        id: row.id,
        name: fields.text("name", &row.name),
        blurb: fields.text("blurb", &row.blurb),
        element: row.element,
        level: fields.whole("level", row.level.unwrap_or(1.0), 1..=100),
        mana: fields.whole("mana", row.mana, 0..=500),
        cooldown_ticks: fields.ticks("cooldown", row.cooldown, 0.5..=300.0),
        windup_ticks: fields.ticks("windup", row.windup, 0.0..=3.0),
        occasion: row.occasion,
        range: fields.metres("range", row.range, 1.0..=60.0),
        effects: effects(row.effects, "effects", fields),
    }
}
