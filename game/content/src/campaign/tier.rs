//! A row of `tiers.json` as it is written.

use gloam_sim::TierRow;
use serde::Deserialize;

use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenTier {
    id: String,
    name: String,
}

pub(crate) fn tier(row: WrittenTier, fields: &mut Fields) -> TierRow {
    TierRow { id: row.id, name: fields.text("name", &row.name) }
}
