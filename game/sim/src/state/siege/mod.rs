//! How a Siege stands.

mod check;
mod flights;
mod lures;
mod orders;
mod packs;

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

pub(super) use check::check;
pub use flights::*;
pub use lures::*;
pub use orders::*;
pub use packs::*;

use crate::{MAX_GALLERY, MonsterId, Vec3};

/// How many Power Cores there are.
pub const CORES: usize = 3;
/// The most springs of a map that heal.
pub const MAX_SPRINGS: usize = 8;
/// How many waves the timeline shows.
pub const TIMELINE: usize = 6;

/// The cores, the timer and the Dungeon Master.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Siege {
    /// How long the match has run. It waits while no hero is in play.
    pub ticks: u32,
    /// The Master's Souls. With none, they have lost.
    pub souls: u32,
    /// The [motes](MOTES_PER_SOUL) that have arrived, and do not yet make a Soul.
    pub motes: u32,
    /// The motes that found no room to fly, and leave with the next flight.
    pub stranded_motes: u32,
    /// A bit for each entry of the gallery that is unlocked.
    pub unlocked: u32,
    /// What the Master has done.
    pub totals: MasterTotals,
    /// The Power Cores, standing or broken.
    pub cores: [PowerCore; CORES],
    /// The places for packs. See [`Siege::live_packs`].
    pub packs: [Pack; MAX_PACKS],
    /// The places for the Master's traps. See [`Siege::set_snares`].
    pub snares: [Snare; MAX_SNARES],
    /// The places for chests. See [`Siege::shut_chests`].
    pub chests: [LureChest; MAX_CHESTS],
    /// The coming waves, soonest first.
    pub waves: [Wave; TIMELINE],
    /// How long until each entry of the gallery can be bought again.
    pub recharge_ticks: [u16; MAX_GALLERY],
    /// How much of each spring's water is gone.
    pub drawn_percent: [u16; MAX_SPRINGS],
    /// How long until the first wave of the timeline sets out.
    pub wave_ticks: u16,
    /// How many waves have been dealt.
    pub waves_dealt: u16,
    /// How many orders have been given, refused or not. It names their events.
    pub orders: u16,
    /// How many heroes the cores' health is fitted to.
    pub fitted_heroes: u16,
    /// A bit for each seat whose hero lies downed and has been paid for.
    pub(crate) downed: u16,
    pub(crate) ending: u16,
}

impl Siege {
    /// How the match ended, once it has.
    pub fn ending(&self) -> Option<SiegeEnding> {
        SiegeEnding::ALL.get(usize::from(self.ending).checked_sub(1)?).copied()
    }

    /// The cores that are not broken.
    #[inline]
    pub fn standing_cores(&self) -> impl Iterator<Item = &PowerCore> + Clone {
        self.cores.iter().filter(|core| core.is_standing())
    }

    /// The standing core nearest a place.
    pub fn nearest_core(&self, pos: Vec3) -> Option<&PowerCore> {
        self.standing_cores().min_by_key(|core| (core.pos - pos).squared())
    }

    /// Whether a monster is one of the cores.
    #[inline]
    pub fn is_core(&self, id: MonsterId) -> bool {
        self.cores.iter().any(|core| core.monster == id && core.max_health > 0)
    }

    /// Whether the Master has an entry of the gallery to use.
    pub fn is_unlocked(&self, entry: u8) -> bool {
        self.unlocked.checked_shr(entry.into()).is_some_and(|bits| bits & 1 == 1)
    }

    /// Where on the timeline the wave with a number is, from 0.
    pub fn place_of_wave(&self, wave: u8) -> Option<usize> {
        self.waves.iter().position(|it| it.number == wave)
    }
}

/// A Power Core. It is a monster, so that every blow finds it, and this is its record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct PowerCore {
    /// Its body.
    pub monster: MonsterId,
    /// Where it stands.
    pub pos: Vec3,
    /// Zero once it is broken.
    pub health: i32,
    /// Its full health, which grows with the party and with each core that breaks.
    pub max_health: i32,
    /// How often it has cracked.
    pub cracks: u16,
    /// Counts down from [`PowerCore::ALARM_TICKS`] after it is hurt.
    pub alarm_ticks: u16,
}

impl PowerCore {
    /// How long a core counts as under attack after a blow.
    pub const ALARM_TICKS: u16 = 240;

    /// Whether it is not broken.
    #[inline]
    pub fn is_standing(&self) -> bool {
        self.health > 0
    }

    /// Whether it stands, and was hurt in the last few seconds.
    pub fn is_under_attack(&self) -> bool {
        self.is_standing() && self.alarm_ticks > 0
    }
}

/// A wave on the timeline. Every bit pattern is safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Wave {
    /// What orders call it, so that one which arrives late still moves the wave that was meant.
    pub number: u8,
    /// The entry of the gallery that it is.
    pub entry: u8,
    /// Which of the map's [gates](crate::wave_gates) it comes through.
    pub gate: u8,
    /// Not zero if the Master chose its entry.
    pub is_enlisted: u8,
}

/// What the Master has done in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct MasterTotals {
    /// Monsters that rose, in packs and waves.
    pub summoned: u32,
    /// The most that were on the map at once.
    pub largest_horde: u32,
    /// Souls spent on orders.
    pub spent: u32,
    /// Souls that flights brought.
    pub reaped: u32,
    /// Souls that cracks tore away.
    pub torn: u32,
    /// Heroes downed.
    pub downs: u32,
    /// Heroes caught in traps.
    pub catches: u32,
}

/// How a Siege ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SiegeEnding {
    /// The heroes broke every core.
    CoresBroken,
    /// The Master ran out of Souls.
    SoulsSpent,
    /// The Master held a core until the time ran out.
    CoreHeld,
    /// Every hero was down at once.
    HeroesDown,
}

impl SiegeEnding {
    /// Every one. Of two that come on one tick, the earlier counts.
    pub const ALL: [Self; 4] =
        [Self::CoresBroken, Self::SoulsSpent, Self::CoreHeld, Self::HeroesDown];

    /// Whether the heroes have won by it, or else the Master.
    pub fn heroes_win(self) -> bool {
        matches!(self, Self::CoresBroken | Self::SoulsSpent)
    }
}
