//! How an effect can make, change or end a monster or an ally.

use serde::Serialize;

use crate::{Fx, MonsterKind};

/// How an effect can make, change or end a monster or an ally.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum CreatureDeed {
    /// It dies, and leaves nothing. A boss does not.
    Perish,
    /// Others appear round it: allies if a hero or an ally causes this, and otherwise monsters.
    Summon {
        /// What they are.
        monster: MonsterKind,
        /// How many.
        count: u8,
        /// How many of them there can be at once. A new ally takes the place of the oldest.
        most: u8,
        /// How long an ally stays. Zero for as long as the floor lasts.
        ticks: u16,
    },
    /// It vanishes, and appears behind the other party.
    ShiftBehind,
    /// It vanishes, and appears far from the other party.
    ShiftAway,
    /// Every sleeper within this distance of it wakes, through any wall.
    Alarm(Fx),
    /// A hero's allies come to their side, whole again.
    Rally,
}
