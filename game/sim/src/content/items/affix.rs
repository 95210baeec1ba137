//! Affixes.

use serde::Serialize;

/// A property that an item may be found with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct AffixRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
}
