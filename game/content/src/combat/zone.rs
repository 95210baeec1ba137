//! A row of `zones.json` as it is written.

use gloam_sim::{Element, ZoneRow};
use serde::Deserialize;

use super::deed::{zone_radius, zone_ticks};
use super::{WrittenEffect, effects, period_ticks};
use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenZone {
    id: String,
    name: String,
    radius: f64,
    seconds: f64,
    #[serde(default)]
    helps: bool,
    #[serde(default)]
    trap: bool,
    #[serde(default)]
    element: Element,
    #[serde(default)]
    pulse: Vec<WrittenEffect>,
    period: Option<f64>,
    #[serde(default)]
    on_end: Vec<WrittenEffect>,
}

pub(crate) fn zone(row: WrittenZone, fields: &mut Fields) -> ZoneRow {
    ZoneRow {
        id: row.id,
        name: fields.text("name", &row.name),
        helps: row.helps,
        element: row.element,
        radius: zone_radius(row.radius, "radius", fields),
        ticks: zone_ticks(row.seconds, "seconds", fields),
        is_trap: row.trap,
        period_ticks: period_ticks(row.period, fields),
        pulse: effects(row.pulse, "pulse", fields),
        on_end: effects(row.on_end, "on_end", fields),
    }
}
