//! What a hero or monster is busy with.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use super::byte_enum;
use crate::Fx;

/// An action and how far along it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Action {
    kind: u16,
    /// Ticks since it began. A sleeper's stay at zero.
    pub ticks: u16,
    /// How many ticks it lasts, or zero if it lasts until something ends it.
    pub length: u16,
}

impl Action {
    /// An action that has just begun.
    pub const fn new(kind: ActionKind, length: u16) -> Self {
        Self { kind: kind as u16, ticks: 0, length }
    }

    /// What is being done.
    #[inline]
    pub fn kind(self) -> ActionKind {
        ActionKind::from_number(self.kind)
    }

    /// Whether this is what is being done.
    #[inline]
    pub fn is(self, kind: ActionKind) -> bool {
        self.kind == kind as u16
    }

    /// How far along it is, from 0 to 1. Zero for an action with no length.
    pub fn progress(self) -> Fx {
        let bits = (u32::from(self.ticks) << 16).checked_div(self.length.into()).unwrap_or(0);
        Fx::from_bits(bits.min(1 << 16) as i32)
    }

    /// Counts a tick, and says whether the action has run its length.
    #[inline]
    pub(crate) fn advance(&mut self) -> bool {
        self.ticks = self.ticks.saturating_add(1);
        self.is_finished()
    }

    /// Whether it has run its length.
    #[inline]
    pub(crate) fn is_finished(self) -> bool {
        (self.length != 0) & (self.ticks >= self.length)
    }
}

byte_enum! {
    /// What a hero or monster can be busy with.
    ActionKind {
        /// Standing or moving freely.
        Idle,
        /// A monster that has noticed nobody.
        Asleep,
        /// A monster getting up.
        Waking,
        /// About to attack.
        WindUp,
        /// Attacking.
        Strike,
        /// Open after an attack.
        Recover,
        /// Knocked off balance.
        Stagger,
        /// A killed monster, falling. Nothing touches it, and it is removed when this ends.
        Dying,
        /// A hero dodge-rolling.
        Roll,
        /// A hero guarding.
        Block,
        /// A hero who has just drunk a potion.
        Drink,
        /// A hero helping another up.
        Reviving,
        /// A hero waiting to be helped up.
        Downed,
        /// A hero using a skill.
        Cast,
        /// A hero carried along by an effect.
        Dash,
    }
}
