//! Champions.

use serde::Serialize;

/// A way in which a monster can be greater than its kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ChampionRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
}
