//! A row of `zones.json` as it is written.

use gloam_sim::ZoneRow;
use serde::Deserialize;

use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenZone {
    id: String,
    name: String,
}

pub(crate) fn zone(row: WrittenZone, fields: &mut Fields) -> ZoneRow {
    ZoneRow { id: row.id, name: fields.text("name", &row.name) }
}
