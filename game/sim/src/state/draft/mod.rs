//! What Siege's heroes have drafted, and the gems that pay for it.

mod build;
mod check;
mod gems;
mod sequels;

pub use build::*;
use bytemuck::{Pod, Zeroable};
pub(super) use check::check;
pub use gems::*;
pub use sequels::*;
use serde::Serialize;

use crate::command::orders;
use crate::{SEATS, Seat};

/// The party's experience, and each hero's cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Draft {
    /// Toward the next level. See [`gems_needed`](crate::gems_needed).
    pub experience: u32,
    /// The party's level, which is every hero's. Each level, the first too, is a draft for each.
    pub level: u16,
    /// How many gems have come from no monster. It wraps.
    pub gifts: u16,
    /// Each seat's cards.
    pub builds: [Build; SEATS],
}

impl Draft {
    /// The highest level.
    pub const MAX_LEVEL: u16 = 60;

    /// A seat's cards.
    #[inline]
    pub fn build(&self, seat: Seat) -> &Build {
        &self.builds[seat.index()]
    }

    /// How many drafts wait for a seat.
    pub fn waiting(&self, seat: Seat) -> u16 {
        self.level.saturating_sub(self.build(seat).picks.into())
    }
}

orders! {
    /// What a hero can do with a draft. Each names its [`DraftOffer`](crate::DraftOffer), so that a second
    /// press does not take a card that the player has not seen.
    DraftOrder {
        /// Takes a card.
        Pick {
            /// The offer's number.
            offer: u8,
            /// The card's place in it.
            place: u8,
        },
        /// Spends a reroll on new cards.
        Reroll {
            /// The offer's number.
            offer: u8,
        },
    }
}
