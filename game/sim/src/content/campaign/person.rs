//! The townsfolk, and those who are met below.

use serde::Serialize;

use crate::setup::named_enum;

/// Someone to talk to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PersonRow {
    /// The stable name. Their look is `person/ID`.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// What they are, such as "Lamplighter".
    pub title: String,
    /// What they open when they are spoken to.
    pub service: Option<Service>,
    /// All that they can say. One at least is for the start of a run.
    pub remarks: Vec<Remark>,
}

named_enum! {
    /// What a person does for the party.
    Service {
        /// Buys and sells.
        Shop = "shop",
        /// Keeps things safe.
        Stash = "stash",
    }
}

/// One thing that a person says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Remark {
    /// When it is said.
    pub milestone: Milestone,
    /// The words.
    pub text: String,
}

/// When something is said. Of those that have come, the greatest is the one spoken of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Milestone {
    /// The party has come as deep as this floor.
    Floor(u16),
    /// The party has just been carried back to town.
    Wipe,
    /// The party has taken the Amulet, and not yet gone down again.
    Victory,
}
