//! A task of one act.

use serde::Serialize;

/// A task of one act.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct QuestRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
}
