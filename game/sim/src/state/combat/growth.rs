//! What a hero has learned.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use crate::CLASS_SKILLS;

/// How many skills a hero has at hand.
pub const SKILL_SLOTS: usize = 4;
/// The most skills that a hero's items grant at once.
pub const GRANTED_SKILLS: usize = 4;
/// A hero's skills are numbered by place: the class's, and then those that items grant.
pub const SKILL_PLACES: usize = CLASS_SKILLS + GRANTED_SKILLS;

/// The part of a hero that experience changes. A profile stores it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Growth {
    /// Toward the next level.
    pub experience: u32,
    /// From 1 to [`Growth::MAX_LEVEL`].
    pub level: u16,
    /// The rank of each of the class's skills. Zero for one not learned.
    pub ranks: [u8; CLASS_SKILLS],
    /// The place of the skill in each slot, or [`Growth::EMPTY`].
    pub slots: [u8; SKILL_SLOTS],
}

impl Growth {
    /// The highest level.
    pub const MAX_LEVEL: u16 = 250;
    /// The highest rank of a skill.
    pub const MAX_RANK: u8 = 5;
    /// What a slot with no skill holds.
    pub const EMPTY: u8 = u8::MAX;

    /// The points that can still be spent. Each level brings one, until every rank is paid for.
    pub fn points(&self) -> u16 {
        let earned = self.level.min(CLASS_SKILLS as u16 * u16::from(Self::MAX_RANK));
        earned.saturating_sub(self.ranks.iter().map(|&rank| u16::from(rank)).sum())
    }
}

crate::orders! {
    /// What a player can order about their skills.
    SkillOrder {
        /// Spends a point on a skill. A new one takes the first empty slot.
        Learn {
            /// Its place among the hero's skills.
            skill: u8,
        },
        /// Puts a skill in one of the four slots. If it was in another, the two slots trade.
        Assign {
            /// Its place among the hero's skills.
            skill: u8,
            /// Which slot.
            slot: u8,
        },
    }
}
