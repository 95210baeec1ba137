//! How the traps stand.

use crate::state::pool;

pool! {
    /// The moving part of each of the floor's traps.
    Traps[64], TrapStateColumns;
    /// The moving part of one trap.
    TrapState {
        /// Since it was set off.
        ticks: u64,
    }
}
