//! Statuses.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use crate::setup::named_enum;
use crate::{Effects, Element, Moment, Traits};

/// A condition that lasts for a time on a hero, a monster or an ally.
///
/// Its effects happen where its bearer is. A helpful one's are caused by the bearer, and a harmful
/// one's by whoever gave it, with the bearer as the other party.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct StatusRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// One line on what it does.
    pub blurb: String,
    /// Whether its bearer wants it.
    pub helps: bool,
    /// What it looks like.
    pub element: Element,
    /// The most stacks. Each counts the bonuses and the damage again.
    pub most_stacks: u8,
    /// What it gives its bearer.
    pub traits: Traits,
    /// Which rules it bends.
    pub ailments: Ailments,
    /// It takes damage in its bearer's place, up to this percentage of their full health.
    pub absorbs_percent: u8,
    /// It ends at any of these moments.
    pub ends_on: Vec<Moment>,
    /// The time between pulses.
    pub period_ticks: u16,
    /// What happens at each.
    pub pulse: Effects,
    /// What happens as it gains its last stack.
    pub on_full: Effects,
    /// What happens when its time runs out.
    pub on_end: Effects,
}

named_enum! {
    /// A way in which a status bends the rules.
    Ailment {
        /// Reels for as long as it lasts.
        Stunned = "stunned",
        /// Cannot walk, jump or roll.
        Rooted = "rooted",
        /// Cannot use skills or special moves.
        Silenced = "silenced",
        /// A monster flees, and a hero cannot attack.
        Feared = "feared",
        /// A monster strikes its own side, and a hero's steps are reversed.
        Confused = "confused",
        /// Half of the bearer's blows miss.
        Blinded = "blinded",
        /// Monsters neither see nor choose the bearer.
        Unseen = "unseen",
        /// Monsters choose the bearer first.
        Taunting = "taunting",
        /// Takes no damage.
        Invulnerable = "invulnerable",
        /// Cannot be thrown, staggered, stunned or rooted.
        Unstoppable = "unstoppable",
        /// Cannot lose the last point of health.
        Undying = "undying",
    }
}

/// A set of [`Ailment`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(transparent)]
#[serde(transparent)]
pub struct Ailments(u16);

impl Ailments {
    /// Whether an ailment is in the set.
    #[inline]
    pub fn has(self, ailment: Ailment) -> bool {
        self.0 >> ailment as u16 & 1 != 0
    }

    /// Those in either set.
    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Each ailment in the set.
    pub fn iter(self) -> impl Iterator<Item = Ailment> {
        Ailment::ALL.into_iter().filter(move |&ailment| self.has(ailment))
    }
}

impl FromIterator<Ailment> for Ailments {
    fn from_iter<I: IntoIterator<Item = Ailment>>(ailments: I) -> Self {
        Self(ailments.into_iter().fold(0, |bits, ailment| bits | 1 << ailment as u16))
    }
}
