//! Monsters.

use serde::Serialize;

use crate::{Attack, DropKind, Fx, Gait, LOW_HEADROOM};

/// A kind of monster.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct MonsterRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// Full health on the first floor, against one hero.
    pub health: i32,
    /// How much poise damage staggers it.
    pub poise: u16,
    /// How much of a blow's knockback moves it.
    pub knockback_percent: u16,
    /// Walking speed.
    pub speed: Fx,
    /// The radius of its body, which is an upright cylinder.
    pub radius: Fx,
    /// The height of its body, from the ground. A hovering monster floats within this.
    pub height: Fx,
    /// Whether it flies. One that does is no taller than [`LOW_HEADROOM`].
    pub flies: bool,
    /// How far it sees while asleep.
    pub sight: Fx,
    /// How near a hero must be for it to attack.
    pub range: Fx,
    /// It backs away from a hero nearer than this.
    pub keep_away: Fx,
    /// The least pause between one attack and the next.
    pub cooldown_ticks: u16,
    /// What it does.
    pub attack: Attack,
    /// The first floor it appears on.
    pub first_floor: u16,
    /// How often it is picked for a pack, against the other rows.
    pub frequency: u16,
    /// The fewest and the most in a pack.
    pub pack: (u8, u8),
    /// What it may drop, each with its chance in percent. It drops at most one.
    pub loot: Vec<(DropKind, u8)>,
}

impl MonsterRow {
    /// How it gets about.
    #[inline]
    pub fn gait(&self) -> Gait {
        match (self.flies, self.height > LOW_HEADROOM) {
            (true, _) => Gait::Flyer,
            (false, true) => Gait::Giant,
            (false, false) => Gait::Walker,
        }
    }
}
