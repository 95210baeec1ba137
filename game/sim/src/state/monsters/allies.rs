//! Pets and summons.

use crate::state::pool;
use crate::{MonsterId, MonsterKind, Seat, Vec3};

pool! {
    /// The heroes' pets and summons.
    Allies[64], AllyColumns;
    /// One pet or summon.
    Ally {
        /// Its handle, from the same series as the monsters'.
        id: MonsterId,
        /// Where its feet are.
        pos: Vec3,
        /// What it has left.
        health: i32,
        /// What it is.
        kind: MonsterKind,
        /// Whom it follows.
        master: Seat,
    }
}
