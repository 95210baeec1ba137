//! Who is behind something that outlasts the tick in which they caused it.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use crate::state::byte_enum;
use crate::{MonsterId, SEATS, Seat, Who};

/// A [`Who`] as the state holds one. Heroes sort before creatures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable, Serialize)]
#[repr(transparent)]
#[serde(transparent)]
pub struct Actor(pub u32);

const FIRST_CREATURE: u32 = 1 + SEATS as u32;

impl Actor {
    /// Who it is.
    #[inline]
    pub fn who(self) -> Who {
        match self.0.checked_sub(FIRST_CREATURE) {
            Some(bits) if bits & 1 == 0 => Who::Monster(MonsterId(bits >> 1)),
            Some(bits) => Who::Ally(MonsterId(bits >> 1)),
            None => self.0.checked_sub(1).map_or(Who::Nobody, |seat| Who::Hero(Seat(seat as u8))),
        }
    }
}

impl From<Who> for Actor {
    #[inline]
    fn from(who: Who) -> Self {
        Self(match who {
            Who::Nobody => 0,
            Who::Hero(seat) => 1 + seat.index() as u32,
            Who::Monster(id) => (id.0 << 1).saturating_add(FIRST_CREATURE),
            Who::Ally(id) => (id.0 << 1 | 1).saturating_add(FIRST_CREATURE),
        })
    }
}

/// Who gave a status or laid a zone, and how strongly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Cause {
    /// Who.
    pub by: Actor,
    /// What [`power`](crate::power) scales its numbers by.
    pub level: u16,
    /// The strength that a skill's rank gave it. Ten is the strength as written.
    pub tenths: u8,
    pub(crate) origin: u8,
}

byte_enum! {
    /// What damage comes from, which decides the stat that raises it.
    Origin {
        /// An item, a trap or a trigger.
        Other,
        /// A hero's weapon, or a creature's move.
        Weapon,
        /// A hero's skill.
        Skill,
    }
}
