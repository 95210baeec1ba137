//! A row of `affixes.json` as it is written.

use gloam_sim::AffixRow;
use serde::Deserialize;

use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenAffix {
    id: String,
    name: String,
}

pub(crate) fn affix(row: WrittenAffix, fields: &mut Fields) -> AffixRow {
    AffixRow { id: row.id, name: fields.text("name", &row.name) }
}
