//! A row of `people.json` as it is written.

use gloam_sim::{Milestone, PersonRow, Remark, Service};
use serde::Deserialize;

use super::passage::{WrittenMilestone, milestone};
use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenPerson {
    id: String,
    name: String,
    title: String,
    service: Option<Service>,
    remarks: Vec<WrittenRemark>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a `text`, and perhaps a `when`, in { }")]
struct WrittenRemark {
    when: Option<WrittenMilestone>,
    text: String,
}

pub(crate) fn person(row: WrittenPerson, fields: &mut Fields) -> PersonRow {
    const START: Milestone = Milestone::Floor(0);
    let remark = |(at, written): (usize, &WrittenRemark)| Remark {
        milestone: (written.when)
            .map_or(START, |when| milestone(when, &format!("remarks[{at}].when"), fields)),
        text: fields.prose(&format!("remarks[{at}].text"), &written.text),
    };
    let remarks: Vec<_> = row.remarks.iter().enumerate().map(remark).collect();
    if remarks.iter().all(|remark| remark.milestone != START) {
        fields.refuse("remarks", "must have one with no `when`, for the start of a run");
    }
    let (name, title) = (fields.text("name", &row.name), fields.text("title", &row.title));
    PersonRow { id: row.id, name, title, service: row.service, remarks }
}
