//! What the Dungeon Master can buy.

use gloam_sim::{Content, GalleryRow, SiegeRow};
use serde::Deserialize;

use crate::Fault;
use crate::fields::Checks;
use crate::table::Catalogue;

#[derive(Deserialize)]
pub(crate) struct Written {
    id: String,
    name: String,
}

pub(crate) fn gallery_entry(
    Written { id, name }: Written,
    _: &mut Checks<&Catalogue>,
) -> GalleryRow {
    GalleryRow { id, name }
}

pub(crate) fn siege(Written { id, name }: Written, _: &mut Checks<&Catalogue>) -> SiegeRow {
    SiegeRow { id, name }
}

/// Checks what no one row can tell.
pub(crate) fn check_together(_: &Content, _: &Catalogue, _: &mut Vec<Fault>) {}
