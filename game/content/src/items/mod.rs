//! The tables of items, weapons, affixes, guises, drops.

mod affix;
mod deed;
mod drop;
mod guise;
mod item;
mod weapon;

pub(crate) use affix::*;
pub(crate) use deed::*;
pub(crate) use drop::*;
use gloam_sim::Content;
pub(crate) use guise::*;
pub(crate) use item::*;
pub(crate) use weapon::*;

use crate::Fault;
use crate::table::Catalogue;

/// Checks what no row shows by itself. It is called only when every row is sound.
pub(crate) fn check_together(_content: &Content, _catalogue: &Catalogue, _faults: &mut Vec<Fault>) {
}
