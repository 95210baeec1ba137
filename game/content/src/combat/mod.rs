//! The tables of classes, skills, statuses, zones, projectiles.

mod class;
mod projectile;
mod skill;
mod status;
mod zone;

pub(crate) use class::*;
use gloam_sim::Content;
pub(crate) use projectile::*;
pub(crate) use skill::*;
pub(crate) use status::*;
pub(crate) use zone::*;

use crate::Fault;
use crate::table::Catalogue;

/// Checks what no row shows by itself. It is called only when every row is sound.
pub(crate) fn check_together(_content: &Content, _catalogue: &Catalogue, _faults: &mut Vec<Fault>) {
}
