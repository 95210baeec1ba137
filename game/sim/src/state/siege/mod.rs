//! How a Siege stands.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use crate::command::orders;
use crate::state::pool;
use crate::{BrokenState, Setup, State};

/// The cores, the timer and the Dungeon Master.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Siege {
    /// How long the match has run.
    pub ticks: u64,
}

pool! {
    /// The Souls on their way to the Master.
    SoulFlights[256], SoulFlightColumns;
    /// One of them.
    SoulFlight {
        /// Where it is.
        pos: crate::Vec3,
    }
}

orders! {
    /// What the Dungeon Master can order.
    MasterOrder {
        /// Summons a pack.
        Summon {
            /// Which entry of the gallery.
            entry: u8,
            /// Where, in whole metres.
            x: u8,
            /// The same.
            y: u8,
        },
    }
}

pub(super) fn check(_: &State, _: &Setup) -> Result<(), BrokenState> {
    Ok(())
}

/// What a pack has been told to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    /// Each goes for the nearest hero.
    Hunt,
    /// All go for one hero, while that hero stands.
    Chase(crate::Seat),
    /// They walk to a post, mill about it, and fight the heroes who come near it or them.
    Guard(crate::Vec3),
}
