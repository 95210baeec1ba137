//! Experience on the ground.

use crate::state::pool;
use crate::{Seat, Vec3};

pool! {
    /// The gems that lie on the ground or fly to a hero, in no order.
    Gems[512], GemColumns;
    /// One gem.
    Gem {
        /// Its handle: that of the monster that dropped it.
        id: u32,
        /// Where it is.
        pos: Vec3,
        /// Its experience, which is about a monster's first-floor health unless gems have merged.
        worth: u32,
        /// How long it has flown. Zero while it lies.
        flight_ticks: u8,
        /// The hero to whom it flies.
        seat: Seat,
    }
}

impl Gems {
    /// Removes a row by putting the last in its place.
    pub(crate) fn take(&mut self, row: usize) {
        let last = self.len() - 1;
        self.set(row, self.get(last));
        self.remove(last);
    }
}
