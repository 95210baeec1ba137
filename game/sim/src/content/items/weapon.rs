//! Weapons.

use serde::Serialize;

use crate::{Attack, HitTier};

/// Something a hero attacks with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct WeaponRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// What it does.
    pub attack: Attack,
    /// Every so many attacks is a heavy finisher. Zero for none.
    pub finisher_every: u8,
}

impl WeaponRow {
    /// Whether the attack with this number in [`Counts`](crate::Counts) is a finisher.
    pub fn is_finisher(&self, number: u16) -> bool {
        number.checked_rem(self.finisher_every.into()) == Some(0)
    }

    /// The attack with this number. A finisher is heavy, and hits half as hard again.
    pub fn attack_number(&self, number: u16) -> Attack {
        let Attack { damage, knockback, .. } = self.attack;
        if !self.is_finisher(number) {
            return self.attack;
        }
        let (damage, knockback) = (damage * 3 / 2, knockback * 3 / 2);
        Attack { damage, knockback, tier: HitTier::Heavy, ..self.attack }
    }
}
