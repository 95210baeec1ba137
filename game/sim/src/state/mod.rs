//! Everything that changes during a match, as one plain value.

mod action;
mod arena;
mod campaign;
mod character;
pub(crate) mod check;
mod combat;
mod draft;
mod hero;
mod items;
mod monsters;
pub(crate) mod pool;
mod siege;
mod snapshot;

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

pub use action::*;
pub use arena::*;
pub use campaign::*;
pub use character::*;
pub use check::BrokenState;
pub use combat::*;
pub use draft::*;
pub use hero::*;
pub use items::*;
pub use monsters::*;
pub(crate) use pool::pool;
pub use siege::*;
pub use snapshot::LoadError;

use crate::{LevelKey, Rng, SEATS, Seat, Setup, Vec3};

/// Declares an enum that the state or an input stores as a bare number.
macro_rules! byte_enum {
    ($(#[$doc:meta])* $name:ident {
        $(#[$first_doc:meta])* $first:ident, $($(#[$other_doc:meta])* $other:ident,)+
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $(#[$first_doc])* $first,
            $($(#[$other_doc])* $other,)+
        }

        impl $name {
            /// A number that names no variant reads as the first.
            #[inline]
            pub(crate) fn from_number(number: u16) -> Self {
                match number {
                    $(_ if number == Self::$other as u16 => Self::$other,)+
                    _ => Self::$first,
                }
            }
        }
    };
}
pub(crate) use byte_enum;

/// The whole gameplay state. It is large, so it lives in a `Box` and is never copied by value.
///
/// The pools come last. Of a pool only the live rows are saved, and the parts for other modes, which
/// are all zeros, not at all. Everything else is saved whole.
#[derive(Clone, Copy, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct State {
    /// The rules' random stream.
    pub rng: Rng,
    /// Totals for the whole match.
    pub tally: Tally,
    /// How many ticks have run.
    pub frame: u32,
    /// The handle of the next monster to spawn.
    pub next_monster: MonsterId,
    /// How the party's attempt stands.
    pub run: Run,
    /// Each seat's hero, whether in play or not.
    pub heroes: [Hero; SEATS],
    /// What each seat's hero owns.
    pub belongings: [Belongings; SEATS],
    /// Who each seat's hero is outside the match.
    pub lives: [Life; SEATS],
    /// What the party has achieved in this run.
    pub progress: Progress,
    /// How this visit to the floor stands.
    pub visit: Visit,
    /// What is for sale.
    pub market: Market,
    /// The floor's boss.
    pub lair: Lair,
    /// How a Siege stands.
    #[serde(skip_serializing_if = "snapshot::is_unused")]
    pub siege: Siege,
    /// What Siege's heroes have drafted.
    #[serde(skip_serializing_if = "snapshot::is_unused")]
    pub draft: Draft,
    /// How an Arena match stands.
    #[serde(skip_serializing_if = "snapshot::is_unused")]
    pub arena: Arena,
    /// How each of the level's fixtures stands.
    pub fixtures: Fixtures,
    /// What the party has seen of the level.
    pub revealed: Revealed,
    /// How each of the floor's traps stands.
    pub traps: Traps,
    /// The statuses that anyone has.
    pub conditions: Conditions,
    /// The patches of ground that act on those in them.
    pub zones: Zones,
    /// The heroes' pets and summons.
    pub allies: Allies,
    /// What lies on the floor.
    pub drops: Drops,
    /// What Siege's weapons have yet to do.
    pub sequels: Sequels,
    /// The Souls on their way to the Dungeon Master.
    pub soul_flights: SoulFlights,
    /// Siege's experience, on the ground.
    pub gems: Gems,
    /// What is in flight.
    pub projectiles: Projectiles,
    /// The floor's monsters.
    pub monsters: Monsters,
}

impl State {
    /// Frame 0: the first floor with its monsters, and no heroes.
    pub fn new(setup: &Setup) -> Box<Self> {
        let mut state = Self::blank();
        crate::rules::floors::open_match(setup, &mut state);
        state
    }

    /// A state of zeros, to load or copy into.
    pub fn blank() -> Box<Self> {
        bytemuck::zeroed_box()
    }

    /// Names the level that is being played.
    #[inline]
    pub fn level_key(&self, setup: &Setup) -> LevelKey {
        let (seed, layout) = (setup.options.seed, setup.options.layout);
        LevelKey { seed, layout, run: self.run.number, floor: self.run.floor }
    }

    /// A seat's hero, whether in play or not.
    #[inline]
    pub fn hero(&self, seat: Seat) -> &Hero {
        &self.heroes[seat.index()]
    }

    /// The heroes in play, standing or downed.
    pub fn party(&self) -> impl Iterator<Item = (Seat, &Hero)> {
        Seat::all().zip(&self.heroes).filter(|(_, hero)| hero.is_playing())
    }

    /// The seat of the player who is Dungeon Master, if one is.
    pub fn master(&self) -> Option<Seat> {
        Seat::all().find(|&seat| self.hero(seat).presence() == Presence::Master)
    }

    /// The heroes in play who are not downed.
    pub fn standing(&self) -> impl Iterator<Item = (Seat, &Hero)> {
        self.party().filter(|(_, hero)| !hero.is_downed())
    }

    /// The standing hero nearest a place. The lowest seat wins a tie.
    pub(crate) fn nearest_standing(&self, pos: Vec3) -> Option<Seat> {
        self.standing().min_by_key(|(_, hero)| (hero.pos - pos).squared()).map(|(seat, _)| seat)
    }
}

/// Totals that outlive a wipe, as proof that the game was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Tally {
    /// Health taken from monsters.
    pub damage_dealt: u64,
    /// Monsters killed.
    pub kills: u32,
    /// The deepest floor reached in any run.
    pub deepest_floor: u16,
    /// Exits taken.
    pub descents: u16,
    /// Times that every hero was down.
    pub wipes: u32,
    /// Times that the party took the Amulet or won a Siege, and Arena matches played out.
    pub victories: u32,
}
