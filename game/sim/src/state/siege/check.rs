//! The invariants of a Siege.

use crate::state::check::{is_on_the_map, require};
use crate::{BrokenState, MOTES_PER_SOUL, SEATS, Setup, State};

pub(crate) fn check(state: &State, setup: &Setup) -> Result<(), BrokenState> {
    let (siege, content) = (&state.siege, &setup.content);
    require!(siege.ending == 0 || siege.ending().is_some(), "siege.ending");
    require!(siege.motes < MOTES_PER_SOUL, "siege.motes");
    require!(usize::from(siege.fitted_heroes) <= SEATS, "siege.fitted_heroes");
    for (at, core) in siege.cores.iter().enumerate() {
        require!(is_on_the_map(core.pos), "siege.cores[{at}].pos");
        require!((0..=core.max_health).contains(&core.health), "siege.cores[{at}].health");
    }
    for (at, pack) in siege.packs.iter().enumerate() {
        require!(is_on_the_map(pack.centre), "siege.packs[{at}].centre");
        require!(is_on_the_map(pack.post), "siege.packs[{at}].post");
        require!(usize::from(pack.quarry.0) < SEATS, "siege.packs[{at}].quarry");
    }
    for (at, snare) in siege.snares.iter().enumerate() {
        require!(is_on_the_map(snare.pos), "siege.snares[{at}].pos");
        let is_known = snare.strikes == 0 || usize::from(snare.kind.0) < content.traps.len();
        require!(is_known, "siege.snares[{at}].kind");
    }
    for (at, chest) in siege.chests.iter().enumerate() {
        require!(is_on_the_map(chest.pos), "siege.chests[{at}].pos");
    }
    for (row, &from) in state.soul_flights.columns().from.iter().enumerate() {
        require!(is_on_the_map(from), "soul_flights[{row}].from");
    }
    Ok(())
}
