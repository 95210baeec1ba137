//! Appearances.

use serde::Serialize;

use crate::Sort;

/// The most guises that one sort can have.
pub const MOST_GUISES: usize = 64;

/// How a potion, a scroll or a wand may look. Each run deals them out afresh.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct GuiseRow {
    /// The stable name.
    pub id: String,
    /// What players call the item until it is identified.
    pub name: String,
    /// What can look like this.
    pub sort: Sort,
    /// Its red, green and blue.
    pub colour: [u8; 3],
}
