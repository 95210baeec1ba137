//! What the Dungeon Master can order, and why an order may be refused.

use std::fmt;

use crate::command::orders;
use crate::{Seat, Vec2};

/// In place of a pack's number: every pack.
pub const EVERY_PACK: u8 = 0;

orders! {
    /// What the Dungeon Master can order. A place is `x` and `y` in whole metres: see [`order_place`].
    MasterOrder {
        /// Summons a pack or a boss, conceals a trap, or sets bait. Monsters that are summoned
        /// beside a standing core guard it, and others hunt.
        Summon {
            /// Which entry of the gallery.
            entry: u8,
            /// Where.
            x: u8,
            /// Where.
            y: u8,
        },
        /// Unlocks an entry of the gallery.
        Unlock {
            /// Which.
            entry: u8,
        },
        /// Sends a pack to guard a place.
        Post {
            /// Its number, or [`EVERY_PACK`].
            pack: u8,
            /// Where.
            x: u8,
            /// Where.
            y: u8,
        },
        /// Sets a pack on one hero.
        Chase {
            /// Its number, or [`EVERY_PACK`].
            pack: u8,
            /// The hero.
            seat: Seat,
        },
        /// Lets a pack loose on whoever is nearest.
        Hunt {
            /// Its number, or [`EVERY_PACK`].
            pack: u8,
        },
        /// Moves a wave along the timeline. Those between close up.
        MoveWave {
            /// Its [number](crate::Wave::number).
            wave: u8,
            /// Where it goes. Zero is next.
            place: u8,
        },
        /// Has a wave come through another gate.
        Reroute {
            /// Its number.
            wave: u8,
            /// Which of the map's [gates](crate::wave_gates).
            gate: u8,
        },
        /// Makes a wave another pack of the gallery's.
        Enlist {
            /// Its number.
            wave: u8,
            /// Which entry.
            entry: u8,
        },
        /// Sends the next wave at once, and brings the rest as much nearer.
        Rush,
    }
}

/// The `x` and `y` that name a point in an order.
pub fn order_place(point: Vec2) -> (u8, u8) {
    let whole = |length: crate::Fx| length.to_num::<i32>().clamp(0, u8::MAX.into()) as u8;
    (whole(point.x), whole(point.y))
}

macro_rules! rebuffs {
    ($($name:ident = $words:literal,)+) => {
        /// Why an order of the Master's is refused. It displays as a line for their screen.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Rebuff {
            $(#[doc = $words] $name,)+
        }

        impl Rebuff {
            /// Every one, by the number that its event carries.
            pub const ALL: &[Self] = &[$(Self::$name),+];
        }

        impl fmt::Display for Rebuff {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str([$($words),+][*self as usize])
            }
        }
    };
}

rebuffs! {
    Over = "The match is over",
    NoSuchEntry = "The gallery has no such entry",
    Locked = "Unlock it first",
    AlreadyUnlocked = "It is already unlocked",
    TooEarly = "It cannot be unlocked yet",
    NeedsAnother = "Another must be unlocked first",
    Recharging = "It is recharging",
    TooDear = "Not enough Souls",
    BadGround = "Nothing can stand there",
    NearHeroes = "Too near a hero",
    Occupied = "That square is taken",
    HordeFull = "The horde is as large as it can be",
    BossAbroad = "A boss is already abroad",
    TooManyTraps = "No more traps can be set",
    TooManyChests = "No more chests can be set",
    NoSuchPack = "That pack is gone",
    NoSuchHero = "That hero is not standing",
    NoSuchWave = "That wave has set out",
    NoSuchGate = "There is no such gate",
    NotAPack = "Only a pack can be a wave",
    NoChange = "That would change nothing",
}
