//! The tables of monsters, bosses and champions.

mod boss;
mod champion;
mod deed;
mod monster;
mod moves;

pub(crate) use boss::*;
pub(crate) use champion::*;
pub(crate) use deed::*;
use gloam_sim::Content;
pub(crate) use monster::*;

use crate::Fault;
use crate::table::Catalogue;

/// Checks what no row shows by itself. It is called only when every row is sound.
pub(crate) fn check_together(content: &Content, catalogue: &Catalogue, faults: &mut Vec<Fault>) {
    let packed = content.monsters.iter().filter(|row| row.frequency > 0);
    let deepest = packed.map(|row| row.last_floor).max().unwrap_or(1);
    let is_empty = |&floor: &u16| !content.monsters.iter().any(|row| row.lives_on(floor));
    if let Some(floor) = (1..=deepest).find(is_empty) {
        let problem = format!("no monster with a frequency above 0 lives on floor {floor}");
        faults.push(catalogue.monsters.fault(problem));
    }
    if content.champions.len() > MOST_CHAMPIONS {
        let problem = format!("it has over {MOST_CHAMPIONS} rows");
        faults.push(catalogue.champions.fault(problem));
    }
}
