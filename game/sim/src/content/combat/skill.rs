//! Skills.

use serde::Serialize;

use crate::setup::named_enum;
use crate::{Effects, Element, Fx};

/// Something a hero can learn, or be granted by an item.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SkillRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// One line on what it does.
    pub blurb: String,
    /// What it looks like.
    pub element: Element,
    /// The level at which its first rank can be learned.
    pub level: u16,
    /// What it costs.
    pub mana: u16,
    /// The time between uses, at the first rank.
    pub cooldown_ticks: u16,
    /// The time between the press and the effects.
    pub windup_ticks: u16,
    /// When it is worth using.
    pub occasion: Occasion,
    /// How near whoever it is meant for must be.
    pub range: Fx,
    /// What it does.
    pub effects: Effects,
}

named_enum! {
    /// When a skill is worth using. Each names someone who must be within the skill's range.
    Occasion {
        /// While aiming at a foe.
        Strike = "strike",
        /// While aiming at a foe with others about it, or at a strong one.
        Barrage = "barrage",
        /// With foes about the hero. It needs no aim.
        Nova = "nova",
        /// While aiming at a foe whom the hero wants to be next to.
        Engage = "engage",
        /// While facing a foe who is too near. It carries the hero backward or hides them.
        Retreat = "retreat",
        /// While facing the way that the hero wants to go, with a foe too near.
        Travel = "travel",
        /// When the hero or a friend is hurt.
        Heal = "heal",
        /// When a friend is down.
        Revive = "revive",
        /// When the hero is hard pressed by a foe.
        Guard = "guard",
        /// As a fight with a foe begins.
        Boost = "boost",
        /// Whenever a foe is about.
        Summon = "summon",
    }
}
