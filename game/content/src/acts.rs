//! The rows of `acts.json`.

use gloam_sim::{ActRow, Layout, Theme};
use serde::Deserialize;

use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenAct {
    id: String,
    name: String,
    theme: Theme,
    weights: std::collections::BTreeMap<Layout, f64>,
}

pub(crate) fn act(row: WrittenAct, fields: &mut Fields) -> ActRow {
    let weights = Layout::ALL.map(|layout| {
        let weight = row.weights.get(&layout).copied().unwrap_or(0.0);
        fields.whole(&format!("weights.{}", layout.id()), weight, 0..=100)
    });
    ActRow { id: row.id, name: fields.text("name", &row.name), theme: row.theme, weights }
}
