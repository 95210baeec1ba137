//! The rows of `acts.json`.

use std::collections::BTreeMap;

use gloam_sim::{ACT_FLOORS, ActRow, Layout, Theme};
use serde::Deserialize;

use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenAct {
    id: String,
    name: String,
    theme: Theme,
    weights: BTreeMap<Layout, f64>,
    #[serde(default)]
    floor_names: Vec<String>,
}

pub(crate) fn act(row: WrittenAct, fields: &mut Fields) -> ActRow {
    let weights = Layout::ALL.map(|layout| {
        let weight = row.weights.get(&layout).copied().unwrap_or(0.0);
        fields.whole(&format!("weights.{}", layout.id()), weight, 0..=100)
    });
    if row.weights.values().all(|&weight| weight == 0.0) {
        fields.refuse("weights", "must give some layout a weight above 0");
    }
    if row.floor_names.len() > usize::from(ACT_FLOORS) {
        fields.refuse("floor_names", format!("must have at most {ACT_FLOORS}"));
    }
    let names = row.floor_names.iter().enumerate();
    let floor_names =
        names.map(|(at, it)| fields.text(&format!("floor_names[{at}]"), it)).collect();
    ActRow {
        id: row.id,
        name: fields.text("name", &row.name),
        theme: row.theme,
        weights,
        floor_names,
    }
}
