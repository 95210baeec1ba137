//! Appearances.

use serde::Serialize;

/// How a potion, a scroll or a wand may look until it is identified.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct GuiseRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
}
