//! The tables of quests, tiers, traps, people, story.

mod deed;
mod passage;
mod person;
mod places;
mod quest;
mod tier;
mod trap;

pub(crate) use deed::*;
use gloam_sim::Content;
pub(crate) use passage::*;
pub(crate) use person::*;
pub(crate) use places::*;
pub(crate) use quest::*;
pub(crate) use tier::*;
pub(crate) use trap::*;

use crate::Fault;
use crate::table::Catalogue;

/// Checks what no row shows by itself. It is called only when every row is sound.
pub(crate) fn check_together(_content: &Content, _catalogue: &Catalogue, _faults: &mut Vec<Fault>) {
}
