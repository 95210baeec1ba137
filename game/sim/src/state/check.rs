//! The invariants of a state.

use std::fmt;

use super::{arena, campaign, combat, draft, items, monsters, siege};
use crate::{CELL, Fx, MAX_CELLS_ACROSS, MAX_SPEED, Setup, State, Vec3};

/// No floor or ceiling is further than this from zero.
const MAX_ALTITUDE: Fx = Fx::const_from_int(256);

/// Returns an error naming the field unless the condition holds.
macro_rules! require {
    ($holds:expr, $($path:tt)+) => {
        if !$holds {
            return Err($crate::BrokenState { path: format!($($path)+) });
        }
    };
}
pub(crate) use require;

impl State {
    /// Checks what every state between two ticks satisfies. The rules cannot overflow on one that
    /// passes, so this is the gate for snapshots from the network.
    pub fn check(&self, setup: &Setup) -> Result<(), BrokenState> {
        campaign::check::state(self, setup)?;
        items::check::state(self, setup)?;
        combat::check::state(self, setup)?;
        monsters::check::state(self, setup)?;
        siege::check(self, setup)?;
        draft::check(self, setup)?;
        arena::check(self, setup)
    }
}

pub(crate) fn is_on_the_map(pos: Vec3) -> bool {
    let ground = Fx::ZERO..=CELL * MAX_CELLS_ACROSS;
    let heights = -MAX_ALTITUDE..=MAX_ALTITUDE;
    ground.contains(&pos.x) && ground.contains(&pos.y) && heights.contains(&pos.z)
}

/// Pushes add to a velocity between one move and the next, and moving holds it to the limit again.
pub(crate) fn is_a_speed(vel: Vec3) -> bool {
    vel.within(MAX_SPEED * 4)
}

/// A field that holds a value which the rules never give it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BrokenState {
    /// The field, such as `monsters[17].health`.
    pub path: String,
}

impl BrokenState {
    /// The same field, named from the state, where it is in one seat's element of an array.
    pub(super) fn in_seat(self, array: &str, seat: usize) -> Self {
        Self { path: format!("{array}[{seat}].{}", self.path) }
    }
}

impl fmt::Display for BrokenState {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} holds an impossible value", self.path)
    }
}

impl std::error::Error for BrokenState {}
