//! What a floor's act decides: its theme, its wear and the odds of each layout.

use serde::Serialize;

use crate::{Content, Layout, Rng, Theme, Wear};

/// How many floors an act has.
pub const ACT_FLOORS: u16 = 5;
/// The first so many floors are [`Layout::Rooms`], which is the easiest to find one's way in.
pub const PLAIN_FLOORS: u16 = 3;

/// A run of [`ACT_FLOORS`] floors with one theme.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ActRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// What its floors look like.
    pub theme: Theme,
    /// How often each of [`Layout::ALL`] is chosen, against the others.
    pub weights: [u8; Layout::ALL.len()],
}

impl Content {
    /// The act of a floor. After the last act comes the first again.
    pub fn act_of(&self, floor: u16) -> &ActRow {
        &self.acts[usize::from(floor.saturating_sub(1) / ACT_FLOORS) % self.acts.len()]
    }
}

pub(super) fn choose_layout(content: &Content, floor: u16, rng: &mut Rng) -> Layout {
    let weights = content.act_of(floor).weights.map(u32::from).into_iter();
    let chosen = rng.by_weight(weights).filter(|_| floor > PLAIN_FLOORS);
    chosen.map_or(Layout::Rooms, |at| Layout::ALL[at])
}

/// An act starts well kept and ends in ruins. Its second and fourth floors go either way.
pub(super) fn choose_wear(floor: u16, rng: &mut Rng) -> Wear {
    let stage = u32::from(floor.saturating_sub(1) % ACT_FLOORS);
    Wear::ALL[((stage + rng.below(2)) / 2) as usize]
}
