//! What an effect can do to the floor or the run.

use serde::Serialize;

/// What an effect can do to the floor or the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum DungeonDeed {
    /// Reveals the whole floor.
    Map,
}
