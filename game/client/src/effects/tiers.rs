//! One table that says how hard each tier of blow feels.

use gloam_art::Effect;
use gloam_sim::HitTier;

/// The feedback for one tier of blow.
pub struct Tier {
    /// How much the view of the hero who takes it shakes, from 0 to 1.
    pub shake: f32,
    /// How many bits fly.
    pub chips: f32,
    pub flash_radius_m: f32,
    pub sound: Effect,
}

impl Tier {
    pub fn of(tier: HitTier) -> &'static Self {
        const TIERS: [Tier; 3] = [
            Tier { shake: 0.45, chips: 6.0, flash_radius_m: 0.35, sound: Effect::HitLight },
            Tier { shake: 0.65, chips: 10.0, flash_radius_m: 0.5, sound: Effect::HitMedium },
            Tier { shake: 1.0, chips: 18.0, flash_radius_m: 0.8, sound: Effect::HitHeavy },
        ];
        &TIERS[tier as usize]
    }
}
