//! A piece of the story.

use serde::Serialize;

/// A piece of the story.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PassageRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
}
