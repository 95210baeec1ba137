//! A kind of trap.

use serde::Serialize;

/// A kind of trap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TrapRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
}
