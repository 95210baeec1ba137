//! The tables that the rules read, in the rules' own units. `gloam-content` fills them and checks
//! the ranges that the rules rely on: no table is empty, and no number can overflow.

mod fixture;

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

pub use fixture::*;

use crate::{ActRow, Angle, FurnitureTables, Fx, Gait, LOW_HEADROOM};

macro_rules! tables {
    ($($table:ident: $row:ident, $kind:ident, $get:ident, $find:ident;)+) => {
        /// Every table.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
        pub struct Content {
            $(#[doc = concat!("The ", stringify!($table), ".")] pub $table: Vec<$row>,)+
            /// The acts of a run, in order.
            pub acts: Vec<ActRow>,
            /// The props, and how rooms are furnished with them.
            pub furniture: FurnitureTables,
        }

        $(
            #[doc = concat!("The position of a [`", stringify!($row), "`] in its table.")]
            #[derive(
                Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable,
                Serialize, Deserialize,
            )]
            #[repr(transparent)]
            #[serde(transparent)]
            pub struct $kind(pub u16);

            impl Content {
                /// The row of a kind. A kind past the end reads as the last row.
                #[inline]
                pub fn $get(&self, kind: $kind) -> &$row {
                    &self.$table[usize::from(kind.0).min(self.$table.len() - 1)]
                }

                /// The kind with this string id.
                pub fn $find(&self, id: &str) -> Option<$kind> {
                    self.$table.iter().position(|row| row.id == id).map(|at| $kind(at as u16))
                }
            }
        )+
    };
}

tables! {
    classes: ClassRow, ClassKind, class, find_class;
    weapons: WeaponRow, WeaponKind, weapon, find_weapon;
    monsters: MonsterRow, MonsterKind, monster, find_monster;
    projectiles: ProjectileRow, ProjectileKind, projectile, find_projectile;
    drops: DropRow, DropKind, drop, find_drop;
    fixtures: FixtureRow, FixtureKind, fixture, find_fixture;
}

impl Content {
    /// The weapon that a class carries.
    pub fn weapon_of(&self, class: ClassKind) -> &WeaponRow {
        self.weapon(self.class(class).weapon)
    }
}

/// A kind of hero.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ClassRow {
    /// The stable name that files and the command line use.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// One line for the class menu.
    pub blurb: String,
    /// Full health.
    pub health: i32,
    /// Running speed.
    pub speed: Fx,
    /// What the hero attacks with.
    pub weapon: WeaponKind,
    /// Potions at the start of a run.
    pub potions: u8,
    /// How much of a blow a raised guard stops.
    pub block_percent: u8,
}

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

/// A kind of monster.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct MonsterRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// Full health on the first floor, against one hero.
    pub health: i32,
    /// How much poise damage staggers it.
    pub poise: u16,
    /// How much of a blow's knockback moves it.
    pub knockback_percent: u16,
    /// Walking speed.
    pub speed: Fx,
    /// The radius of its body, which is an upright cylinder.
    pub radius: Fx,
    /// The height of its body, from the ground. A hovering monster floats within this.
    pub height: Fx,
    /// Whether it flies. One that does is no taller than [`LOW_HEADROOM`].
    pub flies: bool,
    /// How far it sees while asleep.
    pub sight: Fx,
    /// How near a hero must be for it to attack.
    pub range: Fx,
    /// It backs away from a hero nearer than this.
    pub keep_away: Fx,
    /// The least pause between one attack and the next.
    pub cooldown_ticks: u16,
    /// What it does.
    pub attack: Attack,
    /// The first floor it appears on.
    pub first_floor: u16,
    /// How often it is picked for a pack, against the other rows.
    pub frequency: u16,
    /// The fewest and the most in a pack.
    pub pack: (u8, u8),
    /// What it may drop, each with its chance in percent. It drops at most one.
    pub loot: Vec<(DropKind, u8)>,
}

impl MonsterRow {
    /// How it gets about.
    #[inline]
    pub fn gait(&self) -> Gait {
        match (self.flies, self.height > LOW_HEADROOM) {
            (true, _) => Gait::Flyer,
            (false, true) => Gait::Giant,
            (false, false) => Gait::Walker,
        }
    }
}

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

/// Something that flies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ProjectileRow {
    /// The stable name.
    pub id: String,
    /// How fast it flies.
    pub speed: Fx,
    /// Its own size.
    pub radius: Fx,
    /// How long it flies before it fades.
    pub life_ticks: u16,
    /// Others this near its impact take half damage. Zero for no blast.
    pub blast_radius: Fx,
}

/// Something to pick up by walking over it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct DropRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// What it gives.
    pub gives: Gift,
    /// How much.
    pub amount: u16,
    /// The chance that a room starts with one, in percent.
    pub room_percent: u8,
}

/// What a drop gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gift {
    /// Potions for the belt. A hero whose belt is full leaves it lying.
    Potions,
    /// Gold.
    Gold,
    /// Health, at once. An unhurt hero leaves it lying.
    Health,
    /// Keys, which the whole party shares.
    Keys,
}
