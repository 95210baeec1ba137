//! The small set of effects from which skills, items, monsters, traps and tiers are composed.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use crate::{Content, CreatureDeed, DungeonDeed, Fx, ItemDeed, StatusKind};

/// A handle to a list of effects. The default is the empty list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(transparent)]
#[serde(transparent)]
pub struct Effects(pub u16);

impl Content {
    /// The list behind a handle. Handles count from one, and any other number is the empty list.
    pub fn effects(&self, handle: Effects) -> &[Effect] {
        self.effect_lists.get(usize::from(handle.0).wrapping_sub(1)).map_or(&[], Vec::as_slice)
    }
}

/// One thing that is done, and to whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Effect {
    /// Whom it is done to.
    pub on: Target,
    /// The chance that it happens.
    pub percent: u8,
    /// What is done.
    pub deed: Deed,
}

/// Whom an effect is done to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Target {
    /// Whoever causes it.
    Me,
    /// The other party to a blow or a trigger.
    Other,
    /// Everyone on the causer's side within a radius.
    Friends(Fx),
    /// Everyone on the other side within a radius.
    Foes(Fx),
}

/// What an effect does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Deed {
    /// Gives a status.
    Inflict {
        /// Which.
        status: StatusKind,
        /// For how long.
        ticks: u16,
    },
    /// Changes what a hero carries.
    Item(ItemDeed),
    /// Makes, changes or ends a monster or an ally.
    Creature(CreatureDeed),
    /// Changes the floor or the run.
    Dungeon(DungeonDeed),
}
