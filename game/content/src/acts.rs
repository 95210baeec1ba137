//! The rows of `acts.json`.

use std::collections::BTreeMap;

use gloam_sim::{ActRow, Layout, Theme};
use serde::Deserialize;

use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenAct {
    id: String,
    name: String,
    theme: Theme,
    weights: BTreeMap<Layout, f64>,
}

pub(crate) fn act(row: WrittenAct, fields: &mut Fields) -> ActRow {
    let weights = Layout::ALL.map(|layout| {
        let weight = row.weights.get(&layout).copied().unwrap_or(0.0);
        fields.whole(&format!("weights.{}", layout.id()), weight, 0..=100)
    });
    if row.weights.values().all(|&weight| weight == 0.0) {
        fields.refuse("weights", "must give some layout a weight above 0");
    }
    ActRow { id: row.id, name: fields.text("name", &row.name), theme: row.theme, weights }
}
