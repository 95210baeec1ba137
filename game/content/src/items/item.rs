//! A row of `items.json` as it is written.

use gloam_sim::ItemRow;
use serde::Deserialize;

use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenItem {
    id: String,
    name: String,
}

pub(crate) fn item(row: WrittenItem, fields: &mut Fields) -> ItemRow {
    ItemRow { id: row.id, name: fields.text("name", &row.name) }
}
