//! The invariants of the run.

use crate::state::check::require;
use crate::{BrokenState, Setup, Stage, State};

pub(crate) fn state(state: &State, setup: &Setup) -> Result<(), BrokenState> {
    require!(state.run.floor <= setup.last_floor(), "run.floor");
    require!(state.run.stage < Stage::Arriving as u16, "run.stage");
    require!(state.progress.deepest <= setup.last_floor(), "progress.deepest");
    Ok(())
}
