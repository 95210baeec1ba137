//! The numbers that a Siege is played by.

use serde::Serialize;

use crate::{Content, Effects, Fx, MonsterKind, Proficiency, SiegeKind};

/// The terms of a Siege. The table has one row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SiegeRow {
    /// The stable name.
    pub id: String,
    /// How long the Master must hold a core.
    pub ticks: u32,
    /// How long a downed hero lies before getting up unhelped.
    pub rise_ticks: u16,
    /// What the Master earns and pays.
    pub souls: SoulTerms,
    /// How strong and how many the monsters are.
    pub horde: HordeTerms,
    /// What the heroes must break.
    pub cores: CoreTerms,
    /// Where they heal.
    pub springs: SpringTerms,
    /// What the timeline sends.
    pub waves: WaveTerms,
    /// What tempts them.
    pub chests: ChestTerms,
    /// The time between the built-in Master's orders, for each [`Proficiency`].
    pub pace_ticks: [u16; Proficiency::ALL.len()],
}

/// What the Master earns and pays, in Souls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct SoulTerms {
    /// What they start with.
    pub start: u32,
    /// The most that they can hold.
    pub most: u32,
    /// The slow refill, as the match begins.
    pub per_second: u16,
    /// And as the time runs out.
    pub last_per_second: u16,
    /// How much first-floor health of slain monsters makes a Soul, before packs swell.
    pub health_per_soul: u32,
    /// What downing a hero earns.
    pub per_down: u32,
    /// What catching a hero in a trap earns.
    pub per_catch: u32,
    /// What directing a pack costs.
    pub directing: u32,
}

/// How strong and how many the monsters are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct HordeTerms {
    /// The most that are on the map at once.
    pub most: u16,
    /// Their depth as the time runs out. It starts at 1.
    pub last_depth: u16,
    /// The size of packs as the time runs out. It starts at 100.
    pub last_swell_percent: u16,
    /// Their health, against the campaign's.
    pub health_percent: u16,
    /// How much of their damage reaches a hero.
    pub damage_percent: u16,
    /// What each hero past the first adds to the size of packs.
    pub numbers_percent_per_hero: u16,
    /// And to their health.
    pub health_percent_per_hero: u16,
    /// A boss's health against one hero, against the campaign's. Others add to it as to a core's.
    pub boss_health_percent: u16,
    /// Nothing is summoned or set this near a standing hero.
    pub clearance: Fx,
}

/// The Power Cores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct CoreTerms {
    /// The body of each.
    pub monster: MonsterKind,
    /// The health of the first to break, against one hero.
    pub health: i32,
    /// What each hero past the first adds to that.
    pub health_percent_per_hero: u16,
    /// What the full health of the others becomes when one breaks.
    pub hardening_percent: u16,
    /// How often one cracks, at even steps of its health. The last crack breaks it.
    pub cracks: u8,
    /// The Souls that a crack tears from the Master, and as many again for each broken core.
    pub toll: u32,
}

/// The healing springs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct SpringTerms {
    /// How far each reaches.
    pub radius: Fx,
    /// The time between its pulses.
    pub period_ticks: u16,
    /// The share of full health that a pulse gives each hurt hero.
    pub heal_percent: u16,
    /// How much it holds, as a share of one hero's health.
    pub water_percent: u16,
    /// How much of that returns in a pulse that heals nobody.
    pub refill_percent: u16,
}

/// The timeline's waves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct WaveTerms {
    /// The time before the first.
    pub first_ticks: u16,
    /// The time between them.
    pub gap_ticks: u16,
    /// The size of one, against a summoned pack's.
    pub size_percent: u16,
}

/// Chests, whether they are bait or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct ChestTerms {
    /// The time between those that turn up by themselves.
    pub period_ticks: u16,
    /// How long one stays.
    pub stay_ticks: u16,
    /// How long a hero must stand at one to open it.
    pub opening_ticks: u16,
    /// The share of a level's experience that is in one.
    pub experience_percent: u16,
    /// What else it does. The hero is the other party.
    pub effects: Effects,
}

impl Content {
    /// The terms of a Siege.
    #[inline]
    pub fn siege_terms(&self) -> &SiegeRow {
        self.siege(SiegeKind(0))
    }
}
