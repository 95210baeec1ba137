//! Arena's pickups.

use gloam_sim::{ContenderRow, Content, PickupRow};
use serde::Deserialize;

use crate::Fault;
use crate::fields::Checks;
use crate::table::Catalogue;

#[derive(Deserialize)]
pub(crate) struct Written {
    id: String,
    name: String,
}

pub(crate) fn pickup(Written { id, name }: Written, _: &mut Checks<&Catalogue>) -> PickupRow {
    PickupRow { id, name }
}

pub(crate) fn contender(Written { id, name }: Written, _: &mut Checks<&Catalogue>) -> ContenderRow {
    ContenderRow { id, name }
}

/// Checks what no one row can tell.
pub(crate) fn check_together(_: &Content, _: &Catalogue, _: &mut Vec<Fault>) {}
