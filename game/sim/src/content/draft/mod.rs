//! What Siege's cards offer.

use serde::Serialize;

/// A card that changes weapons.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct AmplifierRow {
    /// Its stable id.
    pub id: String,
    /// What players call it.
    pub name: String,
}
