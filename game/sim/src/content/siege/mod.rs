//! What the Dungeon Master can buy.

use serde::Serialize;

/// A pack, a boss, a trap or bait.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct GalleryRow {
    /// Its stable id.
    pub id: String,
    /// What players call it.
    pub name: String,
}

/// A pack, a boss, a trap or bait.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct SiegeRow {
    /// Its stable id.
    pub id: String,
    /// What players call it.
    pub name: String,
}
