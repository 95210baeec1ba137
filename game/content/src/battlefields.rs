//! `battlefields.txt`: a sheet whose floors are the maps of Siege and Arena.

use gloam_sim::{BattlefieldRow, Content};

use crate::table::Table;
use crate::{Fault, sheet};

pub(crate) fn read(
    content: &Content,
    table: &Table,
    faults: &mut Vec<Fault>,
) -> Vec<BattlefieldRow> {
    sheet::battlefields(&table.text, content).unwrap_or_else(|error| {
        faults.push(table.fault(error.within_file()));
        Vec::new()
    })
}
