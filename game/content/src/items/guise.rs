//! A row of `guises.json` as it is written.

use gloam_sim::{GuiseRow, Sort};
use serde::Deserialize;

use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenGuise {
    id: String,
    name: String,
    sort: Sort,
    colour: String,
}

pub(crate) fn guise(row: WrittenGuise, fields: &mut Fields) -> GuiseRow {
    if !row.sort.is_disguised() {
        fields.refuse("sort", "must be potion, scroll or wand");
    }
    let (name, colour) = (fields.text("name", &row.name), fields.colour("colour", &row.colour));
    GuiseRow { id: row.id, name, sort: row.sort, colour }
}
