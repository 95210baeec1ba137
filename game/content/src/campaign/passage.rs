//! A row of `story.json` as it is written.

use gloam_sim::PassageRow;
use serde::Deserialize;

use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenPassage {
    id: String,
    name: String,
}

pub(crate) fn passage(row: WrittenPassage, fields: &mut Fields) -> PassageRow {
    PassageRow { id: row.id, name: fields.text("name", &row.name) }
}
