//! A row of `guises.json` as it is written.

use gloam_sim::GuiseRow;
use serde::Deserialize;

use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenGuise {
    id: String,
    name: String,
}

pub(crate) fn guise(row: WrittenGuise, fields: &mut Fields) -> GuiseRow {
    GuiseRow { id: row.id, name: fields.text("name", &row.name) }
}
