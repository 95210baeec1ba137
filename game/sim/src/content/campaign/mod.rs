//! Quests, tiers, traps, townsfolk and the story.

mod deed;
mod person;
mod places;
mod quest;
mod story;
mod tier;
mod trap;

pub use deed::*;
pub use person::*;
pub use places::*;
pub use quest::*;
pub use story::*;
pub use tier::*;
pub use trap::*;
