//! A row of `skills.json` as it is written.

use gloam_sim::SkillRow;
use serde::Deserialize;

use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenSkill {
    id: String,
    name: String,
}

pub(crate) fn skill(row: WrittenSkill, fields: &mut Fields) -> SkillRow {
    SkillRow { id: row.id, name: fields.text("name", &row.name) }
}
