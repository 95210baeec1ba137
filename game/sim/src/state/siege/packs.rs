//! The Master's packs, and what each has been told to do.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use super::Siege;
use crate::{Seat, Vec3};

/// The most packs that are told apart. One more takes in the stragglers of the smallest.
pub const MAX_PACKS: usize = 32;

const CHASE: u8 = 1;
const GUARD: u8 = 2;

/// Monsters that were summoned together. [`Monster::pack`](crate::Monster::pack) holds its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Pack {
    /// Where it rises while any are `waiting`. Then, its middle as of the last half second.
    pub centre: Vec3,
    pub(crate) post: Vec3,
    /// How many have risen and live.
    pub alive: u16,
    /// How many have yet to rise.
    pub waiting: u16,
    /// How many were summoned.
    pub size: u16,
    /// How long until the first rises, from [`Pack::WARNING_TICKS`].
    pub warning_ticks: u16,
    /// The entry of the gallery that it is.
    pub entry: u8,
    /// Not zero if it came as a wave.
    pub is_wave: u8,
    pub(crate) duty: u8,
    pub(crate) quarry: Seat,
}

impl Pack {
    /// How long the ground warns of a summoning.
    pub const WARNING_TICKS: u16 = 90;

    /// How many there are, risen or not.
    pub fn strength(&self) -> u16 {
        self.alive.saturating_add(self.waiting)
    }

    /// What it has been told to do.
    #[inline]
    pub fn duty(&self) -> Duty {
        match self.duty {
            CHASE => Duty::Chase(self.quarry),
            GUARD => Duty::Guard(self.post),
            _ => Duty::Hunt,
        }
    }

    pub(crate) fn send(&mut self, duty: Duty) {
        (self.duty, self.quarry, self.post) = match duty {
            Duty::Hunt => (0, Seat(0), Vec3::ZERO),
            Duty::Chase(seat) => (CHASE, seat, Vec3::ZERO),
            Duty::Guard(post) => (GUARD, Seat(0), post),
        };
    }
}

/// What a pack has been told to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    /// Each goes for the nearest hero.
    Hunt,
    /// All go for one hero, while that hero stands.
    Chase(Seat),
    /// They walk to a post, mill about it, and fight the heroes who come near it or them.
    Guard(Vec3),
}

impl Siege {
    /// Each pack that has anyone in it, with its number, from 1.
    pub fn live_packs(&self) -> impl Iterator<Item = (u8, &Pack)> + Clone {
        (1..=MAX_PACKS as u8).zip(&self.packs).filter(|(_, pack)| pack.strength() > 0)
    }

    /// The place for the pack with a number, which may be empty.
    #[inline]
    pub fn pack(&self, number: u8) -> Option<&Pack> {
        self.packs.get(usize::from(number.wrapping_sub(1)))
    }

    pub(crate) fn pack_mut(&mut self, number: u8) -> Option<&mut Pack> {
        self.packs.get_mut(usize::from(number.wrapping_sub(1)))
    }
}
