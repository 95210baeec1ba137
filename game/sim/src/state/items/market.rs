//! What is for sale, and what the party knows of items.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

/// The shop's stock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Market {
    /// A bit for each ware that has been bought.
    pub sold: u64,
}

/// Which items the party has identified in this run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
pub struct Lore {
    /// A bit for each row of the items.
    pub known: [u64; 16],
}
