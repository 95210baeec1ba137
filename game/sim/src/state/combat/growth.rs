//! What a hero has learned.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

/// The part of a hero that experience changes. A profile stores it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Growth {
    /// Toward the next level.
    pub experience: u32,
    /// From 1.
    pub level: u16,
    /// Skill points not yet spent.
    pub points: u16,
}

crate::orders! {
    /// What a player can order about their skills.
    SkillOrder {
        /// Spends a point on a skill.
        Learn {
            /// Its place among the hero's skills.
            skill: u8,
        },
        /// Puts a skill in one of the four slots.
        Assign {
            /// Its place among the hero's skills.
            skill: u8,
            /// Which slot.
            slot: u8,
        },
    }
}
