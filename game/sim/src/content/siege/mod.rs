//! The terms of a Siege, and what its Dungeon Master can buy.

mod gallery;
mod terms;

pub use gallery::*;
pub use terms::*;
