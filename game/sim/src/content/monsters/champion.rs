//! Champions.

use serde::Serialize;

use crate::{MonsterMove, Traits};

/// A way in which a monster can be greater than its kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ChampionRow {
    /// The stable name.
    pub id: String,
    /// The word that goes before the monster's name.
    pub name: String,
    /// The colour of its aura.
    pub colour: [u8; 3],
    /// Its health, against its kind's.
    pub health_percent: u16,
    /// What it has besides its kind's traits.
    pub traits: Traits,
    /// What it can do besides its kind's moves.
    pub extra_move: Option<MonsterMove>,
    /// The first floor it appears on.
    pub first_floor: u16,
}
