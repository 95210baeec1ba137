//! Someone who lives in the town.

use serde::Serialize;

/// Someone who lives in the town.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PersonRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
}
