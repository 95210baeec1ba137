//! Bosses.

use serde::Serialize;

/// A monster that guards the end of an act, or the vault.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct BossRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
}
