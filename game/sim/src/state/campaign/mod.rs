//! The run, its quests, and how the floor stands.

pub(super) mod check;
mod floor;
mod run;
mod traps;

pub use floor::*;
pub use run::*;
pub use traps::*;
