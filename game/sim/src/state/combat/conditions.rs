//! The statuses that heroes, monsters and allies have.

use crate::StatusKind;
use crate::state::pool;

pool! {
    /// Every status that anyone has.
    Conditions[1_024], ConditionColumns;
    /// One status on one bearer.
    Condition {
        /// Who has it.
        bearer: u32,
        /// Which status.
        kind: StatusKind,
        /// How long it has left.
        ticks: u16,
    }
}
