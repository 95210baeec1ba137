//! How the run stands.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use crate::Lore;
use crate::state::byte_enum;

/// The deepest floor. Its exit leads to itself again.
pub const LAST_FLOOR: u16 = 99;

/// One attempt at the dungeon, from the first floor to a wipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Run {
    /// How many runs came before. Each has its own dungeon.
    pub number: u16,
    /// The floor being played, from 1.
    pub floor: u16,
    pub(crate) stage: u16,
    /// While [`Stage::Leaving`], the ticks left before the party descends.
    pub countdown_ticks: u16,
    /// The keys that the party holds.
    pub keys: u32,
    /// Secret doors found.
    pub secrets: u32,
}

impl Run {
    /// How the run stands.
    pub fn stage(&self) -> Stage {
        Stage::from_number(self.stage)
    }

    pub(crate) fn enter(&mut self, stage: Stage) {
        self.stage = stage as u16;
        self.countdown_ticks = 0;
    }
}

byte_enum! {
    /// How a run stands.
    Stage {
        /// The party is on a floor.
        Exploring,
        /// Someone has used the exit, and the countdown runs.
        Leaving,
        /// Every hero is down. [`Command::NewRun`](crate::Command::NewRun) starts again.
        Wiped,
        /// The floor has changed and is not yet filled. This never outlasts its tick.
        Arriving,
    }
}

/// What a party has achieved in a run. With the match's seed and tier, it is all that a save holds of one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
pub struct Progress {
    /// What has been identified.
    pub lore: Lore,
}

/// What the campaign keeps about this visit to a floor. It is not saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Visit {
    /// How long the party has been here.
    pub ticks: u64,
}

impl crate::State {
    /// How strong this floor's monsters, traps and loot are. See [`power`](crate::power).
    pub fn depth(&self, _setup: &crate::Setup) -> u16 {
        self.run.floor.max(1)
    }
}
