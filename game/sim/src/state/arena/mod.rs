//! How an Arena match stands.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use crate::command::orders;
use crate::{BrokenState, Setup, State};

/// The teams, the scores and the pads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Arena {
    /// How long the match has run.
    pub ticks: u64,
}

orders! {
    /// What a hero can order in Arena.
    ArenaOrder {
        /// Changes sides.
        Side {
            /// To which.
            team: u8,
        },
    }
}

pub(super) fn check(_: &State, _: &Setup) -> Result<(), BrokenState> {
    Ok(())
}
