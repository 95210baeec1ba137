//! What Arena keeps about one hero.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use super::Squad;
use crate::{ClassKind, SEATS, Seat};

/// One seat's record in this match, and what lasts for one life.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Fighter {
    /// Health taken from rivals.
    pub damage: u32,
    /// Rivals slain.
    pub frags: u16,
    /// Times slain.
    pub falls: u16,
    /// Rivals wounded shortly before another slew them.
    pub assists: u16,
    /// Frags since the last fall.
    pub streak: u16,
    /// The longest streak.
    pub best_streak: u16,
    /// Pickups taken.
    pub claims: u16,
    /// How much longer a weapon from a pad is kept. Zero with the class's own.
    pub weapon_ticks: u16,
    /// Ticks left in which no blow can stagger the hero.
    pub steady_ticks: u16,
    /// For each seat, how much longer its latest blow on this hero counts toward their fall.
    pub wounded_by: [u16; SEATS],
    /// The side that the hero is on.
    pub squad: Squad,
    /// Not zero if they have asked to join the other team.
    pub wants_other_team: u8,
    /// The number of a seat, from one.
    pub(crate) slayer: u8,
    /// The number of a class, from one.
    pub(crate) next_class: u8,
}

impl Fighter {
    /// Who slew the hero last, unless the map did.
    pub fn slayer(&self) -> Option<Seat> {
        self.slayer.checked_sub(1).map(Seat)
    }

    /// The class that they have asked to come back as.
    pub fn next_class(&self) -> Option<ClassKind> {
        self.next_class.checked_sub(1).map(|number| ClassKind(number.into()))
    }

    /// Only the side that they are on, and what they have asked for.
    pub(crate) fn without_record(self) -> Self {
        let Self { squad, wants_other_team, next_class, .. } = self;
        Self { squad, wants_other_team, next_class, ..Self::default() }
    }
}
