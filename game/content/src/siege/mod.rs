//! The terms of a Siege, and the Dungeon Master's gallery.

mod gallery;
mod terms;

pub(crate) use gallery::*;
use gloam_sim::{Content, Fx, GalleryRow, MAX_GALLERY, Rank, Spring, Wile};
pub(crate) use terms::*;

use crate::Fault;
use crate::table::Catalogue;

/// Checks what no row shows by itself. It is called only when every row is sound.
pub(crate) fn check_together(content: &Content, tables: &Catalogue, faults: &mut Vec<Fault>) {
    let (gallery, sieges) = (&tables.gallery, &tables.sieges);
    if content.sieges.len() > 1 {
        faults.push(sieges.fault("it must have just one row"));
    }
    let core = content.monster(content.siege_terms().cores.monster);
    if core.rank != Rank::Boss || core.speed != Fx::ZERO {
        let problem = format!("`{}` must be of rank boss, with a speed of 0", core.id);
        faults.push(sieges.fault_at(0, "cores.monster", problem));
    }
    if content.gallery.len() > MAX_GALLERY {
        let problem = format!("it has {} rows, and can have {MAX_GALLERY}", content.gallery.len());
        faults.push(gallery.fault(problem));
    }
    let opens_timeline = |row: &GalleryRow| {
        row.lock.is_none() && matches!(row.wile, Wile::Pack { frequency: 1.., .. })
    };
    if !content.gallery.iter().any(opens_timeline) {
        let problem = "the first waves need a pack with a frequency above 0 and no `unlock`";
        faults.push(gallery.fault(problem));
    }
    for (at, row) in content.gallery.iter().enumerate() {
        let misfit = misfit(content, at, row);
        faults.extend(misfit.map(|(field, problem)| gallery.fault_at(at, field, problem)));
    }
}

/// The field of an entry that names something unfit, and what is wrong with that.
fn misfit(content: &Content, at: usize, row: &GalleryRow) -> Option<(&'static str, String)> {
    if row.lock.and_then(|lock| lock.after).is_some_and(|after| usize::from(after.0) >= at) {
        return Some(("unlock.after", "must name an earlier row".to_owned()));
    }
    match row.wile {
        Wile::Pack { monster, .. } if content.monster(monster).rank != Rank::Common => {
            let problem = format!("`{}` is a boss or an ally", content.monster(monster).id);
            Some(("wile.pack.monster", problem))
        }
        Wile::Trap { kind, .. }
            if matches!(content.trap(kind).spring, Spring::Clock | Spring::Lane) =>
        {
            let id = &content.trap(kind).id;
            Some(("wile.trap.kind", format!("`{id}` must be set off by a plate or from near")))
        }
        _ => None,
    }
}
