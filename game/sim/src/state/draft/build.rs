//! One hero's cards.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use crate::{AmplifierKind, AmplifierRow, Content, Potency, WeaponKind};

/// The weapons and amplifiers that a hero holds, in the order in which they were drafted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Build {
    /// See [`Build::weapons`].
    pub weapon_slots: [HeldWeapon; Build::WEAPONS],
    /// See [`Build::amplifiers`].
    pub amplifier_slots: [HeldAmplifier; Build::AMPLIFIERS],
    /// The blows and shots that the hero has made and time has not yet paid for. While it is high,
    /// their weapons wait.
    pub strain: u16,
    /// The same for their effects on monsters. While it is high, those of weapons fizzle.
    pub aftermath: u16,
    /// Cards taken.
    pub picks: u8,
    /// Rerolls spent.
    pub rerolls: u8,
}

/// A weapon that works itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct HeldWeapon {
    /// Which.
    pub kind: WeaponKind,
    /// Up to [`Build::WEAPON_RANKS`]. Zero for an empty slot.
    pub rank: u16,
    /// Ticks before it next looks for a foe.
    pub wait_ticks: u16,
    /// Attacks made. It wraps.
    pub attacks: u16,
}

/// A drafted amplifier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct HeldAmplifier {
    /// Which.
    pub kind: AmplifierKind,
    /// Up to as many as its row has. Zero for an empty slot.
    pub rank: u16,
}

impl Build {
    /// How many weapons a hero can hold.
    pub const WEAPONS: usize = 4;
    /// How many amplifiers a hero can hold.
    pub const AMPLIFIERS: usize = 8;
    /// The highest rank of a weapon.
    pub const WEAPON_RANKS: u16 = 5;
    /// How many rerolls a hero has in a match.
    pub const REROLLS: u8 = 3;

    /// The weapons held. The first is the class's own.
    #[inline]
    pub fn weapons(&self) -> &[HeldWeapon] {
        &self.weapon_slots[..self.weapon_slots.iter().take_while(|it| it.rank > 0).count()]
    }

    /// The amplifiers held.
    #[inline]
    pub fn amplifiers(&self) -> &[HeldAmplifier] {
        &self.amplifier_slots[..self.amplifier_slots.iter().take_while(|it| it.rank > 0).count()]
    }

    /// The row of each amplifier held, and its numbers at its rank.
    #[inline]
    pub fn potencies<'a>(
        &'a self,
        content: &'a Content,
    ) -> impl Iterator<Item = (&'a AmplifierRow, Potency)> + Clone {
        let rows = self.amplifiers().iter().map(|held| (content.amplifier(held.kind), held.rank));
        rows.map(|(row, rank)| (row, row.at(rank)))
    }

    /// The rank of a weapon, or zero if it is not held.
    pub fn weapon_rank(&self, kind: WeaponKind) -> u16 {
        self.weapons().iter().find(|it| it.kind == kind).map_or(0, |it| it.rank)
    }

    /// The rank of an amplifier, or zero if it is not held.
    pub fn amplifier_rank(&self, kind: AmplifierKind) -> u16 {
        self.amplifiers().iter().find(|it| it.kind == kind).map_or(0, |it| it.rank)
    }

    /// How many rerolls are left.
    pub fn rerolls_left(&self) -> u8 {
        Self::REROLLS.saturating_sub(self.rerolls)
    }
}
