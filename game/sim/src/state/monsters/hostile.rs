//! The floor's monsters.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use crate::state::pool;
use crate::{Action, ActionKind, Angle, Body, Content, MonsterKind, Seat, Vec2, Vec3};

/// What `hurt_ticks` counts down from after a hit.
pub const HURT_TICKS: u8 = 12;

/// A handle to a monster: the generation it was spawned in, which is never used again.
///
/// Rows stay in order of generation, so [`Monsters::row_of`] needs no slot table, and a stale
/// handle finds nothing.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable, Serialize,
)]
#[repr(transparent)]
#[serde(transparent)]
pub struct MonsterId(pub u32);

pool! {
    /// The floor's monsters.
    Monsters[8_192], MonsterColumns;
    /// One monster.
    Monster {
        /// Its handle.
        id: MonsterId,
        /// Where its feet are.
        pos: Vec3,
        /// Metres a tick.
        vel: Vec3,
        /// The velocity it has chosen to walk at.
        stride: Vec2,
        /// Zero once killed.
        health: i32,
        /// Its full health, scaled to the floor, and to the party that woke it.
        max_health: i32,
        /// What it is.
        kind: MonsterKind,
        /// What it is busy with.
        action: Action,
        /// Where it faces, which is where its attack will go.
        facing: Angle,
        /// The yaw it is turning to.
        heading: Angle,
        /// Poise damage taken since it last staggered.
        shaken: u16,
        /// Attacks begun.
        attacks: u16,
        /// Ticks before it may attack again.
        cooldown_ticks: u16,
        /// Ticks left in which only a parry can stagger it.
        steady_ticks: u8,
        /// Counts down from [`HURT_TICKS`] after a hit.
        hurt_ticks: u8,
        /// Not zero from when a pad throws it until it next chooses a stride.
        is_thrown: u8,
        /// The hero it is after.
        target: Seat,
    }
}

impl Monsters {
    /// A row's place and velocity. Moving touches no other column, and a horde does little else.
    #[inline(always)]
    pub(crate) fn motion_mut(&mut self, row: usize) -> (&mut Vec3, &mut Vec3) {
        assert!(row < self.len());
        (&mut self.pos[row], &mut self.vel[row])
    }

    /// The row that a handle names, if that monster is still here.
    pub fn row_of(&self, id: MonsterId) -> Option<usize> {
        self.columns().id.binary_search(&id).ok()
    }
}

impl Monster {
    /// Its body.
    #[inline]
    pub fn body(&self, content: &Content) -> Body {
        let row = content.monster(self.kind);
        Body { pos: self.pos, radius: row.radius, height: row.height }
    }

    /// Whether it has not been killed.
    #[inline]
    pub fn is_alive(&self) -> bool {
        !self.action.is(ActionKind::Dying)
    }

    /// Whether it has noticed nobody.
    #[inline]
    pub fn is_asleep(&self) -> bool {
        self.action.is(ActionKind::Asleep)
    }
}
