//! The tables of monsters, bosses, champions.

mod boss;
mod champion;
mod deed;
mod monster;

pub(crate) use boss::*;
pub(crate) use champion::*;
pub(crate) use deed::*;
use gloam_sim::Content;
pub(crate) use monster::*;

use crate::Fault;
use crate::table::Catalogue;

/// Checks what no row shows by itself. It is called only when every row is sound.
pub(crate) fn check_together(content: &Content, catalogue: &Catalogue, faults: &mut Vec<Fault>) {
    let fills_floors = content.monsters.iter().any(|row| row.first_floor == 1 && row.frequency > 0);
    if !fills_floors {
        let problem = "no monster has first_floor 1 and a frequency above 0, so floor 1 is empty";
        faults.push(Fault::in_file(catalogue.monsters.file.clone(), problem));
    }
}
