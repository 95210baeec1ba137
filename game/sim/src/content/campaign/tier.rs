//! The tiers of difficulty.

use serde::Serialize;

use crate::{Effects, Traits};

/// A difficulty. Its rule is its own, and is not kept by the tiers after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TierRow {
    /// The stable name, which also names its look.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// Its rule, in a line.
    pub rule: String,
    /// What it adds to a floor's number to make its [depth](crate::State::depth).
    pub depth: u16,
    /// The share of full health that each stair gives back.
    pub rest_percent: u8,
    /// Whether the party's map fills in as it looks round.
    pub maps: bool,
    /// What every hero has.
    pub heroes: Traits,
    /// What every monster has.
    pub monsters: Traits,
    /// What the dungeon does to each standing hero, who is the other party, and how often.
    pub weather: Option<(u16, Effects)>,
}
