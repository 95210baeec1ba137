//! Statuses.

use serde::Serialize;

/// A condition that lasts for a time on a hero, a monster or an ally.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct StatusRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
}
