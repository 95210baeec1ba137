//! The phases of a tick.

use crate::{Level, Seat, Setup, State};

/// What holding "use" does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UseTarget {
    /// Helps this hero up.
    Revive(Seat),
    /// Opens the door at this place in [`Level::doors`].
    Door(u8),
    /// Starts the countdown.
    Exit,
}

/// What "use" would do for a hero.
pub fn use_target(_state: &State, _level: &Level, _seat: Seat) -> Option<UseTarget> {
    None
}

pub(crate) fn open_match(setup: &Setup, state: &mut State) {
    state.run.floor = setup.options.first_floor;
}
