//! The run, its quests, and how the floor stands.

pub(super) mod check;
mod floor;
mod progress;
mod run;
mod traps;

pub use floor::*;
pub use progress::*;
pub use run::*;
pub use traps::*;
