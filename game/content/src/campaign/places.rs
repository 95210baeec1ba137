//! The drawn floors.

use gloam_sim::{Content, Places};

use crate::Fault;
use crate::table::Table;

pub(crate) fn places(_: &Content, _: &Table, _: &mut Vec<Fault>) -> Places {
    Places {}
}
