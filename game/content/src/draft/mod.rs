//! Siege's cards.

use gloam_sim::{AmplifierRow, Content};
use serde::Deserialize;

use crate::Fault;
use crate::fields::Checks;
use crate::table::Catalogue;

#[derive(Deserialize)]
pub(crate) struct Written {
    id: String,
    name: String,
}

pub(crate) fn amplifier(Written { id, name }: Written, _: &mut Checks<&Catalogue>) -> AmplifierRow {
    AmplifierRow { id, name }
}

/// Checks what no one row can tell.
pub(crate) fn check_together(_: &Content, _: &Catalogue, _: &mut Vec<Fault>) {}
