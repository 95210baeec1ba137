//! What a class, an item, an affix, a status, a champion or a tier gives its bearer.

use serde::Serialize;

use crate::setup::named_enum;
use crate::{Effects, Element, Stat, StatusKind};

/// Bonuses to stats, and effects that are set off by what the bearer does or suffers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Traits {
    /// What is added to each stat, in the order of [`Stat::ALL`].
    pub bonuses: Vec<(Stat, i16)>,
    /// The statuses that the bearer cannot be given.
    pub immune: Vec<StatusKind>,
    /// What is set off.
    pub triggers: Vec<Trigger>,
}

/// Effects that happen at a moment. The bearer causes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Trigger {
    /// When.
    pub on: Moment,
    /// The chance, each time.
    pub percent: u8,
    /// It counts only every so many seconds, or else only during every so many attacks.
    pub every: u8,
    /// It counts only a blow of this element.
    pub element: Option<Element>,
    /// How long a hero's trigger rests afterwards.
    pub cooldown_ticks: u16,
    /// What happens.
    pub effects: Effects,
}

named_enum! {
    /// Something that the bearer of a [`Trigger`] does or suffers.
    Moment {
        /// Lets an attack go.
        Attack = "attack",
        /// Wounds the other with an attack or a skill.
        Hit = "hit",
        /// Does so critically.
        Crit = "crit",
        /// Does so while the other sleeps or faces away.
        Backstab = "backstab",
        /// Kills the other.
        Kill = "kill",
        /// Is wounded by the other's attack or skill.
        Hurt = "hurt",
        /// Is wounded by a heavy one.
        Smashed = "smashed",
        /// Falls under a third of full health.
        Wounded = "wounded",
        /// Is killed or downed.
        Death = "death",
        /// Takes a blow on the guard.
        Block = "block",
        /// Parries a blow.
        Parry = "parry",
        /// Begins a dodge-roll.
        Roll = "roll",
        /// Jumps.
        Jump = "jump",
        /// Lands from a jump or a fall.
        Land = "land",
        /// Uses a skill.
        Cast = "cast",
        /// Finishes a reload.
        Reload = "reload",
        /// Is awake for another second.
        Second = "second",
        /// Is a hero who has stood still for another second.
        Still = "still",
        /// Is a monster that wakes.
        Wake = "wake",
        /// Drinks a potion.
        Drink = "drink",
        /// Helps the other up.
        Revive = "revive",
        /// Comes to a floor.
        Arrive = "arrive",
    }
}
