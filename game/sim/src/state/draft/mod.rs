//! What Siege's heroes have drafted.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use crate::command::orders;
use crate::state::pool;
use crate::{BrokenState, Setup, State};

/// The party's experience, and each hero's cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Draft {
    /// How long the match has run.
    pub ticks: u64,
}

pool! {
    /// The gems on the ground.
    Gems[1024], GemColumns;
    /// One of them.
    Gem {
        /// Where it is.
        pos: crate::Vec3,
    }
}

pool! {
    /// What weapons have yet to do.
    Sequels[1024], SequelColumns;
    /// One of them.
    Sequel {
        /// Where it is.
        pos: crate::Vec3,
    }
}

orders! {
    /// What a hero can do with a draft.
    DraftOrder {
        /// Takes a card.
        Pick {
            /// Its place in the offer.
            place: u8,
        },
    }
}

pub(super) fn check(_: &State, _: &Setup) -> Result<(), BrokenState> {
    Ok(())
}
