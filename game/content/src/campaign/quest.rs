//! A row of `quests.json` as it is written.

use gloam_sim::QuestRow;
use serde::Deserialize;

use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenQuest {
    id: String,
    name: String,
}

pub(crate) fn quest(row: WrittenQuest, fields: &mut Fields) -> QuestRow {
    QuestRow { id: row.id, name: fields.text("name", &row.name) }
}
