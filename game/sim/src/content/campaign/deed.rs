//! What an effect can do to the floor or the run.

use serde::Serialize;

use crate::Fx;

/// What an effect can do to the floor or the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum DungeonDeed {
    /// Reveals the whole floor.
    Map,
    /// Breaks every trap within this distance.
    Disarm(Fx),
    /// Gives the party a key.
    Key,
}
