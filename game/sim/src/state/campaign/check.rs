//! The invariants of the run.

use crate::state::check::require;
use crate::{BrokenState, LAST_FLOOR, Setup, Stage, State};

pub(crate) fn state(state: &State, _: &Setup) -> Result<(), BrokenState> {
    require!((1..=LAST_FLOOR).contains(&state.run.floor), "run.floor");
    require!(state.run.stage < Stage::Arriving as u16, "run.stage");
    Ok(())
}
