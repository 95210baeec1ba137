//! Zones.

use serde::Serialize;

/// A patch of ground that acts on those in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ZoneRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
}
