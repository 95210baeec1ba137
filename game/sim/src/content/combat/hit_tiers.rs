//! How hard each tier of blow is, to the rules and to the senses.

use serde::{Deserialize, Serialize};

/// How hard a blow is. All that follows from that is in its [`row`](Self::row).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HitTier {
    /// A jab, a pellet or a pulse.
    #[default]
    Light,
    /// Most swings and shots.
    Medium,
    /// It staggers a hero, and interrupts a wind-up.
    Heavy,
}

/// What one tier of blow does. The rules read the first two columns, and the window the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HitTierRow {
    /// The share of its damage that wears down poise.
    pub poise_percent: i32,
    /// The share of its own knockback that an attack has when a combo lands it at this tier.
    pub knockback_percent: i32,
    /// How far the body that takes it is drawn back, on top of where the rules have it.
    pub recoil_cm: u8,
    /// How long that body flashes white.
    pub flash_ms: u16,
    /// The size of the flash where it lands.
    pub flash_radius_cm: u8,
    /// How much the view of the hero who takes it shakes.
    pub shake_percent: u8,
    /// How many bits fly.
    pub chips: u8,
    /// How hard their pad's heavy motor runs.
    pub strong_rumble_percent: u8,
    /// How hard its light motor does.
    pub weak_rumble_percent: u8,
    /// How long both run.
    pub rumble_ms: u16,
    /// The name of its sound effect.
    pub sound: &'static str,
}

const ROWS: [HitTierRow; HitTier::ALL.len()] = [
    HitTierRow {
        poise_percent: 50,
        knockback_percent: 100,
        recoil_cm: 6,
        flash_ms: 70,
        flash_radius_cm: 35,
        shake_percent: 45,
        chips: 6,
        strong_rumble_percent: 10,
        weak_rumble_percent: 35,
        rumble_ms: 80,
        sound: "hit_light",
    },
    HitTierRow {
        poise_percent: 100,
        knockback_percent: 100,
        recoil_cm: 14,
        flash_ms: 110,
        flash_radius_cm: 50,
        shake_percent: 65,
        chips: 10,
        strong_rumble_percent: 45,
        weak_rumble_percent: 55,
        rumble_ms: 140,
        sound: "hit_medium",
    },
    HitTierRow {
        poise_percent: 200,
        knockback_percent: 150,
        recoil_cm: 30,
        flash_ms: 180,
        flash_radius_cm: 80,
        shake_percent: 100,
        chips: 18,
        strong_rumble_percent: 100,
        weak_rumble_percent: 70,
        rumble_ms: 260,
        sound: "hit_heavy",
    },
];

impl HitTier {
    /// Every tier, lightest first.
    pub const ALL: [Self; 3] = [Self::Light, Self::Medium, Self::Heavy];

    /// What a blow of this tier does.
    pub const fn row(self) -> &'static HitTierRow {
        &ROWS[self as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Attack, Fx, Handling};

    #[test]
    fn a_heavier_blow_is_felt_more_in_every_way() {
        let felt = |row: HitTierRow| {
            let small = [row.recoil_cm, row.flash_radius_cm, row.shake_percent, row.chips];
            let motors = [row.strong_rumble_percent, row.weak_rumble_percent];
            small.into_iter().chain(motors).map(u16::from).chain([row.flash_ms, row.rumble_ms])
        };
        for pair in ROWS.windows(2) {
            assert!(felt(pair[0]).zip(felt(pair[1])).all(|(lighter, heavier)| lighter < heavier));
        }
    }

    #[test]
    fn a_finisher_throws_half_as_hard_again_to_the_bit() {
        let handling = Handling { finisher_every: 1, ..Handling::default() };
        for knockback in (0..40_000).step_by(37).map(Fx::from_bits) {
            let finisher = handling.attack_number(&Attack { knockback, ..Attack::default() }, 1);
            assert_eq!(finisher.knockback, knockback * 3 / 2);
        }
    }
}
