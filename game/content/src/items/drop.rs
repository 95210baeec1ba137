//! Drops as they are written.

use gloam_sim::{DropRow, Gift};
use serde::Deserialize;

use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenDrop {
    id: String,
    name: String,
    gives: Gift,
    amount: f64,
    #[serde(default)]
    room_percent: f64,
}

pub(crate) fn drop(row: WrittenDrop, fields: &mut Fields) -> DropRow {
    DropRow {
        id: row.id,
        name: fields.text("name", &row.name),
        gives: row.gives,
        amount: fields.whole("amount", row.amount, 1..=10_000),
        room_percent: fields.whole("room_percent", row.room_percent, 0..=100),
    }
}
