//! Everything that changes during a match, as one plain value.

mod action;
mod check;
mod floor;
mod hero;
mod pool;
mod rows;
mod snapshot;

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

pub use action::{Action, ActionKind};
pub use check::BrokenState;
pub use floor::*;
pub use hero::{Counts, Hero, Presence};
pub use rows::*;
pub use snapshot::LoadError;

use crate::{LevelKey, Rng, SEATS, Seat, Setup};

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
/// The pools come last. Everything before them is saved whole, and of a pool only the live rows.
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
    /// How each of the level's fixtures stands.
    pub fixtures: Fixtures,
    /// What the party has seen of the level.
    pub revealed: Revealed,
    /// What lies on the floor.
    pub drops: Drops,
    /// What is in flight.
    pub projectiles: Projectiles,
    /// The floor's monsters.
    pub monsters: Monsters,
}

impl State {
    /// Frame 0: the first floor with its monsters, and no heroes.
    pub fn new(setup: &Setup) -> Box<Self> {
        let mut state = Self::blank();
        crate::rules::open_match(setup, &mut state);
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

    /// The heroes in play who are not downed.
    pub fn standing(&self) -> impl Iterator<Item = (Seat, &Hero)> {
        self.party().filter(|(_, hero)| !hero.is_downed())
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
}

/// One attempt at the dungeon, from the first floor to a wipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Run {
    /// How many runs came before. Each has its own dungeon.
    pub number: u16,
    /// The floor being played, from 1.
    pub floor: u16,
    pub(crate) stage: u16,
    /// While [`Stage::Leaving`], the ticks left before the party descends.
    pub countdown_ticks: u16,
    /// The keys that the party holds.
    pub keys: u32,
    /// Secret doors found.
    pub secrets: u32,
}

impl Run {
    /// How the run stands.
    pub fn stage(&self) -> Stage {
        Stage::from_number(self.stage)
    }

    pub(crate) fn enter(&mut self, stage: Stage) {
        self.stage = stage as u16;
        self.countdown_ticks = 0;
    }
}

byte_enum! {
    /// How a run stands.
    Stage {
        /// The party is on a floor.
        Exploring,
        /// Someone has used the exit, and the countdown runs.
        Leaving,
        /// Every hero is down. [`Command::NewRun`](crate::Command::NewRun) starts again.
        Wiped,
        /// The floor has changed and is not yet filled. This never outlasts its tick.
        Arriving,
    }
}
