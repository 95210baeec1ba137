//! How the run stands.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use crate::rules::siege::by_the_clock;
use crate::state::byte_enum;
use crate::{MAX_LANDMARKS, Milestone, Mode, MonsterId, Setup, State, TierKind};

/// The town.
pub const TOWN_FLOOR: u16 = 0;
/// The vault, which holds the Amulet. Only a longer sheet has more: see [`Setup::last_floor`].
pub const LAST_FLOOR: u16 = 26;

/// One journey from the town to the Amulet. A wipe does not end it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Run {
    /// How many runs were won before. Each has its own dungeon, and is a tier harder.
    pub number: u16,
    /// The floor being played.
    pub floor: u16,
    pub(crate) stage: u16,
    /// While [`Stage::Leaving`] or [`Stage::Wiped`], the ticks left before the party goes.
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
        /// The party is on a floor, or in town.
        Exploring,
        /// Someone has used the exit, and the countdown runs.
        Leaving,
        /// Every hero is down. They wake in town when the countdown ends, or sooner on
        /// [`Command::NewRun`](crate::Command::NewRun).
        Wiped,
        /// The party has the Amulet. [`Command::NewRun`](crate::Command::NewRun) starts again.
        Won,
        /// The floor has changed and is not yet filled. This never outlasts its tick.
        Arriving,
    }
}

/// What the campaign keeps about this visit to a floor. It is not saved. Every bit pattern is safe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Visit {
    /// How long the party has been here.
    pub ticks: u32,
    /// Not zero if a wipe brought the party here.
    pub follows_wipe: u32,
    /// How each of the level's landmarks stands.
    pub landmarks: [LandmarkState; MAX_LANDMARKS],
}

/// How a landmark stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct LandmarkState {
    /// The first of the monsters that were set there. The handles of the rest follow it.
    pub first_monster: MonsterId,
    /// How many of them must be killed.
    pub monsters: u16,
    /// For how long a device has been worked or a place reached. Zero until it is.
    pub done_ticks: u16,
}

impl State {
    /// The tier being played.
    pub fn tier(&self, setup: &Setup) -> TierKind {
        setup.tier_of_run(self.run.number)
    }

    /// How strong this floor's monsters, traps and loot are. See [`power`](crate::power). The town
    /// has the depth of the floor that its stair leads to, and a Siege deepens by the clock.
    pub fn depth(&self, setup: &Setup) -> u16 {
        let floor = if self.is_in_town() { self.progress.deepest } else { self.run.floor };
        let own = match setup.options.mode {
            Mode::Siege => {
                by_the_clock(setup, self, 1, setup.content.siege_terms().horde.last_depth)
            }
            Mode::Descent | Mode::Arena => floor.clamp(1, LAST_FLOOR),
        };
        own + setup.content.tier(self.tier(setup)).depth
    }

    /// Whether the party is in town.
    pub fn is_in_town(&self) -> bool {
        self.run.floor == TOWN_FLOOR
    }

    /// Whether a milestone has come, and for a wipe or a victory, whether it is still the news.
    pub fn has_seen(&self, milestone: Milestone) -> bool {
        match milestone {
            Milestone::Floor(floor) => floor <= self.progress.deepest,
            Milestone::Wipe => self.visit.follows_wipe != 0,
            Milestone::Victory => {
                let is_fresh = self.progress.deepest <= 1 && self.progress.wipes == 0;
                self.run.stage() == Stage::Won
                    || self.run.number > 0 && self.is_in_town() && is_fresh
            }
        }
    }
}
