//! A row of `statuses.json` as it is written.

use gloam_sim::{Ailment, Element, Moment, StatusRow};
use serde::Deserialize;

use super::{MOST_STACKS, WrittenEffect, WrittenTraits, effects, period_ticks, traits};
use crate::attack::Wielder;
use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenStatus {
    id: String,
    name: String,
    blurb: String,
    helps: bool,
    #[serde(default)]
    element: Element,
    stacks: Option<f64>,
    #[serde(default)]
    traits: WrittenTraits,
    #[serde(default)]
    ailments: Vec<Ailment>,
    #[serde(default)]
    absorbs: f64,
    #[serde(default)]
    ends_on: Vec<Moment>,
    period: Option<f64>,
    #[serde(default)]
    pulse: Vec<WrittenEffect>,
    #[serde(default)]
    on_full: Vec<WrittenEffect>,
    #[serde(default)]
    on_end: Vec<WrittenEffect>,
}

pub(crate) fn status(row: WrittenStatus, fields: &mut Fields) -> StatusRow {
    StatusRow {
        id: row.id,
        name: fields.text("name", &row.name),
        blurb: fields.text("blurb", &row.blurb),
        helps: row.helps,
        element: row.element,
        most_stacks: fields.whole("stacks", row.stacks.unwrap_or(1.0), 1..=MOST_STACKS),
        traits: traits(row.traits, Wielder::Monster, "traits", fields),
        ailments: row.ailments.into_iter().collect(),
        absorbs_percent: fields.whole("absorbs", row.absorbs, 0..=200),
        ends_on: row.ends_on,
        period_ticks: period_ticks(row.period, fields),
        pulse: effects(row.pulse, "pulse", fields),
        on_full: effects(row.on_full, "on_full", fields),
        on_end: effects(row.on_end, "on_end", fields),
    }
}
