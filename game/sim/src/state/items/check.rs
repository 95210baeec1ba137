//! The invariants of what heroes own, and of what lies about.

use crate::state::check::{is_on_the_map, require};
use crate::{Belongings, BrokenState, Content, Setup, State};

pub(crate) fn state(state: &State, setup: &Setup) -> Result<(), BrokenState> {
    for (row, loot) in state.drops.iter().enumerate() {
        require!(usize::from(loot.kind.0) < setup.content.drops.len(), "drops[{row}].kind");
        require!(is_on_the_map(loot.pos), "drops[{row}].pos");
    }
    Ok(())
}

pub(crate) fn belongings(_: &Content, _: &Belongings) -> Result<(), BrokenState> {
    Ok(())
}
