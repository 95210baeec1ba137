//! A difficulty.

use serde::Serialize;

/// A difficulty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TierRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
}
