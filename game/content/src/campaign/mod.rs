//! The tables of quests, tiers, traps, people and the story, and the places that are drawn.

mod deed;
mod passage;
mod person;
mod places;
mod quest;
mod tier;
mod together;
mod trap;

pub(crate) use deed::*;
pub(crate) use passage::*;
pub(crate) use person::*;
pub(crate) use places::*;
pub(crate) use quest::*;
pub(crate) use tier::*;
pub(crate) use together::*;
pub(crate) use trap::*;
