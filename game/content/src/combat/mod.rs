//! The tables of classes, skills, statuses, zones and projectiles, and the effects and traits that
//! any row may write.

mod class;
mod deed;
mod effect;
mod handling;
mod projectile;
mod skill;
mod status;
mod traits;
mod zone;

pub(crate) use class::*;
pub(crate) use effect::*;
use gloam_sim::Content;
pub(crate) use handling::*;
pub(crate) use projectile::*;
pub(crate) use skill::*;
pub(crate) use status::*;
pub(crate) use traits::*;
pub(crate) use zone::*;

use crate::Fault;
use crate::fields::Fields;
use crate::table::Catalogue;

const MOST_STACKS: u8 = 50;

/// Checks what no row shows by itself. It is called only when every row is sound.
pub(crate) fn check_together(content: &Content, catalogue: &Catalogue, faults: &mut Vec<Fault>) {
    for class in &content.classes {
        let first = content.skill(class.skills[0]);
        if first.level != 1 {
            let problem =
                format!("a new {} knows `{}`, so its level must be 1", class.id, first.id);
            faults.push(catalogue.skills.fault(problem));
        }
    }
}

/// The `period` of a status or a zone, which is a second unless it is written.
fn period_ticks(seconds: Option<f64>, fields: &mut Fields) -> u16 {
    fields.ticks("period", seconds.unwrap_or(1.0), 0.05..=60.0)
}
