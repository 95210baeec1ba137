//! `battlefields.txt`: a dungeon sheet whose floors are the maps of Siege and Arena.

use gloam_sim::{BattlefieldRow, Content};

use crate::Fault;
use crate::table::Table;

pub(crate) fn read(_: &Content, _: &Table, _: &mut Vec<Fault>) -> Vec<BattlefieldRow> {
    Vec::new()
}
