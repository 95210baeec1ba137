//! What lies on the floor.

use crate::state::pool;
use crate::{DropKind, Item, Seat, Vec3};

pool! {
    /// What lies on the floor.
    Drops[1_024], DropColumns;
    /// One thing to pick up. [`seen_by`](crate::seen_by) says what it is to each hero.
    Loot {
        /// Its handle: a hash of the monster or the room it came from. It seeds each hero's roll.
        id: u32,
        /// Where it lies.
        pos: Vec3,
        /// What it is, unless it holds an `item`.
        kind: DropKind,
        /// The very item, if that is settled.
        item: Item,
        /// Ticks before it can be picked up, so that it is seen to fall.
        settle_ticks: u8,
        /// A bit for each seat that has had its share, or that dropped it and has not stepped away.
        taken: u8,
        /// Not zero if a hero dropped it. Then there is one, for whoever comes first.
        is_loose: u8,
        /// How many percent likelier rare gear is: the party's best luck when it fell.
        luck: u8,
    }
}

impl Drops {
    /// The last so many rows are kept for bosses' legendaries and for rewards.
    pub const RESERVED_ROWS: usize = 64;

    /// Whether only the reserved rows are left.
    pub fn is_crowded(&self) -> bool {
        self.len() >= Self::CAPACITY - Self::RESERVED_ROWS
    }
}

impl Loot {
    /// Whether a seat has a bit in `taken`.
    #[inline]
    pub fn is_taken_by(&self, seat: Seat) -> bool {
        self.taken >> seat.index() & 1 != 0
    }
}

/// What a hero finds on the floor or at a stall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Find {
    /// Something that works at once. Its gift is never an item.
    Drop(DropKind),
    /// Something for the pack.
    Item(Item),
}
