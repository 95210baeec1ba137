//! Attacks and their shapes.

use serde::{Deserialize, Serialize};

use crate::{Angle, Fx, ProjectileKind};

/// An attack by a hero or a monster: a wind-up, a strike and a recovery.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Attack {
    /// The warning before the blow.
    pub windup_ticks: u16,
    /// The blow lands on the first of these ticks. A charge runs for all of them.
    pub strike_ticks: u16,
    /// The opening after the blow.
    pub recover_ticks: u16,
    /// Health taken, before scaling by floor.
    pub damage: i32,
    /// How hard it feels.
    pub tier: HitTier,
    /// The speed at which it throws its victim back.
    pub knockback: Fx,
    /// What it reaches.
    pub shape: Shape,
}

/// What an attack reaches, measured from the attacker's centre along its facing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Shape {
    /// Everyone in a wedge.
    Cone {
        /// The wedge's radius.
        reach: Fx,
        /// How far it opens to each side.
        half_angle: Angle,
    },
    /// Everyone in a circle on the ground. A jump clears it.
    Circle {
        /// How far ahead the centre is.
        ahead: Fx,
        /// The circle's radius.
        radius: Fx,
    },
    /// The first bodies on a line, at once.
    Ray {
        /// The line's length.
        range: Fx,
        /// How many bodies it can strike.
        pierce: u8,
    },
    /// A fan of projectiles.
    Volley {
        /// What is fired.
        projectile: ProjectileKind,
        /// How many.
        count: u8,
        /// The angle between neighbours.
        spread: Angle,
    },
    /// The attacker runs in a line until it hits a hero or a wall.
    Charge {
        /// How far it runs.
        length: Fx,
        /// How wide a lane it sweeps.
        width: Fx,
    },
}

/// How hard a blow is. It sets poise damage, and the client's flash, shake and sound.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HitTier {
    /// Wears down poise by half its damage.
    #[default]
    Light,
    /// Wears down poise by its damage.
    Medium,
    /// Wears down poise by twice its damage, and staggers a hero.
    Heavy,
}
