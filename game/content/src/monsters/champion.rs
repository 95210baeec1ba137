//! A row of `champions.json` as it is written.

use gloam_sim::ChampionRow;
use serde::Deserialize;

use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenChampion {
    id: String,
    name: String,
}

pub(crate) fn champion(row: WrittenChampion, fields: &mut Fields) -> ChampionRow {
    ChampionRow { id: row.id, name: fields.text("name", &row.name) }
}
