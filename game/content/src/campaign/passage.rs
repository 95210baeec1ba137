//! A row of `story.json` as it is written.

use gloam_sim::{LAST_FLOOR, Milestone, PassageRow};
use serde::Deserialize;

use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenPassage {
    id: String,
    name: String,
    when: WrittenMilestone,
    paragraphs: Vec<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub(super) enum WrittenMilestone {
    Floor(f64),
    Wipe,
    Victory,
}

pub(crate) fn passage(row: WrittenPassage, fields: &mut Fields) -> PassageRow {
    if row.paragraphs.is_empty() {
        fields.refuse("paragraphs", "must have at least one");
    }
    let paragraphs = row.paragraphs.iter().enumerate();
    let paragraphs = paragraphs.map(|(at, text)| fields.prose(&format!("paragraphs[{at}]"), text));
    PassageRow {
        paragraphs: paragraphs.collect(),
        id: row.id,
        name: fields.text("name", &row.name),
        milestone: milestone(row.when, "when", fields),
    }
}

pub(super) fn milestone(written: WrittenMilestone, path: &str, fields: &mut Fields) -> Milestone {
    match written {
        WrittenMilestone::Floor(floor) => {
            Milestone::Floor(fields.whole(&format!("{path}.floor"), floor, 0..=LAST_FLOOR))
        }
        WrittenMilestone::Wipe => Milestone::Wipe,
        WrittenMilestone::Victory => Milestone::Victory,
    }
}
