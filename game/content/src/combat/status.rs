//! A row of `statuses.json` as it is written.

use gloam_sim::StatusRow;
use serde::Deserialize;

use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenStatus {
    id: String,
    name: String,
}

pub(crate) fn status(row: WrittenStatus, fields: &mut Fields) -> StatusRow {
    StatusRow { id: row.id, name: fields.text("name", &row.name) }
}
