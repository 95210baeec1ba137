//! Items.

use serde::Serialize;

/// Something a hero can carry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ItemRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
}
