//! The kinds of trap.

use serde::Serialize;

use crate::setup::named_enum;
use crate::{Effects, Fx};

/// A kind of trap. It fills one square, is walked over, and is never hidden.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TrapRow {
    /// The stable name. Its look is `trap/ID`.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// What it does and how to get past it, in a line.
    pub hint: String,
    /// What sets it off.
    pub spring: Spring,
    /// Whether a waking monster sets it off as a hero does.
    pub monsters_spring: bool,
    /// The warning between being set off and striking.
    pub windup_ticks: u16,
    /// How long it then takes to be ready again. `None` if it works only once.
    pub reset_ticks: Option<u16>,
    /// The ground that it threatens, which its warning shows.
    pub menace: Menace,
    /// What it does. The causer is nobody, at its middle and facing its way.
    pub effects: Effects,
    /// Where generators put it.
    pub ground: TrapGround,
    /// The first floor it appears on.
    pub first_floor: u16,
    /// How often it is picked, against the other rows.
    pub frequency: u16,
}

/// What sets a trap off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Spring {
    /// Feet on its square. A jump clears it.
    Plate,
    /// A body this near, and in sight of it.
    Near(Fx),
    /// A body in the lane that it threatens.
    Lane,
    /// Nothing: it goes off whenever it is ready.
    Clock,
}

/// The ground that a trap threatens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Menace {
    /// A circle of this radius.
    Circle(Fx),
    /// A lane one square wide and this long, ahead of it.
    Lane(Fx),
}

named_enum! {
    /// Where generators put a kind of trap.
    TrapGround {
        /// In a passage.
        Passage = "passage",
        /// In a room.
        Room = "room",
        /// In either.
        Anywhere = "anywhere",
    }
}
