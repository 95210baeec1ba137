//! A row of `bosses.json` as it is written.

use gloam_sim::BossRow;
use serde::Deserialize;

use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenBoss {
    id: String,
    name: String,
}

pub(crate) fn boss(row: WrittenBoss, fields: &mut Fields) -> BossRow {
    BossRow { id: row.id, name: fields.text("name", &row.name) }
}
