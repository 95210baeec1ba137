//! Siege's gallery, orders and results.

use gloam_sim::{Content, Duty, GalleryRow, Level, SiegeEnding, Vec3};

use super::{clock, thousands};
use crate::View;
use crate::ground::{extent_m, flat};

/// Why a Siege ended.
pub fn siege_ending(ending: SiegeEnding) -> &'static str {
    match ending {
        SiegeEnding::CoresBroken => "The heroes broke every Power Core.",
        SiegeEnding::SoulsSpent => "The Master ran out of Souls.",
        SiegeEnding::CoreHeld => "The Master held a core to the end.",
        SiegeEnding::HeroesDown => "The Master downed every hero.",
    }
}

/// "45 Shamblers", or the name alone of what comes singly.
pub fn muster(row: &GalleryRow, size: u32) -> String {
    if row.is_pack() { format!("{} {}", thousands(size), row.name) } else { row.name.clone() }
}

/// What an entry waits for besides its price, such as "1:30 in" and "after Gnawers".
pub fn unlock_terms(content: &Content, row: &GalleryRow) -> Vec<String> {
    let Some(lock) = row.lock else { return Vec::new() };
    let from = (lock.from_ticks > 0).then(|| format!("{} in", clock(lock.from_ticks)));
    from.into_iter()
        .chain(lock.after.map(|after| format!("after {}", content.gallery_entry(after).name)))
        .collect()
}

/// What a pack is doing, such as "chasing Ann".
pub fn duty(view: &View, duty: Duty) -> String {
    match duty {
        Duty::Hunt => "hunting".into(),
        Duty::Chase(seat) => format!("chasing {}", view.name(seat)),
        Duty::Guard(post) => format!("guarding the {}", quarter(view.level, post)),
    }
}

/// The ninth of a battlefield that a place is in, such as "north-east" or "middle".
pub fn quarter(level: &Level, place: Vec3) -> &'static str {
    const NAMES: [[&str; 3]; 3] = [
        ["south-west", "south", "south-east"],
        ["west", "middle", "east"],
        ["north-west", "north", "north-east"],
    ];
    let third =
        |axis: usize| ((3.0 * flat(place)[axis] / extent_m(level)[axis] as f32) as usize).min(2);
    NAMES[third(1)][third(0)]
}
