//! A row of `people.json` as it is written.

use gloam_sim::PersonRow;
use serde::Deserialize;

use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenPerson {
    id: String,
    name: String,
}

pub(crate) fn person(row: WrittenPerson, fields: &mut Fields) -> PersonRow {
    PersonRow { id: row.id, name: fields.text("name", &row.name) }
}
