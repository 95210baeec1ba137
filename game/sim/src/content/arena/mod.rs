//! What lies on Arena's pads.

use serde::Serialize;

/// Something that comes back to its pad.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct PickupRow {
    /// Its stable id.
    pub id: String,
    /// What players call it.
    pub name: String,
}

/// Something that comes back to its pad.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct ContenderRow {
    /// Its stable id.
    pub id: String,
    /// What players call it.
    pub name: String,
}
