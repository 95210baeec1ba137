//! A row of `traps.json` as it is written.

use gloam_sim::TrapRow;
use serde::Deserialize;

use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenTrap {
    id: String,
    name: String,
}

pub(crate) fn trap(row: WrittenTrap, fields: &mut Fields) -> TrapRow {
    TrapRow { id: row.id, name: fields.text("name", &row.name) }
}
