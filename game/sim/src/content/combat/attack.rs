//! Attacks and their shapes.

use serde::Serialize;

use crate::math::percent_of;
use crate::setup::named_enum;
use crate::{Angle, Effects, Fx, HitTier, ProjectileKind};

/// An attack: a wind-up, a strike and a recovery. One that is an effect takes no time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Attack {
    /// The warning before the blow.
    pub windup_ticks: u16,
    /// The blow lands on the first of these ticks. A charge runs for all of them.
    pub strike_ticks: u16,
    /// The opening after the blow.
    pub recover_ticks: u16,
    /// Health taken, before [`power`](crate::power) and stats.
    pub damage: i32,
    /// How hard it feels.
    pub tier: HitTier,
    /// The speed at which it throws its victim back.
    pub knockback: Fx,
    /// What it reaches.
    pub shape: Shape,
    /// What its damage is made of.
    pub element: Element,
    /// A ray or a projectile strays up to this far from the aim.
    pub scatter: Angle,
    /// What happens at each body that it wounds.
    pub on_hit: Effects,
    /// What happens as it is let go.
    pub on_strike: Effects,
}

/// How a weapon is worked from one attack to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Handling {
    /// Every so many attacks is a heavy finisher. Zero for none.
    pub finisher_every: u8,
    /// What a finisher does at each body, in place of the attack's `on_hit`, unless it is empty.
    pub finisher: Effects,
    /// Attacks between reloads. Zero for a weapon that needs none.
    pub magazine: u8,
    /// How long a reload takes.
    pub reload_ticks: u16,
    /// Whether a reload puts in one round, and the next follows unless the hero fires.
    pub by_round: bool,
    /// Blows after the first in each attack, spread over its strike.
    pub extra_blows: u8,
    /// The attack speed that it gains over [`SPIN_UP_TICKS`] of firing.
    pub spin_up_percent: u8,
    /// What an attack costs. Without it, the attack does half its damage.
    pub mana: u8,
    /// How much quicker it is in Siege, where a weapon that meets few foes must make up for it.
    pub siege_speed: i16,
}

/// How long a weapon that spins up takes to reach its full speed.
pub const SPIN_UP_TICKS: u16 = 120;

impl Handling {
    /// Whether the attack with this number in [`Counts`](crate::Counts) is a finisher.
    pub fn is_finisher(&self, number: u16) -> bool {
        number.checked_rem(self.finisher_every.into()) == Some(0)
    }

    /// What an attack is when it has this number. A finisher is heavy, and half as hard again.
    pub fn attack_number(&self, attack: &Attack, number: u16) -> Attack {
        if !self.is_finisher(number) {
            return *attack;
        }
        let (damage, tier) = (attack.damage * 3 / 2, HitTier::Heavy);
        let knockback =
            Fx::from_bits(percent_of(attack.knockback.to_bits(), tier.row().knockback_percent));
        let on_hit = if self.finisher == Effects::NONE { attack.on_hit } else { self.finisher };
        Attack { damage, knockback, tier, on_hit, ..*attack }
    }
}

named_enum! {
    /// What damage is made of.
    #[derive(Default)]
    Element {
        /// Edges, points and weight.
        #[default]
        Physical = "physical",
        /// Flame.
        Fire = "fire",
        /// Cold.
        Frost = "frost",
        /// Lightning.
        Shock = "shock",
        /// Poison and acid.
        Venom = "venom",
        /// The dusk itself.
        Gloam = "gloam",
    }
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

impl Default for Shape {
    /// A line of no length, which reaches nothing.
    fn default() -> Self {
        Self::Ray { range: Fx::ZERO, pierce: 0 }
    }
}
