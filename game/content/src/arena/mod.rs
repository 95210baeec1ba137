//! Arena's pickups, and its numbers for each class.

mod contender;
mod pickup;

pub(crate) use contender::*;
use gloam_sim::{Content, Sort};
pub(crate) use pickup::*;

use crate::Fault;
use crate::table::Catalogue;

/// Checks what no one row can tell.
pub(crate) fn check_together(content: &Content, catalogue: &Catalogue, faults: &mut Vec<Fault>) {
    for pickup in &content.pickups {
        let item = pickup.weapon.map(|kind| content.item(kind));
        if let Some(item) = item.filter(|item| item.sort != Sort::Weapon) {
            let problem = format!("`{}` hands out `{}`, which is not a weapon", pickup.id, item.id);
            faults.push(catalogue.pickups.fault(problem));
        }
    }
}
