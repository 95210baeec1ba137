//! The numbers that traits raise and lower.

use std::ops::{Index, RangeInclusive};

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use crate::setup::named_enum;
use crate::{Element, Traits};

/// Declares [`Stat`] and [`Stats`] from one list.
macro_rules! stats {
    ($($(#[$doc:meta])* $variant:ident, $field:ident = $id:literal,)+) => {
        named_enum! {
            /// One of the [`Stats`].
            Stat { $($(#[$doc])* $variant = $id,)+ }
        }

        /// The sum of someone's bonuses. Each is a percentage, unless it is a count.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
        #[repr(C)]
        pub struct Stats {
            $($(#[$doc])* pub $field: i16,)+
        }
    };
}

stats! {
    /// Full health.
    Health, health = "health",
    /// Full mana.
    Mana, mana = "mana",
    /// How fast mana comes back.
    ManaRegen, mana_regen = "mana_regen",
    /// The share of full health that comes back in ten seconds.
    Regeneration, regeneration = "regeneration",
    /// All damage dealt, by the bearer and their allies.
    Damage, damage = "damage",
    /// Damage dealt by a weapon, or by a monster's attacks.
    WeaponDamage, weapon_damage = "weapon_damage",
    /// Damage dealt by skills.
    SkillDamage, skill_damage = "skill_damage",
    /// Damage dealt by the bearer's pets and summons.
    AllyDamage, ally_damage = "ally_damage",
    /// Physical damage dealt.
    PhysicalDamage, physical_damage = "physical_damage",
    /// Fire damage dealt.
    FireDamage, fire_damage = "fire_damage",
    /// Frost damage dealt.
    FrostDamage, frost_damage = "frost_damage",
    /// Shock damage dealt.
    ShockDamage, shock_damage = "shock_damage",
    /// Venom damage dealt.
    VenomDamage, venom_damage = "venom_damage",
    /// Gloam damage dealt.
    GloamDamage, gloam_damage = "gloam_damage",
    /// The chance that a blow is critical.
    CritChance, crit_chance = "crit_chance",
    /// What a critical blow adds, beyond the usual.
    CritDamage, crit_damage = "crit_damage",
    /// Damage to a foe who sleeps or faces away.
    Backstab, backstab = "backstab",
    /// How fast attacks follow each other.
    AttackSpeed, attack_speed = "attack_speed",
    /// How fast a reload is.
    ReloadSpeed, reload_speed = "reload_speed",
    /// Rounds between reloads.
    Magazine, magazine = "magazine",
    /// How fast skills recover.
    Cooldown, cooldown = "cooldown",
    /// Running speed.
    Speed, speed = "speed",
    /// How fast stamina comes back.
    Stamina, stamina = "stamina",
    /// A count of jumps in mid-air.
    Jumps, jumps = "jumps",
    /// The share of every blow that is stopped.
    Armour, armour = "armour",
    /// The share of physical damage that is stopped.
    PhysicalResist, physical_resist = "physical_resist",
    /// The share of fire damage that is stopped.
    FireResist, fire_resist = "fire_resist",
    /// The share of frost damage that is stopped.
    FrostResist, frost_resist = "frost_resist",
    /// The share of shock damage that is stopped.
    ShockResist, shock_resist = "shock_resist",
    /// The share of venom damage that is stopped.
    VenomResist, venom_resist = "venom_resist",
    /// The share of gloam damage that is stopped.
    GloamResist, gloam_resist = "gloam_resist",
    /// All damage taken.
    Vulnerability, vulnerability = "vulnerability",
    /// Added to the share of a blow that a hero's guard stops.
    Block, block = "block",
    /// The share of knockback that is ignored, and the chance of not reeling.
    Steadiness, steadiness = "steadiness",
    /// How much shorter harmful statuses are.
    Tenacity, tenacity = "tenacity",
    /// The share of damage dealt that heals the bearer.
    Lifesteal, lifesteal = "lifesteal",
    /// The share of a blow from nearby that is dealt back.
    Thorns, thorns = "thorns",
    /// Health gained from effects.
    Healing, healing = "healing",
    /// How far blows throw.
    Knockback, knockback = "knockback",
    /// A count of further bodies that rays and projectiles pass through.
    Pierce, pierce = "pierce",
    /// A count of further projectiles in a weapon's volley.
    Shots, shots = "shots",
    /// The radius of bursts, zones and swings.
    Area, area = "area",
    /// How long the statuses that the bearer gives last.
    Duration, duration = "duration",
    /// Gold found.
    GoldFind, gold_find = "gold_find",
    /// The chance of better items.
    ItemFind, item_find = "item_find",
    /// Experience gained.
    Experience, experience = "experience",
    /// How fast the bearer helps a friend up.
    ReviveSpeed, revive_speed = "revive_speed",
}

impl Stat {
    /// What one bonus may be.
    pub const BONUSES: RangeInclusive<i16> = -100..=1_000;

    /// The stat that raises an element's damage.
    pub fn damage_of(element: Element) -> Self {
        Self::ALL[Self::PhysicalDamage as usize + element as usize]
    }

    /// The stat that resists an element.
    pub fn resistance_to(element: Element) -> Self {
        Self::ALL[Self::PhysicalResist as usize + element as usize]
    }

    /// Whether it counts things, and is not a percentage.
    pub fn is_count(self) -> bool {
        matches!(self, Self::Jumps | Self::Pierce | Self::Shots)
    }

    /// Whether more of it is better for its bearer.
    pub fn is_welcome(self) -> bool {
        self != Self::Vulnerability
    }
}

impl Stats {
    /// Adds to one stat.
    #[inline]
    pub fn raise(&mut self, stat: Stat, amount: i16) {
        let all: &mut [i16; Stat::ALL.len()] = bytemuck::cast_mut(self);
        all[stat as usize] = all[stat as usize].saturating_add(amount);
    }

    /// Adds the bonuses of some traits.
    #[inline]
    pub fn add(&mut self, traits: &Traits) {
        traits.bonuses.iter().for_each(|&(stat, amount)| self.raise(stat, amount));
    }
}

impl Index<Stat> for Stats {
    type Output = i16;

    #[inline]
    fn index(&self, stat: Stat) -> &i16 {
        &bytemuck::cast_ref::<Self, [i16; Stat::ALL.len()]>(self)[stat as usize]
    }
}
