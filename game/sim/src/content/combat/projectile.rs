//! What flies.

use serde::Serialize;

use crate::{Effects, Fx};

/// Something that flies. Its damage, element and riders come from the attack that fires it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct ProjectileRow {
    /// The stable name.
    pub id: String,
    /// How fast it flies.
    pub speed: Fx,
    /// Its own size.
    pub radius: Fx,
    /// How long it flies. Then it fades, or bursts if it has a blast.
    pub life_ticks: u16,
    /// Others this near its impact take half damage. Zero for no blast.
    pub blast_radius: Fx,
    /// How its course bends.
    pub flight: Flight,
    /// How many bodies it passes through.
    pub pierce: u8,
    /// How many times it rebounds: from a wall, or from a body toward the next foe.
    pub bounces: u8,
    /// What happens where it ends.
    pub on_impact: Effects,
}

/// How the course of a projectile bends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Flight {
    /// Not at all.
    #[default]
    Straight,
    /// It falls, gaining this much speed each tick.
    Arc(Fx),
    /// It turns toward the nearest foe ahead, gaining this much speed that way each tick.
    Homing(Fx),
    /// Halfway through its life, or at a wall, it turns back to whoever threw it.
    Returning,
}
