//! Siege's amplifiers. Each waits for a cue, and then gives the hero's weapons a twist.

use serde::Serialize;

use crate::setup::named_enum;
use crate::{Angle, Effects, Element, Fx, ProjectileKind, Stat};

/// A card that changes all of a hero's weapons.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct AmplifierRow {
    /// The stable name.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// A few words on what it does.
    pub blurb: String,
    /// What [`AmplifierRow::detail`] fills in.
    pub wording: String,
    /// The kind of build that it suits.
    pub leaning: Leaning,
    /// What it makes of its damage, if that is not the weapon's element.
    pub element: Option<Element>,
    /// When it acts. `None` for a twist that [always holds](Twist::is_lasting).
    pub cue: Option<AmplifierCue>,
    /// What it does.
    pub twist: Twist,
    /// What each rank adds to the hero's stats.
    pub bonuses: Vec<(Stat, i16)>,
    /// How much further each rank draws gems from.
    pub draw: Fx,
    /// Its numbers at each rank. There is at least one.
    pub ranks: Vec<Potency>,
}

impl AmplifierRow {
    /// The most ranks that one has.
    pub const MOST_RANKS: usize = 5;

    /// Its numbers at a rank, which counts from one.
    #[inline]
    pub fn at(&self, rank: u16) -> Potency {
        self.ranks[usize::from(rank).clamp(1, self.ranks.len()) - 1]
    }

    /// A sentence on what it does at a rank, with the numbers. It leaves out the `bonuses`.
    pub fn detail(&self, rank: u16) -> String {
        let Potency { chance, count, strength } = self.at(rank);
        self.wording
            .replace("{chance}", &chance.to_string())
            .replace("{count}", &count.to_string())
            .replace("{strength}", &strength.to_string())
    }
}

/// An amplifier's numbers at one rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Potency {
    /// The percentage of its cues that it answers.
    pub chance: u8,
    /// How many copies, leaps, shots, blasts or blades it makes.
    pub count: u8,
    /// A percentage: of the damage that cued it, unless its [`Twist`] says otherwise.
    pub strength: u16,
}

named_enum! {
    /// The kind of build that an amplifier suits.
    Leaning {
        /// Attacks cover more ground.
        Reach = "reach",
        /// Attacks come oftener or harder.
        Tempo = "tempo",
        /// Weapons take on an element.
        Element = "element",
        /// Hits and kills set off more damage.
        Havoc = "havoc",
        /// The hero lasts longer, or grows sooner.
        Survival = "survival",
    }
}

named_enum! {
    /// What an amplifier waits for.
    AmplifierCue {
        /// A weapon goes off.
        Attack = "attack",
        /// A weapon's own blow lands.
        Hit = "hit",
        /// Such a blow is critical.
        Crit = "crit",
        /// A weapon's blow lands, or that of a leap, a shot or a blast that an amplifier made.
        Touch = "touch",
        /// Any damage that began with a weapon kills.
        Kill = "kill",
        /// The hero rolls.
        Roll = "roll",
        /// The hero is struck.
        Hurt = "hurt",
        /// The hero takes in a gem.
        Gem = "gem",
    }
}

/// What an amplifier does. The `count` and the `strength` are those of its [`Potency`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Twist {
    /// Weapons reach `strength` percent as far.
    Lengthen,
    /// Swings open `strength` percent as wide, and volleys have `count` more shots.
    Widen,
    /// Every blow is heavy, and `strength` percent as hard.
    Weigh,
    /// `count` copies of the hero's weapons circle at this distance, and strike what they pass.
    Orbit(Fx),
    /// The weapon goes off `count` more times, each at least this far round from the last.
    Fan(Angle),
    /// The weapon goes off `count` more times from the hero, so many ticks apart.
    Echo(u16),
    /// The hero's weapons go off in turn from the place, `count` times, so many ticks apart.
    Haunt(u16),
    /// The weapon goes off all round the hero: a full circle, or `count` shots.
    Ring,
    /// A bolt leaps through `count` foes, at most this far each time.
    Leap(Fx),
    /// `count` projectiles fly onward from the place.
    Throw {
        /// What they are.
        projectile: ProjectileKind,
        /// The angle between neighbours.
        spread: Angle,
    },
    /// The place explodes over this radius, `count` times.
    Blast(Fx),
    /// `count` blasts of this radius fall among the foes ahead.
    Rain(Fx),
    /// `count` blasts of this radius march away in a line.
    Furrow(Fx),
    /// The foe dies if they have less than `strength` percent of their health. A boss does not.
    Reap,
    /// These effects happen at the place, `strength` percent as hard.
    Effects(Effects),
    /// So do these, and weapons take on the amplifier's element.
    Imbue(Effects),
}

impl Twist {
    /// Whether it always holds, and so has no cue.
    pub fn is_lasting(self) -> bool {
        matches!(self, Self::Lengthen | Self::Widen | Self::Weigh | Self::Orbit(_))
    }

    /// Whether it lets a weapon itself go again.
    pub fn is_release(self) -> bool {
        matches!(self, Self::Fan(_) | Self::Echo(_) | Self::Haunt(_) | Self::Ring)
    }
}
