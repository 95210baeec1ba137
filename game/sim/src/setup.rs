//! What stays the same for a whole match.

use serde::{Deserialize, Serialize};

use crate::Content;

/// The deepest floor. Its exit leads to itself again.
pub const LAST_FLOOR: u16 = 99;

/// Everything the rules read that is not in the state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The tables of classes, monsters and so on.
    pub content: Content,
    /// What the host chose.
    pub options: MatchOptions,
}

/// The host's choices, which joiners are sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchOptions {
    /// Which game is played.
    pub mode: Mode,
    /// Decides every dungeon of the match.
    pub seed: u64,
    /// The floor each run starts on, held between 1 and [`LAST_FLOOR`].
    pub first_floor: u16,
    /// How floors are laid out.
    pub layout: Layout,
    /// Whether heroes lose no health.
    pub god: bool,
}

impl Default for MatchOptions {
    fn default() -> Self {
        Self { mode: Mode::Descent, seed: 0, first_floor: 1, layout: Layout::Rooms, god: false }
    }
}

/// A game that the simulation can play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// The co-op campaign.
    Descent,
}

/// A way of laying out a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Layout {
    /// Rooms joined by corridors, with loops.
    Rooms,
}
