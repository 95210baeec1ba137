//! What a floor's act decides: its theme, its wear and the odds of each layout.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::{Content, LAST_FLOOR, Layout, Rng, Theme, Wear};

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
    /// What its generated floors are called, from the top. Any that is left out has the act's name.
    pub floor_names: Vec<String>,
}

impl ActRow {
    /// The floors of the act at a place in [`Content::acts`]. The last act has the vault too.
    pub fn floors(act: u8) -> RangeInclusive<u16> {
        let (first, last) = (u16::from(act) * ACT_FLOORS + 1, (u16::from(act) + 1) * ACT_FLOORS);
        first..=if last + 1 == LAST_FLOOR { LAST_FLOOR } else { last }
    }

    pub(super) fn floor_name(&self, floor: u16) -> &str {
        self.floor_names.get(usize::from(acted(floor) % ACT_FLOORS)).unwrap_or(&self.name)
    }
}

/// How many floors of the acts lie above a floor. The town counts as the first, and the vault as
/// the last.
fn acted(floor: u16) -> u16 {
    floor.clamp(1, LAST_FLOOR - 1) - 1
}

impl Content {
    /// The act of a floor. With fewer than five acts, the first comes again after the last.
    pub fn act_of(&self, floor: u16) -> &ActRow {
        &self.acts[usize::from(acted(floor) / ACT_FLOORS) % self.acts.len()]
    }
}

pub(super) fn choose_layout(content: &Content, floor: u16, rng: &mut Rng) -> Layout {
    let weights = content.act_of(floor).weights.map(u32::from).into_iter();
    let chosen = rng.by_weight(weights).filter(|_| floor > PLAIN_FLOORS);
    chosen.map_or(Layout::Rooms, |at| Layout::ALL[at])
}

/// An act starts well kept and ends in ruins. Its second and fourth floors go either way.
pub(super) fn choose_wear(floor: u16, rng: &mut Rng) -> Wear {
    let stage = u32::from(acted(floor) % ACT_FLOORS);
    Wear::ALL[((stage + rng.below(2)) / 2) as usize]
}
